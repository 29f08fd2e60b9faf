// A mean of each game's ratings, which a reader can check from the table. A league's one fit needs a schedule:
// here each player picks its games, and would be rated mostly by the one that it plays most.
import type { OverallPlayer, OverallRatings, RatedPlayer } from '@parlor/protocol';
import { compareIds } from '../fit/counts';
import { areApart } from '../fit/ranks';

type Rated = readonly [slug: string, player: RatedPlayer];

function averaged(rated: readonly [Rated, ...Rated[]]): Omit<OverallPlayer, 'rank'> {
  const [[, { id, name, model, agent, bot }]] = rated;
  const players = rated.map(([, player]) => player);
  const rating = players.reduce((sum, each) => sum + each.rating, 0) / players.length;
  // The games' fits rest on different matches, so their errors are independent.
  const margin = Math.hypot(...players.map(({ low, high }) => (high - low) / 2)) / players.length;
  return {
    id,
    name,
    model,
    agent,
    bot,
    rating,
    low: rating - margin,
    high: rating + margin,
    games: players.reduce((sum, { games }) => sum + games, 0),
    byGame: Object.fromEntries(
      rated.map(([slug, each]) => [
        slug,
        { rating: each.rating, low: each.low, high: each.high, games: each.games },
      ]),
    ),
  };
}

/** Only a game's first group is on one scale, so its other groups are left out. */
export function overallRatings(
  bySlug: ReadonlyMap<string, readonly RatedPlayer[]>,
): Pick<OverallRatings, 'slugs' | 'ratings'> {
  const slugs = [...bySlug].filter(([, players]) => players.length > 0).map(([slug]) => slug);
  const byPlayer = new Map<string, [Rated, ...Rated[]]>();
  for (const [slug, players] of bySlug) {
    for (const player of players.filter(({ group }) => group === 0))
      byPlayer.set(player.id, [...(byPlayer.get(player.id) ?? []), [slug, player]] as [Rated, ...Rated[]]);
  }
  const players = [...byPlayer.values()]
    .map((rated) => ({ covered: rated.length, player: averaged(rated) }))
    .sort(
      (a, b) =>
        b.covered - a.covered || b.player.rating - a.player.rating || compareIds(a.player.id, b.player.id),
    );
  const inAll = players.filter(({ covered }) => covered === slugs.length).map(({ player }) => player);
  const ratings = players.map(({ covered, player }) => ({
    ...player,
    rank: covered === slugs.length ? 1 + inAll.filter((other) => areApart(other, player)).length : null,
  }));
  return { slugs, ratings };
}
