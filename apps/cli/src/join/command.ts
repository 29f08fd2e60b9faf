import { DEFAULTS } from '@parlor/runner';
import { type Command, Option } from 'commander';
import { PRIVATE } from '../arena/target-arena';
import { budgetOption, gameOption, jsonOption, whole } from '../options';
import { addPlayerFlags } from '../player-flags';
import type { JoinFlags } from './flags';

const EXAMPLES = `
Examples:
  parlor join https://arena.example/leagues/ID model:NAME --code CODE --name mine --budget 20
  parlor join https://arena.example/leagues/ID model:NAME --token TOKEN

If it stops, run the same command to go on. Machines with one side's token share its seats and its budget.`;

export function addJoin(program: Command): void {
  const command = program
    .command('join')
    .description("play one player in someone's league, at any arena")
    .argument('<league>', "the league's address")
    .argument('<player>', 'the player')
    .option('--code <code>', "the league's code, from its organiser")
    .addOption(
      new Option('--token <token>', 'of a side that has entered, to share its seats').env(
        'PARLOR_LEAGUE_TOKEN',
      ),
    )
    .option('--games <slugs>', 'those that it plays, with commas between, if not all', (text: string) =>
      text.split(',').map((slug) => slug.trim()),
    )
    .option(
      '--concurrency <n>',
      "the most requests at once to a model's endpoint",
      whole(1, 1000),
      DEFAULTS.concurrency,
    )
    .option('--data-dir <folder>', 'for its token and its attempts', PRIVATE.folder)
    .addOption(budgetOption())
    .addOption(gameOption())
    .addOption(jsonOption());
  addPlayerFlags(command, { alone: true })
    .addHelpText('after', EXAMPLES)
    .action(async (address: string, player: string, flags: JoinFlags) =>
      (await import('./join')).joinLeague(address, player, flags),
    );
}
