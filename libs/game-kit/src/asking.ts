// Whose move it is, and how much of that each viewer is told. In a sealed step, who has moved and how many is a
// secret. With one mover at a time, every viewer's version is simply the count of steps.
import type { GameModule, Seat, Viewer } from './game';

/** The seats that have yet to move. In a sealed step this is a secret: send a viewer `askingFor` instead. */
export function moversOf(game: GameModule, state: unknown): readonly Seat[] {
  if (game.movers) return game.movers(state);
  const seat = game.toMove(state);
  return seat === null ? [] : [seat];
}

/** One asking of one or more seats. It is plain JSON, and not for sending. */
export interface Asking {
  /** A spectator's version. Sealed moves are counted all together, when the last is in. */
  readonly version: number;
  /** The version, and the time, at which the seats were asked. */
  readonly since: number;
  readonly askedAt: number;
  /** Empty once the match is over. */
  readonly asked: readonly Seat[];
  readonly moved: readonly Seat[];
  /** Those that have forfeited since. */
  readonly left: readonly Seat[];
}

export interface AskingView {
  readonly version: number;
  /** The viewer's own seat if it may move, and otherwise the first other seat that was asked, moved or not. */
  readonly toMove: Seat | null;
  /** The deadline is this plus the time allowed for a move. */
  readonly askedAt: number;
}

export interface AskingStep {
  readonly seat: Seat;
  /** A resignation or a timeout, rather than a move. */
  readonly conceded: boolean;
  /** Who is to move after it: nobody if the match has ended, even where the rules would play on. */
  readonly movers: readonly Seat[];
}

export function askSeats(asked: readonly Seat[], version: number, now: number): Asking {
  return { version, since: version, askedAt: now, asked, moved: [], left: [] };
}

export const isSealedStep = ({ asked }: Asking): boolean => asked.length > 1;

/** The seats whose clocks are running. */
export function waitingOn({ asked, moved, left }: Asking): Seat[] {
  return asked.filter((seat) => !moved.includes(seat) && !left.includes(seat));
}

/** Whether a sealed step is still open after this. */
export function staysOpen(turn: Asking, { seat, movers }: AskingStep): boolean {
  return (
    isSealedStep(turn) &&
    movers.length > 0 &&
    String(waitingOn(turn).filter((it) => it !== seat)) === String(movers)
  );
}

export function nextAsking(turn: Asking, step: AskingStep, now: number): Asking {
  const { seat, conceded, movers } = step;
  if (staysOpen(turn, step)) {
    return conceded
      ? { ...turn, version: turn.version + 1, left: [...turn.left, seat] }
      : { ...turn, moved: [...turn.moved, seat] };
  }
  // By those asked and not by those that moved, which would show whether a seat had moved before it left.
  const steps = isSealedStep(turn) ? turn.asked.length + Number(conceded) : 1;
  return askSeats(movers, turn.version + steps, now);
}

export function askingFor(turn: Asking, viewer: Viewer): AskingView {
  const { version, askedAt, asked, moved, left } = turn;
  const hasMoved = viewer !== null && moved.includes(viewer);
  const present = asked.filter((seat) => !left.includes(seat));
  const mayMove = viewer !== null && !hasMoved && present.includes(viewer);
  const toMove = mayMove ? viewer : (present.find((seat) => seat !== viewer) ?? null);
  return { version: version + Number(hasMoved), toMove, askedAt };
}

/** Whether a move made for `version` is not stale: any since the seat was asked will do. */
export function isCurrent(turn: Asking, seat: Seat, version: number): boolean {
  return version >= turn.since && version <= askingFor(turn, seat).version;
}
