// All that the arena tells a viewer besides the game's own observation. The conformance suite checks this very
// definition for leaks, so whatever runs matches must take its numbers from here.
import type { GameEvent, GameModule, Seat, Viewer } from './game';
import { appendLog, readLog, type EventLog } from './log';
import { askSeats, moversOf, nextAsking, staysOpen, askingFor, type Asking, type AskingView } from './asking';

export interface Progress {
  readonly turn: Asking;
  readonly log: EventLog;
}

export interface ProgressStep {
  readonly seat: Seat;
  /** A resignation or a timeout, rather than a move. */
  readonly conceded: boolean;
  /** The state after it. */
  readonly state: unknown;
  readonly events: readonly GameEvent[];
  /** Whether the match now has a result, the game's or the arena's. */
  readonly ended: boolean;
}

/** At the deal. `version` counts what came before it, such as the joins. */
export function startProgress(
  game: GameModule,
  state: unknown,
  { seats, version, now }: { readonly seats: number; readonly version: number; readonly now: number },
): Progress {
  const log = { events: [], unread: Array<number>(seats).fill(0) };
  return { turn: askSeats(moversOf(game, state), version, now), log };
}

export function advanceProgress(
  game: GameModule,
  { turn, log }: Progress,
  { seat, conceded, state, events, ended }: ProgressStep,
  now: number,
): Progress {
  const step = { seat, conceded, movers: ended ? [] : moversOf(game, state) };
  const stayed = turn.asked.filter((it) => !turn.left.includes(it) && !(conceded && it === seat));
  // A sealed move must not shorten anyone's log before the step closes.
  const closes = !staysOpen(turn, step) && (!conceded || stayed.every((it) => turn.moved.includes(it)));
  return { turn: nextAsking(turn, step, now), log: appendLog(log, events, closes ? stayed : []) };
}

export function progressFor(
  { turn, log }: Progress,
  viewer: Viewer,
): AskingView & { readonly log: string[] } {
  return { ...askingFor(turn, viewer), log: readLog(log, viewer) };
}
