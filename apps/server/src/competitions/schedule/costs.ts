// What one more deal of a meeting costs, from what its players have reported of their matches so far.
import { groupBy } from '@parlor/ratings';
import { legsOf } from './meetings';
import type { Meeting, Plan, PlannedEvent } from './plan';

/** A free seat still takes time. It counts as this part of a paid one. */
const FREE = 0.02;
/** Where nobody pays, a house bot's seat counts as this part of an agent's. */
const BOT = 0.2;

export interface SeatCost {
  readonly slug: string;
  readonly side: number | null;
  readonly cost: number;
}

const meanOf = (seats: readonly SeatCost[]): number =>
  seats.reduce((sum, { cost }) => sum + cost / seats.length, 0);

export function dealCosts(
  { events }: Pick<Plan, 'events'>,
  seats: readonly SeatCost[],
  bots: ReadonlySet<number>,
): (meeting: Meeting) => number {
  const byPlayer = groupBy(seats, ({ slug, side }) => `${slug} ${side}`);
  const paid = meanOf(seats.filter(({ cost }) => cost > 0));
  return ({ event, sides }) => {
    const { slug, seats: count } = (events[event] as PlannedEvent).terms;
    const seatCost = (side: number): number =>
      paid > 0 ? FREE + meanOf(byPlayer.get(`${slug} ${side}`) ?? []) / paid : bots.has(side) ? BOT : 1;
    const each = legsOf(count, sides.length) * Math.floor(count / sides.length);
    return sides.reduce((sum, side) => sum + each * seatCost(side), 0);
  };
}
