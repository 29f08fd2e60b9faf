import { ANCHOR_RATING } from '../fit/elo';
import { type Block, dealsOf, distinctBlocks, hasLuck, matchesOf, type Measure } from './blocks';
import { type Comparison, comparisonsOf, pairKey } from './comparisons';
import { compareIds, groupBy, sum } from '../fit/counts';
import { type GameTable, gameTable } from './game-table';
import { fitOverall } from './overall';
import { withStakes } from './stakes';

export interface LeagueResults {
  readonly games: readonly Measure[];
  /** Only finished ones. */
  readonly blocks: readonly Block[];
  /** Who is ranked, or else everyone. The others, such as house bots that fill seats, are fitted but not shown. */
  readonly players?: readonly string[] | undefined;
  /** True while it runs, and if it was stopped early. The intervals are then a confidence sequence. */
  readonly watched: boolean;
}

export interface RankedRating {
  /** From 1. A player that cannot be told apart from the one above it shares its rank. */
  readonly rank: number;
  /** On the Elo scale. The ranked players of a group have a mean of 1000, from which the interval is measured. */
  readonly rating: number;
  readonly low: number;
  readonly high: number;
}

export interface OverallStanding extends RankedRating {
  readonly name: string;
  /** Ratings compare only within a group of players that games join. The largest is 0. */
  readonly group: number;
  readonly games: number;
  /** The same fit with luck taken off the games that have it. Null if none has. */
  readonly luckAdjusted: RankedRating | null;
}

/** Over all games: the blocks in which `name` finished ahead of `opponent`, level and behind. */
export interface OverallHeadToHead {
  readonly name: string;
  readonly opponent: string;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

export interface LeagueStandings {
  /** Best first. A player that has not been compared with anyone is left out. */
  readonly standings: readonly OverallStanding[];
  /** In the order given. `repeats` is as below, for that game. */
  readonly games: readonly (GameTable & { readonly repeats: number })[];
  readonly headToHead: readonly OverallHeadToHead[];
  /** How many matches only repeated others, and were not counted again. */
  readonly repeats: number;
  readonly watched: boolean;
}

type Ranking = Map<string, RankedRating & { readonly group: number }>;

function rankingOf(
  games: readonly Comparison[][][],
  isRanked: (name: string) => boolean,
  watched: boolean,
): Ranking {
  const fit = fitOverall(games, watched);
  const ranking: Ranking = new Map();
  for (const [group, members] of fit.groups.entries()) {
    const ranked = members.filter(isRanked);
    const rows = ranked
      .map((name) => ({ name, ...fit.lead(name, ranked) }))
      .sort((a, b) => b.elo - a.elo || compareIds(a.name, b.name));
    let rank = 1;
    for (const [place, { name, elo, low, high }] of rows.entries()) {
      const above = rows[place - 1];
      if (above && fit.lead(above.name, [name]).low > 0) rank = place + 1;
      const rating = ANCHOR_RATING + elo;
      ranking.set(name, { rank, rating, low: ANCHOR_RATING + low, high: ANCHOR_RATING + high, group });
    }
  }
  return ranking;
}

function headToHeadOf(comparisons: readonly Comparison[]): OverallHeadToHead[] {
  return [...groupBy(comparisons, pairKey).values()]
    .flatMap((own) => {
      const { first, second } = own[0] as Comparison;
      const count = (sign: number): number =>
        own.filter(({ share }) => Math.sign(share - 0.5) === sign).length;
      const [wins, draws, losses] = [count(1), count(0), count(-1)];
      return [
        { name: first, opponent: second, wins, draws, losses },
        { name: second, opponent: first, wins: losses, draws, losses: wins },
      ];
    })
    .sort((a, b) => compareIds(a.name, b.name) || compareIds(a.opponent, b.opponent));
}

/** All that a league's finished blocks show. A duel is a league of two. */
export function leagueStandings({ games, blocks, players, watched }: LeagueResults): LeagueStandings {
  const bySlug = groupBy(blocks, ({ slug }) => slug);
  const unknown = [...bySlug.keys()].find((slug) => !games.some((game) => game.slug === slug));
  if (unknown !== undefined) throw new RangeError(`There are blocks of ${unknown}, but no measure for it.`);
  const ranked = players && new Set(players);
  const isRanked = (name: string): boolean => ranked?.has(name) ?? true;
  const played = games.map((declared) => {
    const { measure, blocks: all } = withStakes(declared, bySlug.get(declared.slug) ?? []);
    const own = distinctBlocks(all);
    const raw = comparisonsOf(measure, dealsOf(own), false);
    const adjusted = hasLuck(own) ? comparisonsOf(measure, dealsOf(own), true) : null;
    return { measure, own, raw, adjusted, repeats: matchesOf(all).length - matchesOf(own).length };
  });
  const tables = played.map(({ measure, own, repeats }) => ({
    ...gameTable(measure, own, isRanked, watched),
    repeats,
  }));
  const [raw, adjusted] = [played.map((it) => it.raw), played.map((it) => it.adjusted ?? it.raw)];
  const lessLuck = played.some((it) => it.adjusted) ? rankingOf(adjusted, isRanked, watched) : null;
  const rows = groupBy(
    tables.flatMap(({ standings }) => standings),
    ({ name }) => name,
  );
  const standings = [...rankingOf(raw, isRanked, watched)].map(([name, rating]): OverallStanding => {
    const other = lessLuck?.get(name);
    return {
      name,
      ...rating,
      games: sum((rows.get(name) ?? []).map((row) => row.games)),
      luckAdjusted: other
        ? { rank: other.rank, rating: other.rating, low: other.low, high: other.high }
        : null,
    };
  });
  return {
    standings,
    games: tables,
    headToHead: headToHeadOf(raw.flat(2).filter(({ first, second }) => isRanked(first) && isRanked(second))),
    repeats: sum(tables.map(({ repeats }) => repeats)),
    watched,
  };
}
