// A table's pairs are not independent: one lucky hand beats every seat.
// So they are weighted until no player has more than one game's worth. Sandwich errors were rejected, since they
// have no width for a player whose few games all went the same way.
import type { Pairing } from './pairings';

/** Games that had the same players in the same seats, and the same ending. */
export interface Table {
  /** By seat. One player may have several. */
  readonly players: readonly string[];
  /** How one seat did against another: 1, 0.5 or 0, or null for team-mates. */
  readonly score: (seat: number, other: number) => number | null;
  /** By seat, in a game of teams. */
  readonly teams?: readonly string[] | undefined;
  readonly games: number;
}

/** Games between two teams, each of which is as strong as the mean of its seats. */
export interface TeamGame {
  /** Names the two teams and their sizes, whose worth is fitted as the first seat's is. */
  readonly kind: string;
  /** Each team's players, by seat. */
  readonly sides: readonly [readonly string[], readonly string[]];
  /** The first team's: 1, 0.5 or 0. */
  readonly score: number;
  readonly games: number;
}

/** Null unless there are two teams, and each won or lost as one. A seat that forfeited does not, and is fitted by pairs. */
export function teamGameOf({ players, score, teams = [], games }: Table): TeamGame | null {
  const names = [...new Set(teams)].sort();
  const [one, other, third] = names.map((name) => [...players.keys()].filter((seat) => teams[seat] === name));
  if (!one || !other || third || players.length === 2) return null;
  const scores = [...new Set(one.flatMap((seat) => other.map((rival) => score(seat, rival))))];
  if (scores.length > 1) return null;
  const side = (seats: number[]): string[] => seats.map((seat) => players[seat] as string).sort();
  const kind = JSON.stringify([names, one.length, other.length]);
  return { kind, sides: [side(one), side(other)], score: Number(scores[0]), games };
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
