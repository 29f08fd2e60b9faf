// A table's pairs are not independent: one werewolf's win is five pairs, and one lucky hand beats every seat.
// So they are weighted until no player has more than one game's worth. Sandwich errors were rejected, since they
// have no width for a player whose few games all went the same way.
import type { Pairing } from './pairings';

/** Games that had the same players in the same seats, and the same ending. */
export interface Table {
  /** By seat. One player may have several. */
  readonly players: readonly string[];
  /** How one seat did against another: 1, 0.5 or 0, or null for team-mates. */
  readonly score: (seat: number, other: number) => number | null;
  readonly games: number;
}

/**
 * The most pairs that any player could have had, whichever seats it drew. Its actual number would not do:
 * weighing a game by the side that a player drew would favour the larger side.
 */
function mostPairs({ players, score }: Table): number {
  const seats = [...players.keys()];
  const opponents = seats.map(
    (seat) => seats.filter((other) => other !== seat && score(seat, other) !== null).length,
  );
  const all = opponents.reduce((total, count) => total + count, 0) / 2;
  const bounds = players.map((player) => {
    const own = players.filter((it) => it === player).length;
    const rest = players.length - own;
    return Math.min(all, own * rest, Math.min(own, rest) * Math.max(...opponents));
  });
  return Math.max(...bounds);
}

/** Each pair of seats that belong to different players and different teams. */
export function pairingsOf(table: Table): Pairing[] {
  const { players, games } = table;
  const weight = players.length > 2 && { perObservation: mostPairs(table) };
  return players.flatMap((first, seat) =>
    players.flatMap((second, other) => {
      const score = seat < other && first !== second ? table.score(seat, other) : null;
      if (score === null) return [];
      const count = (wanted: number): number => (score === wanted ? games : 0);
      return [{ first, second, firstWins: count(1), secondWins: count(0), draws: count(0.5), ...weight }];
    }),
  );
}
