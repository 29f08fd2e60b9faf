import type { Result } from '@parlor/game-kit';
import { addUsage, type LeagueConduct, type SeatForfeit, type SeatReport } from '@parlor/protocol';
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

/** By side, what a league's matches say beside their results. */
export function conductOf(matches: readonly Played[], names: readonly string[]): LeagueConduct[] {
  const bySide = names.map((name): LeagueConduct => ({
    name,
    matches: 0,
    cost: null,
    badAnswers: 0,
    forfeits: {},
  }));
  for (const { sides, result, forfeits, seats, voided } of matches) {
    if (!result || voided) continue;
    const left = forfeitsOf({ players: sides, result, forfeits: forfeits ?? [] });
    for (const [seat, { illegalMoves, selfReported }] of seats.entries()) {
      const own = bySide[sides[seat] ?? -1];
      if (!own) continue;
      if (sides.indexOf(sides[seat] ?? null) === seat) own.matches++;
      own.badAnswers += Math.max(illegalMoves, selfReported?.badAnswers ?? 0);
      if (selfReported?.usage) own.usage = addUsage(own.usage, selfReported.usage);
      own.cost = own.usage?.cost ?? null;
      const cause = selfReported?.gaveUp ?? left.find((forfeit) => forfeit.seat === seat)?.reason;
      if (cause) own.forfeits[cause] = (own.forfeits[cause] ?? 0) + 1;
    }
  }
  return bySide;
}
