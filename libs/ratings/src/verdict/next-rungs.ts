// What a ladder plays next: the nearest rung, in the games that narrow the overall rating most for their cost.
import { sum } from '../fit/counts';
import { ANCHOR_RATING, Z_95 } from '../fit/elo';
import { LEAST_DEALS, type Placed, type PlacedGame } from './placement';
import type { Rung } from './rungs';

/** By how much a round may multiply what is known. Larger rounds overshoot, and stay too long on a wrong rung. */
const MOST_GROWTH = 1.5;
/** In Elo. Payoffs are weighed within a meeting, so a few long meetings are better than many short ones. */
const STICKINESS = 50;

export interface GameTerms {
  /** How many more deals it may have. */
  readonly room: number;
  /** Of one more, in any unit, and above 0. */
  readonly cost: number;
}

export interface RungDeals {
  /** The game's place. */
  readonly event: number;
  readonly rung: Rung;
  readonly deals: number;
}

export function nearestRung({
  rungs,
  blocks = [],
  fit,
}: Pick<PlacedGame, 'rungs'> & Partial<PlacedGame>): Rung {
  const met = new Set(blocks.flatMap(({ matches }) => matches[0]?.players ?? []));
  const distance = ({ name, player = name, rating }: Rung): number =>
    Math.abs(rating - (fit?.rating ?? ANCHOR_RATING)) - (met.has(player) ? STICKINESS : 0);
  return rungs.reduce((best, rung) => (distance(rung) < distance(best) ? rung : best));
}

function dealsFor({ games, narrowing, stop }: Placed, terms: readonly GameTerms[]): number[] {
  if (stop || Number(narrowing) >= 1) return [];
  if (narrowing === null)
    return games.map(({ blocks, fit }, place) =>
      Math.min(Number(terms[place]?.room), Number(!fit || blocks.length < LEAST_DEALS)),
    );
  const plans = games.map(({ blocks: { length: had }, fit }, place) => {
    const [{ room = 0, cost = 1 } = {}, rating] = [terms[place], Number(fit?.rating)];
    const variance = Math.max(...(fit?.ends(Z_95) ?? []).map((end) => (end - rating) ** 2));
    return {
      more: 0,
      most: Math.min(room, had),
      cost,
      after: (more: number) => (variance * had) / (had + more),
    };
  });
  const left = (): number => sum(plans.map(({ after, more }) => after(more)));
  const gainOf = ({ after, more, most, cost }: (typeof plans)[number]): number =>
    more < most ? (after(more) - after(more + 1)) / cost : 0;
  const target = left() * Math.max(narrowing ** 2, 1 / MOST_GROWTH);
  while (left() > target) {
    const best = plans.reduce((one, other) => (gainOf(other) > gainOf(one) ? other : one));
    if (gainOf(best) === 0) break;
    best.more++;
  }
  return plans.map(({ more }) => more);
}

/** `terms` are by game. None is given once play can stop, or can show no more. */
export const nextRungs = (placed: Placed, terms: readonly GameTerms[]): RungDeals[] =>
  dealsFor(placed, terms).flatMap((deals, event) =>
    deals > 0 ? { event, rung: nearestRung(placed.games[event] as PlacedGame), deals } : [],
  );
