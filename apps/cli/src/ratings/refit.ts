import type { RatingPool } from '@parlor/protocol';
import { NoFitError, poolKey, Recount, type Selection } from '@parlor/ratings';
import { EXIT, Failure, printable, tell } from '@parlor/runner';
import type { Games } from '@parlor/server';
import { loadGames } from '../options';
import { print } from '../output';
import { DuelResults } from '../results/duels';
import { duelsText } from './duels-text';
import { readResults } from './read';
import { reportOf } from './report';
import { UnratedGames } from './unrated';

export interface RatingsOptions extends Omit<Selection, 'slug' | 'rules' | 'payoffs'> {
  readonly slug?: string;
  readonly rules?: string;
  readonly limit: number;
  readonly prior: boolean;
  readonly seat: boolean;
  readonly duels?: boolean;
  readonly luck?: boolean;
  readonly game?: string[];
  readonly json?: boolean;
}

/** The server's defaults, unless the export has no such games. */
function selectionOf(options: RatingsOptions, pools: readonly RatingPool[], games: Games): Selection {
  const slugs = [...new Set(pools.map(({ slug }) => slug))];
  const slug =
    options.slug ?? (slugs.includes(games.defaultSlug) ? undefined : slugs[0]) ?? games.defaultSlug;
  const newest = games.all.find(({ facts }) => facts.slug === slug)?.facts.rules;
  const played = pools.filter((pool) => pool.slug === slug).map(({ rules }) => rules);
  const usual = newest !== undefined && played.includes(newest) ? newest : (played.at(-1) ?? newest);
  if (usual === undefined) {
    throw new Failure(
      printable(`No game is called ${slug}. The export has: ${slugs.join(', ') || 'none'}.`),
      EXIT.usage,
    );
  }
  const { rules = usual, assist, by, issued } = options;
  return { slug, rules, assist, by, issued, payoffs: games.find({ slug, rules })?.facts.payoffs };
}

export async function refit(source: string, options: RatingsOptions): Promise<void> {
  const games = await loadGames(options.game);
  const [recount, unrated] = [new Recount(), new UnratedGames()];
  const duels = options.duels ? new DuelResults(games, options) : undefined;
  await readResults(source, options, (line) => {
    games.learnFrom(line);
    recount.read(line);
    unrated.read(line);
    duels?.read(line);
  });
  const selection = selectionOf(options, recount.pools, games);
  const { limit, prior, seat } = options;
  const found = await duels?.finish();
  try {
    const ratings = recount.ratings(selection, limit, { prior, seat }, found?.blocks);
    const isEmpty = ratings.games === 0;
    const why = isEmpty && !found?.summary.blocks ? unrated.explain(selection) : undefined;
    // With no rated games beside the blocks, the pool's table would only say the same less well.
    const hasOwnGames = found ? ratings.pools.some((pool) => poolKey(pool) === poolKey(selection)) : !isEmpty;
    const hint = !duels && unrated.hasDuels && 'Add --duels to take in the games of duels and leagues.';
    print(options, { ...ratings, duels: found?.summary }, () =>
      [found && duelsText(found.summary), (hasOwnGames || why) && reportOf(ratings), why, hint]
        .filter(Boolean)
        .join('\n\n'),
    );
    if (why && options.json) tell([why, hint].filter(Boolean).join('\n'));
  } catch (error) {
    throw error instanceof NoFitError ? new Failure(printable(error.message)) : error;
  }
}
