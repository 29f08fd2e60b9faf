import { requests } from '@parlor/protocol';
import type { Command } from 'commander';
import { budgetOption, decimal, gameOption, jsonOption, privateOption, whole } from '../options';
import { addPlayerFlags } from '../player-flags';
import { judgeDealsOption } from '../profiles/judges';
import { PRIVATE } from '../arena/target-arena';
import type { RateFlags } from './flags';

const EXAMPLES = `
Examples:
  parlor rate model:NAME --provider openai --budget 20
  parlor rate model:mine --base-url http://127.0.0.1:8000/v1 --name step-2000 --games chess,holdem
  parlor rate model:mine --base-url http://127.0.0.1:8000/v1 --name step-3000 --require-lead 0 --against step-2000

If it stops, run the same command to go on. Another --name adds to the same report. See docs/rate.md.`;

const slugs = (text: string, earlier: readonly string[] = []): string[] => [
  ...new Set([...earlier, ...text.split(',').map((slug) => slug.trim())]),
];

export function addRate(program: Command): void {
  const command = program
    .command('rate')
    .description('rate one player on the house scale, by game and overall, and write a report')
    .argument('<player>', 'such as model:NAME')
    .option('--games <slugs>', 'with commas between (default: all that it can play)', slugs)
    .option(
      '--margin <elo>',
      'stop once the overall rating is known to within this',
      whole(1, 1000),
      requests.LEAGUE_DEFAULTS.margin,
    )
    .addOption(judgeDealsOption())
    .addOption(budgetOption())
    .option('--out <folder>', 'for the report and the games, which are safe to publish', 'ratings')
    .addOption(privateOption())
    .option(
      '--require-lead <elo>',
      'play until a lead over all games is shown to be above this (exit 0) or below (1); 4 if undecided',
      decimal,
    )
    .option(
      '--against <name>',
      'for --require-lead: a player that is rated in --out, or a rung such as careful',
    )
    .option(
      '--engine <command>',
      'a chess engine, such as stockfish, to make higher rungs if they are needed',
    )
    .option('--deals <n>', 'the most of each game', whole(1, 500), 200)
    .option('--concurrency <n>', "the most requests at once to a model's endpoint", whole(1, 32))
    .option('--seed <text>', 'the same deals on every run, in place of secret ones')
    .option('--port <port>', `for watching it live (${PRIVATE.port} if it is free)`, whole(0, 65_535))
    .addOption(gameOption())
    .addOption(jsonOption());
  addPlayerFlags(command, { alone: true })
    .addHelpText('after', EXAMPLES)
    .action(async (player: string, flags: RateFlags) => (await import('./rate')).rate(player, flags));
}
