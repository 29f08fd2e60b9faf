import type { Result } from '@parlor/game-kit';
import {
  addUsage,
  type LeagueConduct,
  type SeatConduct,
  type SeatForfeit,
  type SeatReport,
} from '@parlor/protocol';
import { forfeitsOf } from './forfeits';

interface Played {
  readonly sides: readonly (number | null)[];
  readonly result: Result | null;
  readonly forfeits?: readonly SeatForfeit[] | null | undefined;
  readonly seats: readonly {
    readonly illegalMoves: number;
    readonly selfReported?: SeatReport | null | undefined;
  }[];
  readonly voided: boolean;
}

/** By seat. One whose attempts ran out has not resigned, whatever the result's reason says. */
export function seatConductOf({ result, forfeits, seats }: Omit<Played, 'sides' | 'voided'>): SeatConduct[] {
  const left = result ? forfeitsOf({ players: seats, result, forfeits: forfeits ?? [] }) : [];
  return seats.map(({ illegalMoves, selfReported }, seat) => ({
    badAnswers: Math.max(illegalMoves, selfReported?.badAnswers ?? 0),
    left: selfReported?.gaveUp ?? left.find((forfeit) => forfeit.seat === seat)?.reason ?? null,
  }));
}

/** By side, what a league's matches say beside their results. */
export function conductOf(matches: readonly Played[], names: readonly string[]): LeagueConduct[] {
  const bySide = names.map((name): LeagueConduct => ({
    name,
    matches: 0,
    cost: null,
    badAnswers: 0,
    forfeits: {},
  }));
  for (const match of matches) {
    const { sides, result, seats, voided } = match;
    if (!result || voided) continue;
    for (const [seat, { badAnswers, left }] of seatConductOf(match).entries()) {
      const [own, usage] = [bySide[sides[seat] ?? -1], seats[seat]?.selfReported?.usage];
      if (!own) continue;
      if (sides.indexOf(sides[seat] ?? null) === seat) own.matches++;
      own.badAnswers += badAnswers;
      if (usage) own.usage = addUsage(own.usage, usage);
      own.cost = own.usage?.cost ?? null;
      if (left) own.forfeits[left] = (own.forfeits[left] ?? 0) + 1;
    }
  }
  return bySide;
}
