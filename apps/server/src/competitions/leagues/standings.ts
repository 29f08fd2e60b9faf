import { forfeitsOf } from '@parlor/ledger';
import { addUsage, type LeagueConduct } from '@parlor/protocol';
import { type Competition, type CompetitionRow, playerOf, sidesOf } from '../director/competition';

/** By side. A bot may enter twice, and redaction can make two names alike. */
export function playerNames(row: CompetitionRow): string[] {
  const names = new Set<string>();
  for (const { name } of sidesOf(row).map(playerOf)) {
    let unique = name;
    for (let count = 2; names.has(unique); count++) unique = `${name} (${count})`;
    names.add(unique);
  }
  return [...names];
}

export function conductOf({ matches }: Competition, names: readonly string[]): LeagueConduct[] {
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
