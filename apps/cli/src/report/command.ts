import type { Command } from 'commander';
import { gameOption, jsonOption } from '../options';
import { judgeDealsOption, judgeOption } from '../profiles/judges';
import type { ReportFlags } from './report';

const EXAMPLES = `
Examples:
  parlor report https://arena.example/leagues/ID --out cup
  parlor report november december/games.ndjson --without random --out winter

Several sources make one ranking, joined by the players that they share. docs/leagues.md says more.`;

export function addReport(program: Command): void {
  program
    .command('report')
    .description('write the report of one league, or of several as one ranking')
    .argument('<source...>', "a league's or a duel's address, a league's folder, or an export")
    .requiredOption('--out <folder>', 'for the report and the games, which are safe to publish')
    .option(
      '--without <name>',
      'leave a player and its matches out of the ranking; may be repeated',
      (name: string, earlier: string[] | undefined) => [...(earlier ?? []), name],
    )
    .option('--luck', 'take the luck off, where a game can measure it (the default)')
    .option('--no-luck', 'leave it in, which is quicker')
    .addOption(judgeOption())
    .addOption(judgeDealsOption())
    .addOption(gameOption())
    .addOption(jsonOption())
    .addHelpText('after', EXAMPLES)
    .action(async (sources: string[], flags: ReportFlags) => {
      await (await import('./report')).report(sources, flags);
    });
}
