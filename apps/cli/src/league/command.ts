import { misuse } from '@parlor/runner';
import { type Command, Option } from 'commander';
import { budgetOption, decimal, gameOption, jsonOption, privateOption, whole } from '../options';
import { commandLine } from '../output';
import { judgeDealsOption, judgeOption } from '../profiles/judges';
import { PRIVATE } from '../arena/target-arena';
import type { LeagueFlags } from './league';

const EXAMPLES = `
Examples:
  parlor league init
  parlor league league.jsonc --dry-run
  parlor league league.jsonc --out december
  parlor league league.jsonc --require-lead -50 --player new --against old

If it stops, run the same command to go on. Add players, games, deals or budget to the file, and only what is new is
played. docs/leagues.md has the file's keys.`;

export function addLeague(program: Command): void {
  const command = program
    .command('league')
    .description('rank the players of a file on its games, within a budget, and write a report')
    .argument('[file]', "the league's file")
    .option(
      '--out <folder>',
      "for the report and the games, which are safe to publish (default: the file's name, with -results)",
    )
    .addOption(privateOption())
    .option('--dry-run', 'check the file, keys and endpoints, and estimate what is left to play and pay')
    .option('--luck', 'take the luck off, in the games that can measure it (the default)')
    .option('--no-luck', 'leave it in, which is quicker')
    .option(
      '--require-lead <elo>',
      'play until a lead over all games is shown to be above this (exit 0) or below (1); 4 if undecided',
      decimal,
    )
    .option('--against <name>', 'for --require-lead: whom the lead is over')
    .option(
      '--player <name>',
      'for --require-lead: whose lead (default: the only other that is no house bot)',
    )
    .option('--url <address>', 'the arena to hold it at; without it, a private one is started')
    .addOption(
      new Option('--port <port>', `for watching it live (${PRIVATE.port} if it is free)`)
        .argParser(whole(0, 65_535))
        .conflicts('url'),
    )
    .addOption(judgeOption())
    .addOption(judgeDealsOption())
    .option('--prompts', 'add the prompt of each decision to decisions.jsonl')
    .addOption(budgetOption())
    .addOption(gameOption())
    .addOption(jsonOption())
    .addHelpText('after', EXAMPLES)
    .action(async (file: string | undefined, flags: LeagueFlags) => {
      if (file === undefined)
        throw misuse(`Give a league's file. To write one to start from: ${commandLine(['league', 'init'])}`);
      await (await import('./league')).runLeague(file, flags);
    });
  command
    .command('init')
    .description('write a file that runs as it is, on the house bots')
    .argument('[file]', 'its name', 'league.jsonc')
    .action(async (file: string) => (await import('./init')).initLeague(file));
  command
    .command('schema')
    .description("print the file's JSON Schema")
    .action(async () =>
      console.log(JSON.stringify((await import('../competition/schema')).leagueJsonSchema(), null, 2)),
    );
}
