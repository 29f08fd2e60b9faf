// Every kind of game is reduced to comparisons of two players, so that one fit can take them all.
import { scoreAgainst } from '@parlor/game-kit';
import { type Block, type BlockMatch, matchesOf, type Measure, playerValues } from './blocks';
import { average, groupBy } from '../fit/counts';

/** How `first`, whose name sorts first, did against `second` in one block or on one deal. */
export interface Comparison {
  readonly first: string;
  readonly second: string;
  /** Its share of the points. Taking luck off can move it outside 0 to 1. */
  readonly share: number;
  /** Its lead in the game's unit. */
  readonly lead: number;
  /** How much it counts. A block of two players is 1 on average. */
  readonly weight: number;
  /** How many matches the share is a mean of. It is 1 where the share only says who led. */
  readonly matches: number;
}

export const pairKey = ({ first, second }: Pick<Comparison, 'first' | 'second'>): string =>
  `${first}\0${second}`;

function bySeats(matches: readonly BlockMatch[], adjusted: boolean): Comparison[] {
  const seatPairs = matches.flatMap(({ players, result, luck }) =>
    players.flatMap((first, seat) =>
      players.flatMap((second, other) => {
        const score = first < second ? scoreAgainst(result, seat, other) : null;
        if (score === null) return [];
        const luckier = adjusted ? ((luck?.[seat] ?? 0) - (luck?.[other] ?? 0)) / 2 : 0;
        return [{ first, second, share: score - luckier }];
      }),
    ),
  );
  const weight = 1 / (new Set(matches.flatMap(({ players }) => players)).size - 1);
  return [...groupBy(seatPairs, pairKey).values()].map((pairs) => {
    const share = average(pairs.map((pair) => pair.share));
    return { ...(pairs[0] as (typeof pairs)[number]), share, lead: share, weight, matches: matches.length };
  });
}

function byValues(measure: Measure, matches: readonly BlockMatch[], adjusted: boolean): Comparison[] {
  const values = [...playerValues(measure, matches, adjusted)];
  // Heads-up, what one wins the other loses, and the field reports a player's own winnings.
  const isHeadsUp = matches.every(
    ({ players, result: { payoffs: [one = 0, other = 0] = [] } }) =>
      players.length === 2 && one + other === 0,
  );
  const scale = measure.kind === 'payoffs' && isHeadsUp ? 0.5 : 1;
  return values.flatMap(([first, own]) =>
    values.flatMap(([second, other]) => {
      if (first >= second) return [];
      const lead = scale * (own - other);
      return [
        {
          first,
          second,
          share: (Math.sign(lead) + 1) / 2,
          lead,
          weight: 1 / (values.length - 1),
          matches: 1,
        },
      ];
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
      return size ? { ...it, weight: (it.weight * Math.abs(it.lead)) / size } : it;
    }),
  );
}

/** One game's comparisons, by deal. */
export function comparisonsOf(
  measure: Measure,
  deals: readonly (readonly Block[])[],
  adjusted: boolean,
): Comparison[][] {
  if (measure.kind === 'points')
    return deals.map((deal) => deal.flatMap(({ matches }) => bySeats(matches, adjusted)));
  if (measure.kind !== 'payoffs') return deals.map((deal) => byValues(measure, matchesOf(deal), adjusted));
  return weighBySize(
    deals.map((deal) => deal.flatMap(({ matches }) => byValues(measure, matches, adjusted))),
  );
}
