import { DUEL_LIMITS, LIMITS, requests } from '@parlor/protocol';
import { DEFAULT_SPRT, sprtProblem } from '@parlor/ratings';
import { misuse } from '@parlor/runner';
import { type Command, Option } from 'commander';
import { decimal, whole } from '../options';
import { addContestFlags, holdContest } from '../playing/contest';
import { judgeDealsOption } from '../profiles/judges';
import { type DuelFlags, playDuel } from './duel';

const { pairs: PAIRS, pairsWithSprt } = requests.DUEL_DEFAULTS;

const EXAMPLES = `
Examples:
  parlor duel bot:careful bot:random
  parlor duel 'run:python3 new.py' 'run:python3 old.py' --game ./my-game
  parlor duel model:LARGE model:SMALL --base-url http://127.0.0.1:8000/v1
  parlor duel model:NAME model:NAME --prompt-b terse.txt --sprt
  parlor duel 'run:python3 new.py' bot:careful --public-seed ci --require-lead -50
  parlor duel model:LARGE model:SMALL --slug waggleporch --max-moves 60

If it stops, run the same command again to go on.`;

const SPRT_FLAGS = {
  elo0: "the first player's lead in Elo under the test's first hypothesis",
  elo1: 'its greater lead under the second',
  alpha: 'the chance of accepting the second when the first is true',
  beta: 'the chance of accepting the first when the second is true',
} as const;

type GivenFlags = Omit<DuelFlags, 'pairs'> & { readonly pairs?: number };
type SprtFlags = Partial<Record<keyof typeof SPRT_FLAGS, number>>;

/** Any of the test's settings turns it on. */
function sprtOf({ sprt, elo0, elo1, alpha, beta }: GivenFlags & SprtFlags): DuelFlags['sprt'] {
  const given = Object.entries({ elo0, elo1, alpha, beta }).filter(([, value]) => value !== undefined);
  if (given.length === 0) return sprt;
  const settings = { ...DEFAULT_SPRT, ...Object.fromEntries(given) };
  const problem = sprtProblem(settings);
  if (problem !== null) throw misuse(`In the sequential test, ${problem}`);
  return settings;
}

export function addDuel(program: Command): void {
  const command = program
    .command('duel')
    .description('find which of two players is better, over pairs of games on the same deal')
    .argument('<a>', 'the first player, whose lead is reported')
    .argument('<b>', 'the second player')
    .option(
      '--pairs <n>',
      `how many pairs of games (${PAIRS}, or up to ${pairsWithSprt} with --sprt)`,
      whole(1, DUEL_LIMITS.pairs),
    )
    .option('--sprt', 'stop before that if a sequential test has found the better player')
    .option('--parallel <n>', 'how many games at once', whole(1, DUEL_LIMITS.parallel), 4)
    .option('--seed <text>', 'play the deals of an earlier duel that had this seed')
    .addOption(
      new Option(
        '--public-seed <text>',
        'the same deals on any arena; a player who knows it can cheat',
      ).conflicts('seed'),
    )
    .option(
      '--max-moves <n>',
      'score a solo game after this many; any other ends there as a draw',
      whole(1, LIMITS.movesPerMatch),
    )
    .option('--luck', 'take the luck off, where the game can measure it (the default)')
    .option('--no-luck', 'leave it in, which is quicker')
    .addOption(judgeDealsOption())
    .option(
      '--require-lead <n>',
      "exit 1 unless the first player's interval is above this: Elo, or the unit of payoffs or scores",
      decimal,
    );
  for (const [name, meaning] of Object.entries(SPRT_FLAGS))
    command.option(
      `--${name} <n>`,
      `for --sprt: ${meaning} (${DEFAULT_SPRT[name as keyof SprtFlags]})`,
      decimal,
    );
  addContestFlags(command)
    .addHelpText('after', EXAMPLES)
    .action(async (a: string, b: string, given: GivenFlags) => {
      const flags = {
        ...given,
        // A person can follow only one game.
        parallel: [a, b].includes('human') ? 1 : given.parallel,
        sprt: sprtOf(given),
      };
      const { sprt, seed, publicSeed, maxMoves } = flags;
      const pairs = given.pairs ?? (sprt ? pairsWithSprt : PAIRS);
      const terms = { command: 'duel', pairs, sprt, seed, publicSeed, maxMoves };
      // A duel that version 0.1 began goes on with its length.
      const former = { ...terms, pairs: given.pairs ?? PAIRS };
      await holdContest(
        [a, b],
        flags,
        terms,
        (contest, held) => playDuel(contest, { ...flags, pairs: held.pairs }),
        former,
      );
    });
}
