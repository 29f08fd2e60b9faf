import type { Command } from 'commander';
import { gameOption } from '../options';
import { judgeOption } from '../profiles/judges';
import type { ExportFlags } from './export';

const EXAMPLES = `
Examples:
  parlor export --decisions http://127.0.0.1:3000 > decisions.jsonl
  parlor export --decisions ledger.ndjson --slug chess --losses > chess.jsonl

docs/cli.md lists the columns, and shows how to load them.`;

export function addExport(program: Command): void {
  program
    .command('export')
    .description('write a JSON line for each move of an export, with what its player could see')
    .argument('<source>', "an export's file or URL, an arena's URL, or - for standard input")
    .requiredOption('--decisions', 'what to write: a row for each decision')
    .option('--slug <slug>', 'only this game')
    .option('--losses', 'judge each move, which can take a second for each game')
    .addOption(judgeOption().implies({ losses: true }))
    .option('--prompts <file>', "add each decision's prompt, from this file of attempts")
    .addOption(gameOption())
    .addHelpText('after', EXAMPLES)
    .action(async (source: string, flags: ExportFlags) => {
      await (await import('./export')).runExport(source, flags);
    });
}
