import type { Command } from 'commander';
import { gameOption, jsonOption } from '../options';
import type { VerifyOptions } from './verify';

const EXAMPLES = `
Examples:
  parlor verify http://127.0.0.1:3000
  parlor verify ledger.ndjson --head http://127.0.0.1:3000

docs/verifying.md says what this proves, and what it does not.`;

export function addVerify(program: Command): void {
  program
    .command('verify')
    .description("check an export's commitments and hash chain, and replay every game")
    .argument('<source>', "an export's file or URL, an arena's or a league's URL, or - for standard input")
    .option(
      '--head [hash|url]',
      'fail unless the export holds this head, or the one that the arena publishes',
    )
    .option(
      '--ledger <source>',
      "for one league's export: the whole ledger, which must hold just these entries of it",
    )
    .addOption(gameOption())
    .addOption(jsonOption())
    .addHelpText('after', EXAMPLES)
    .action(async (source: string, options: VerifyOptions) => {
      await (await import('./verify')).verify(source, options);
    });
}
