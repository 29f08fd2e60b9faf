// What a game in another process gives the arena. All of it is plain JSON.
import type { ForfeitReason, GameEvent, Refusal, Result, Seat, Setup } from '../game';

export interface OutsidePosition {
  /** As a GameModule's `movers`: in rising order, and empty once the game is over. */
  readonly movers: readonly Seat[];
  /** By seat. The site shows a text of several lines as a board. */
  readonly observations: readonly object[];
  readonly spectator: object;
  /** By seat, and empty for one that is not to move. */
  readonly legal: readonly (readonly object[])[];
  readonly result: Result | null;
  /** What the step that led here adds to the log. The opening position's are not shown. */
  readonly events: readonly GameEvent[];
  /** In a solo game, what the player has if the match is stopped here. */
  readonly score?: number;
}

/** A move, or a seat's leaving, whose `move` is null. */
export interface OutsideStep {
  readonly seat: Seat;
  readonly move: object | null;
  readonly forfeit?: ForfeitReason;
}

export interface OutsideStepped {
  readonly ok: true;
  readonly position: OutsidePosition;
  /** The move as `legal` spells it, if it came in another spelling. */
  readonly move?: object;
}

/** One mutable game in the other process. It is asked one thing at a time, and says null if it has been lost. */
export interface OutsideTable {
  /** A refusal changes nothing. Its reason goes to the seat, and so holds no secret. */
  step(step: OutsideStep): Promise<OutsideStepped | Refusal | null>;
  /** Changes nothing. The same `seed` gives the same move. */
  choose(bot: string, seat: Seat, seed: string): Promise<object | null>;
  /** Never throws. */
  close(): void;
}

export interface OutsideOpened {
  readonly table: OutsideTable;
  /** The opening position, and then one for each step that was made. */
  readonly positions: readonly OutsidePosition[];
  /** Why the next step was refused, if not all were made. */
  readonly refusal?: string;
}

/** Runs one outside game. Every call ends in bounded time, and fails only with an EngineFault. */
export interface OutsideHost {
  /** Starts a game and makes these steps. */
  open(seed: string, setup: Setup, steps: readonly OutsideStep[]): Promise<OutsideOpened>;
}
