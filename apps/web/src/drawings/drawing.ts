import type { LegalMove, Player } from '@parlor/protocol';
import type { ReactNode } from 'react';

/** How a seat that is to move acts on a drawing. */
export interface Controls<Move> {
  readonly legal: readonly (Move & LegalMove)[];
  /** Where moves are open, it need not be one of `legal`. */
  play(move: Move): void;
  /** Narrows the list of moves to these, so that their hints are read before one is played. */
  consider(moves: readonly (Move & LegalMove)[]): void;
  readonly considered: readonly (Move & LegalMove)[];
}

export interface Ending {
  /** Given to a player who is to move, for whom the ending stays until it is called. */
  readonly goOn?: (() => void) | undefined;
}

export interface BoardProps<Observation = object, Move = object> {
  /** One viewer's observation, or one for each seat when all is revealed. */
  readonly observations: readonly [Observation, ...Observation[]];
  /** Whose observation it is. Null for a spectator, and when all is revealed. */
  readonly seat: number | null;
  readonly players: readonly Player[];
  readonly toMove: number | null;
  readonly controls?: Controls<Move> | undefined;
  /** Draw how the last chapter ended, and not the one that has begun since. */
  readonly ending?: Ending | undefined;
}

/** How the site shows one game. Methods, so that a game's own types fit where any game's are asked for. */
export interface Drawing<Observation = object, Move = object> {
  board(props: BoardProps<Observation, Move>): ReactNode;
  /** A move in a few words. A legal move comes with its position, and a replay has the game's own names. */
  title(move: Move, seen?: Observation): string;
  /** A line of the log with each seat written as "seat 3", for a game that has other ways. */
  reword?(line: string): string;
  /** How many chapters have ended, in a game whose board can draw an `ending`. */
  chaptersEnded?(seen: Observation): number;
  /** In a game with sealed steps, whether everyone knows that just one seat is to move. */
  hasOneMover?(seen: Observation): boolean;
  /** For a move that gives something up for good, what the player is told before confirming it. */
  warning?(move: Move, seen: Observation): string | undefined;
  /** In a replay, what the seat that made this move knew and others did not. The position is the one after it. */
  knowledge?(props: BoardProps<Observation, Move>, seat: number, move: Move): ReactNode;
  /** For a seat that is out of play, and so has nothing to resign, what its player is told. */
  whyOut?(seen: Observation, seat: number): string | undefined;
  /** What the rules call each seat, where that is not its number. */
  readonly sides?: readonly string[];
  /** Whether the board says who plays, and with which model. */
  readonly showsPlayers?: boolean;
  /** Enough for a newcomer to follow a match. */
  readonly guide?: ReactNode;
}
