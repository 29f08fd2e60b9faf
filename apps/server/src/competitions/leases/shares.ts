// How machines share seats and an account. All of it is pure.
import type { Amounts } from '@parlor/protocol';

export interface SideSeat {
  readonly side: number;
  readonly game: string;
  readonly seat: number;
}

export interface SeatLease extends SideSeat {
  /** In arena time. */
  readonly takenAt: number;
}

export interface Holder {
  /** Those for which it takes new seats. */
  readonly sides: readonly number[];
  readonly seats: readonly SeatLease[];
}

const placeOf = ({ game, seat }: SideSeat): string => `${game} ${seat}`;

/** A seat that is lost and taken again has another, since its machine's view of it may be stale. */
export const leaseName = (lease: SeatLease): string => `${placeOf(lease)} ${lease.takenAt}`;

/** The free seats that bring `own` up to an equal share. None is taken from a machine, which knows its game so far. */
export function seatsToTake(
  own: Holder,
  others: readonly Holder[],
  running: readonly SideSeat[],
): SideSeat[] {
  const taken = new Set([own, ...others].flatMap(({ seats }) => seats.map(placeOf)));
  const mine = new Set(own.seats.map(placeOf));
  return [...new Set(own.sides)].flatMap((side) => {
    const seats = running.filter((seat) => seat.side === side);
    const share = Math.ceil(seats.length / (1 + others.filter(({ sides }) => sides.includes(side)).length));
    const room = share - seats.filter((seat) => mine.has(placeOf(seat))).length;
    return seats.filter((seat) => !taken.has(placeOf(seat))).slice(0, Math.max(0, room));
  });
}

/** Sums of dollars are not exact. */
const ROUNDING = 1e-12;

export function combined(
  first: Amounts,
  second: Amounts,
  by: (one: number, other: number) => number,
): Amounts {
  const all = new Map(Object.entries(first));
  for (const [name, amount] of Object.entries(second)) all.set(name, by(all.get(name) ?? 0, amount));
  return Object.fromEntries(all);
}

export function without(all: Amounts, part: Amounts): Amounts {
  const left = Object.entries(combined(all, part, (whole, own) => whole - own));
  return Object.fromEntries(left.filter(([, amount]) => amount > ROUNDING));
}
