// A block is one deal, played in every rotation of its players through the seats. Each rotation is a leg.
import { Random, seatsUpTo } from '@parlor/game-kit';
import { sharesDeals } from '@parlor/ratings';
import { legsOf } from './meetings';
import type { Meeting, Plan, PlannedEvent } from './plan';

/** Above any event's deals. A duel has one meeting, so its blocks' numbers are those of its pairs. */
const BLOCKS_A_MEETING = 1000;

export interface PlannedBlock {
  readonly id: number;
  readonly event: PlannedEvent;
  readonly sides: readonly number[];
  readonly deal: number;
  readonly legs: number;
  /** The same for just those blocks that are compared on one deal, and share it unless the event has `ownDeals`. */
  readonly dealName: string;
}

/** Deal by deal: each event's as far as the blocks `begun`, and as many more as could start. */
export function blocksOf(
  { events, parallel }: Plan,
  meetings: readonly Meeting[],
  begun: readonly number[],
): PlannedBlock[] {
  const reached = events.map(() => 0);
  for (const id of begun) {
    const { event } = meetings[Math.floor(id / BLOCKS_A_MEETING)] as Meeting;
    reached[event] = Math.max(reached[event] ?? 0, (id % BLOCKS_A_MEETING) + 1);
  }
  const blocks = meetings.flatMap(({ event: place, sides, deals }, meeting) => {
    const event = events[place] as PlannedEvent;
    const dealers = sharesDeals(event.measure) ? 'all' : sides.join('.');
    return seatsUpTo(Math.min(deals, (reached[place] ?? 0) + parallel)).map((deal) => ({
      id: meeting * BLOCKS_A_MEETING + deal,
      event,
      sides,
      deal,
      legs: legsOf(event.terms.seats, sides.length),
      dealName: `${event.terms.slug} ${dealers} ${deal}`,
    }));
  });
  return blocks.sort((a, b) => a.deal - b.deal);
}

/** By seat, the side that plays it, or null for a house bot. */
export function lineupOf({ event, sides, dealName }: PlannedBlock, leg: number): (number | null)[] {
  const { seats } = event.terms;
  // A rotation keeps neighbours together, and in poker it pays to sit behind a weak player.
  const order = sides.length > 2 ? new Random(dealName, 'lineup').shuffle(sides) : sides;
  const shared = seats - (seats % sides.length);
  return seatsUpTo(seats).map((seat) => {
    const place = (seat + leg) % seats;
    return place < shared ? (order[place % order.length] as number) : null;
  });
}
