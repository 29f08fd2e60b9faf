import { API_NAMES, PROVIDER_NAMES } from '@parlor/runner';
import { type Command, Option } from 'commander';
import { gameOption, jsonOption, whole } from '../options';
import { check } from './check';
import type { DraftFlags } from './draft';
import { apply, history, listProblems, rebuild, remove, rollBack, show } from './operate';
import { tryConfig } from './try';

const URL_HELP = 'the arena (default: http://127.0.0.1:3000, or the port in PORT)';

const atArena = (command: Command): Command => command.option('--url <address>', URL_HELP);

const forTarget = (command: Command): Command =>
  command
    .addOption(new Option('--variant <name>', "a variant's config, in place of the game's").conflicts('day'))
    .option('--day <date>', "a day's front matter: YYYY-MM-DD, or today");

/** Commander has no optional argument before a required one. */
const withFile = (command: Command): Command =>
  forTarget(command)
    .usage('[options] [slug] <file>')
    .argument('<slug>', "the game; it may be left out if the file's leaderboards name it")
    .argument('[file]', 'the JSONC config, or - for standard input');

export function addAugment(program: Command): void {
  const augment = program
    .command('augment')
    .description("check, try, change and draft a game's leaderboards, stats and awards")
    .configureHelp({
      subcommandTerm: (command) => `${command.name()} ${command.usage().replace('[options]', '').trim()}`,
    })
    .addHelpText(
      'after',
      '\nChanging an arena needs its PARLOR_ADMIN_TOKEN in the environment. See docs/leaderboards.md.',
    );
  const add = (name: string, about: string): Command =>
    augment.command(name).description(about).addOption(jsonOption());
  const onStored = (name: string, about: string): Command =>
    atArena(forTarget(add(name, about))).argument('<slug>', 'the game');

  withFile(add('check', 'check a config, with no server'))
    .option('--strict', 'fail on a warning too')
    .addOption(gameOption())
    .action(check);
  atArena(withFile(add('try', 'show the scope and the results for given deeds or a past match')))
    .addOption(
      new Option('--deeds <file>', 'deeds, or their JSON such as {"time": 45}; needs no server').conflicts(
        'match',
      ),
    )
    .option('--match <id>', 'a finished match at --url')
    .addOption(new Option('--seat <n>', "that match's seat").argParser(whole(0, 1)).conflicts('deeds'))
    .addOption(gameOption())
    .action(tryConfig);
  onStored('show', "print an arena's config")
    .option('--at <version>', 'as it stood at an earlier version', whole(0))
    .action(show);
  atArena(withFile(add('apply', 'save a config as a new version, which takes effect at once')))
    .option('--unique-stats', "keep a variant's stats apart from the game's")
    .option('--no-unique-stats', "count them with the game's")
    .option('--note <text>', 'why, for the history')
    .option('--rebuild', 'then rebuild, so that new boards have history')
    .action(apply);
  atArena(add('rebuild', 'derive all boards, stats and awards again from the ledger')).action(rebuild);
  onStored('history', "list a config's versions").action(history);
  onStored('rollback', 'bring back an earlier version')
    .argument('[version]', 'by default, the one before the latest', whole(0))
    .action(rollBack);
  onStored('remove', "remove a variant or a day's front matter, or go back to the shipped config").action(
    remove,
  );
  atArena(add('problems', 'list the entries that have failed on real matches'))
    .argument('<slug>', 'the game')
    .action(listProblems);
  onStored('draft', 'ask a model to change a config')
    .argument('<request>', 'what you want, in words')
    .requiredOption('--model <name>', 'the model')
    .addOption(new Option('--provider <name>', 'fills in the next three').choices(PROVIDER_NAMES))
    .addOption(new Option('--api <name>', 'its protocol (default: chat)').choices(API_NAMES))
    .option('--base-url <address>', 'its endpoint (default: OPENAI_BASE_URL, or that of --api)')
    .option(
      '--key-env <variable>',
      'the variable that holds its key (default: OPENAI_API_KEY, or that of --api)',
    )
    .option('--repairs <n>', 'how often faults are sent back', whole(0, 10), 3)
    .option('--timeout <seconds>', 'for one answer', whole(1, 86_400), 300)
    .option('--out <file>', 'write the drafted config here')
    .option('--apply', 'save it, unless it has a warning or fails on a recent match')
    .addOption(gameOption())
    // Loaded only now, since the model's client would slow the start of every other command.
    .action(async (slug: string, request: string, flags: DraftFlags) =>
      (await import('./draft')).draft(slug, request, flags),
    );
}
