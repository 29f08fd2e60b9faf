// A guest may leave a waiting table and another take its seat, so a token stands for one tenure of a seat.
import type { Seat, Viewer } from '@parlor/game-kit';
import { ApiError } from '../../platform/http/api-error';
import type { Match } from './match';

export interface Holder {
  readonly seat: Seat;
  /** How many guests had left the seat before this one took it. */
  readonly tenure: number;
}

export const tenureOf = ({ position: { leavers = [] } }: Match, seat: Seat): number =>
  leavers.filter((leaver) => leaver.seat === seat).length;

/** A match that is behind may miss a leaving, but then holds nothing that came after it. */
export const hasLeft = (match: Match, holder: Holder | null): boolean =>
  holder !== null && tenureOf(match, holder.seat) > holder.tenure;

/** Refuses a holder that has left. Ask of the very match that is to be shown or changed. */
export function seatIn(match: Match, holder: Holder): Seat {
  if (hasLeft(match, holder))
    throw new ApiError('bad-token', 'You left this table before it began, and no longer hold a seat at it.');
  return holder.seat;
}

export const viewerIn = (match: Match, holder: Holder | null): Viewer => holder && seatIn(match, holder);
