// Every kind of game is reduced to comparisons of two players, so that one fit can take them all.
import { scoreAgainst } from '@parlor/game-kit';
import { average, groupBy } from '../fit/counts';
import { type Block, type BlockMatch, matchesOf, type Measure, playerMeans, sharesDeals } from './blocks';

/** How `first`, whose name sorts first, did against `second` in one block or on one deal. */
export interface Comparison {
  readonly first: string;
  readonly second: string;
  /** Its lead in the game's unit, or its share of the points. */
  readonly lead: number;
  /** What the comparison counts for, and how much of that it won. A block of two players counts 1 on average. */
  readonly weight: number;
  readonly points: number;
  /** How much of those two was luck. */
  readonly luck: { readonly lead: number; readonly points: number };
  /** How many matches the points are a mean of. It is 1 where they only say who led. */
  readonly matches: number;
}

export type Deals = readonly (readonly Block[])[];

export const pairKey = ({ first, second }: Pick<Comparison, 'first' | 'second'>): string =>
  `${first}\0${second}`;

function bySeats(matches: readonly BlockMatch[]): Comparison[] {
  const seatPairs = matches.flatMap(({ players, result, luck }) =>
    players.flatMap((first, seat) =>
      players.flatMap((second, other) => {
        const score = first < second ? scoreAgainst(result, seat, other) : null;
        const luckier = ((luck?.[seat] ?? 0) - (luck?.[other] ?? 0)) / 2;
        return score === null ? [] : [{ first, second, score, luckier }];
      }),
    ),
  );
  const weight = 1 / (new Set(matches.flatMap(({ players }) => players)).size - 1);
  return [...groupBy(seatPairs, pairKey).values()].map((pairs) => {
    const { first, second } = pairs[0] as (typeof pairs)[number];
    const [lead, luckier] = [average(pairs.map((it) => it.score)), average(pairs.map((it) => it.luckier))];
    const luck = { lead: luckier, points: weight * luckier };
    return { first, second, lead, weight, points: weight * lead, luck, matches: matches.length };
  });
}

function byValues(measure: Measure, matches: readonly BlockMatch[]): Comparison[] {
  const means = playerMeans(measure, matches);
  // Heads-up, what one wins the other loses, and the field reports a player's own winnings.
  const isHeadsUp = matches.every(
    ({ players, result: { payoffs: [one = 0, other = 0] = [] } }) =>
      players.length === 2 && one + other === 0,
  );
  const [scale, weight] = [measure.kind === 'payoffs' && isHeadsUp ? 0.5 : 1, 1 / (means.length - 1)];
  return means.flatMap((own) =>
    means.flatMap((other) => {
      if (own.name >= other.name) return [];
      const lead = scale * (own.value - other.value);
      const points = (weight * (Math.sign(lead) + 1)) / 2;
      const luck = { lead: scale * (own.luck - other.luck), points: 0 };
      return [{ first: own.name, second: other.name, lead, weight, points, luck, matches: 1 }];
    }),
  );
}

/**
 * Weighs each lead by its size, so that a pair's share is what one won over all that changed hands. It is above a
 * half just when the mean lead is above 0, which a count of blocks won is not.
 */
function weighBySize(deals: readonly Comparison[][]): Comparison[][] {
  const pairs = [...groupBy(deals.flat(), pairKey)];
  const sizes = new Map(pairs.map(([key, own]) => [key, average(own.map(({ lead }) => Math.abs(lead)))]));
  return deals.map((deal) =>
    deal.map((it) => {
      const size = sizes.get(pairKey(it));
      if (!size) return it;
      const scale = Math.abs(it.lead) / size;
      const luck = { ...it.luck, points: (it.weight * it.luck.lead) / (2 * size) };
      return { ...it, weight: it.weight * scale, points: it.points * scale, luck };
    }),
  );
}

/** One game's comparisons by deal, from who finished ahead alone. */
export const winsOf = (measure: Measure, deals: Deals): Comparison[][] =>
  deals.map((deal) =>
    sharesDeals(measure)
      ? byValues(measure, matchesOf(deal))
      : deal.flatMap(({ matches }) => bySeats(matches)),
  );

/** One game's comparisons by deal, in its own unit. */
export function comparisonsOf(measure: Measure, deals: Deals): Comparison[][] {
  if (measure.kind === 'points') return winsOf(measure, deals);
  if (sharesDeals(measure)) return weighBySize(winsOf(measure, deals));
  return weighBySize(deals.map((deal) => deal.flatMap(({ matches }) => byValues(measure, matches))));
}

export const lessLuck = (deals: readonly Comparison[][]): Comparison[][] =>
  deals.map((deal) =>
    deal.map((it) => ({ ...it, lead: it.lead - it.luck.lead, points: it.points - it.luck.points })),
  );
