import { ASSISTS, RATED_BY } from '@parlor/protocol';
import { type Command, Option } from 'commander';
import { gameOption, jsonOption, whole } from '../options';
import type { RatingsOptions } from './refit';

export function addRatings(program: Command): void {
  program
    .command('ratings')
    .description('fit ratings to an export, as /api/ratings does')
    .argument(
      '<source>',
      "an export's file or URL (NDJSON, CSV or PGN), an arena's URL, or - for standard input",
    )
    .option('--slug <slug>', "the game (default: the arena's default, or else the first in the export)")
    .option('--rules <version>', 'the rules version (default: the newest)')
    .addOption(new Option('--assist <assist>', 'what help the players had').choices(ASSISTS).default('hints'))
    .addOption(new Option('--by <what>', 'what is rated').choices(RATED_BY).default('agent'))
    .option('--issued', 'only games among keys that the operator issued and house bots', false)
    .addOption(
      new Option(
        '--duels',
        'take in duels and leagues, with the games of a deal as one observation',
      ).conflicts('prior'),
    )
    .addOption(new Option('--luck', 'the same as --duels').implies({ duels: true }).conflicts('prior'))
    .option('--no-luck', 'with --duels, leave the luck in, which is quicker')
    .option('--limit <count>', 'how many anonymous players to list', whole(1), 50)
    .option('--no-prior', 'fit by maximum likelihood alone')
    .option('--no-seat', 'leave out the first-seat term')
    .addOption(gameOption())
    .addOption(jsonOption())
    .addHelpText(
      'after',
      '\nA line needs only slug, rules, players (name and model) and result: see docs/ratings.md.',
    )
    .action(async (source: string, options: RatingsOptions) => {
      await (await import('./refit')).refit(source, options);
    });
}
