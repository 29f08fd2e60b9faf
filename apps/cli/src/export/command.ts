import type { Command } from 'commander';
import { gameOption } from '../options';
import type { ExportOptions } from '../results/export-decisions';

const EXAMPLES = `
Examples:
  parlor export --decisions http://127.0.0.1:3000 > decisions.jsonl
  parlor export --decisions ledger.ndjson --slug chess > chess.jsonl

docs/cli.md lists the columns, and shows how to load them.`;

export function addExport(program: Command): void {
  program
    .command('export')
    .description('write a JSON line for each move of an export, with what its player could see')
    .argument('<source>', "an export's file or URL, an arena's URL, or - for standard input")
    .requiredOption('--decisions', 'what to write: a row for each decision')
    .option('--slug <slug>', 'only this game')
    .addOption(gameOption())
    .addHelpText('after', EXAMPLES)
    .action(async (source: string, options: ExportOptions) => {
      await (await import('../results/export-decisions')).exportDecisions(source, options);
    });
}
