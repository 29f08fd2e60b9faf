import { outcomeOf, type PayoffFacts, payoffRate } from '@parlor/game-kit';
import type { PayoffRanking } from '@parlor/protocol';
import { compareIds } from '../fit/counts';
import { type MeanEstimate, meanOf, type Sample } from '../fit/mean';
import { areApart } from '../fit/ranks';
import type { CountRow } from './rating-counts';

interface SeatedRow extends CountRow {
  /** By seat, the ids of the table that is being made. */
  readonly players: readonly string[];
}

/** Players by mean payoff. The seats that one player held in a game are one observation, at their mean. */
export function payoffRanking(
  payoffs: PayoffFacts,
  rows: readonly SeatedRow[],
  nameOf: (id: string) => string,
): PayoffRanking {
  const samples = new Map<string, Sample[]>();
  for (const { count, players, games } of rows) {
    if (!count.payoffs) continue;
    // How many of the rate's units the match lasted, so that a long match weighs more than a short one.
    const size = 1 / (payoffRate({ payoffs }, { options: count.options ?? {} }, 1) ?? 1);
    for (const id of new Set(players)) {
      const seats = [...players.keys()].filter((seat) => players[seat] === id);
      const total =
        seats.reduce((sum, seat) => sum + outcomeOf(count, seat, players.length).payoff, 0) / seats.length;
      const own = samples.get(id) ?? [];
      own.push({ total, size, games });
      samples.set(id, own);
    }
  }
  const players = [...samples].map(([id, own]) => ({
    id,
    name: nameOf(id),
    games: own.reduce((sum, { games }) => sum + games, 0),
    mean: meanOf(own.map((sample) => ({ ...sample, size: 1 }))),
    // A line written by hand may not say how long its match was.
    rate: payoffs.rate && own.every(({ size }) => size > 0) ? meanOf(own) : null,
  }));
  const byRate = players.every(({ rate }) => rate);
  const worth = ({ mean, rate }: (typeof players)[number]): MeanEstimate => (byRate && rate ? rate : mean);
  const ranking = players
    .sort((a, b) => worth(b).value - worth(a).value || compareIds(a.id, b.id))
    .map((own) => ({ ...own, rank: 1 + players.filter((it) => areApart(worth(it), worth(own))).length }));
  return { unit: payoffs.unit, rateUnit: payoffs.rate?.unit ?? null, ranking };
}
