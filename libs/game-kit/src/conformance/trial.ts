import type { Applied, ForfeitReason, GameEvent, GameModule, Result, Seat, Setup, Viewer } from '../game';
import { advanceProgress, type Progress } from '../progress';
import type { Random } from '../random';
import type { RecordedMove } from '../replay';
import { seatsUpTo } from '../setup';
import type { CheckCounts } from './report';

/** What the playouts of one run learn together. */
export interface Findings {
  readonly counts: CheckCounts;
  /** Every move listed so far, and their keys. */
  readonly seenMoves: object[];
  readonly seenKeys: Set<string>;
  /** Viewers from whom the game keeps something, with the evidence. */
  readonly hiddenFrom: Map<Viewer, string>;
  /** Viewers for whom `redeal` has changed something. */
  readonly redealtFor: Set<Viewer>;
}

/** One playout under test. */
export interface Trial extends Findings {
  readonly game: GameModule;
  readonly seed: string;
  readonly setup: Setup;
  /** The suite's own chance, apart from the game's. */
  readonly random: Random;
  /** Whether every check runs in every position, rather than on a sample. */
  readonly thorough: boolean;
  /** Whether a seat now and then forfeits. */
  readonly withForfeits: boolean;
  readonly maxMoves: number;
  readonly checkEvery: number;
  readonly grammarError: (move: unknown) => string | null;
  readonly moves: RecordedMove[];
}

/** A state, with what the arena keeps beside it. */
export interface TrialState {
  readonly state: unknown;
  readonly progress: Progress;
}

/** A legal move or a forfeit, and where it leads. */
export interface Branch {
  readonly seat: Seat;
  /** Null for a forfeit. */
  readonly move: object | null;
  readonly forfeit?: ForfeitReason;
  readonly applied: Applied<unknown, GameEvent> & { readonly result?: Result | null };
}

/** The suite's clock ticks once a step, as the arena's might. */
export function follow(
  game: GameModule,
  { progress }: TrialState,
  { seat, forfeit, applied }: Branch,
): TrialState {
  const { state, events } = applied;
  const step = { seat, conceded: forfeit !== undefined, state, events, ended: Boolean(applied.result) };
  return { state, progress: advanceProgress(game, progress, step, progress.turn.askedAt + 1) };
}

export function recordOf({ seat, move, forfeit }: Branch): RecordedMove {
  return forfeit ? { seat, move, forfeit } : { seat, move };
}

export function seatsOf({ setup }: Pick<Trial, 'setup'>): Seat[] {
  return seatsUpTo(setup.seats);
}

/** The seats that have not forfeited. */
export function seatsLeft(trial: Trial): Seat[] {
  return seatsOf(trial).filter((it) => !trial.moves.some(({ seat, forfeit }) => forfeit && seat === it));
}

export function viewersOf(trial: Pick<Trial, 'setup'>): Viewer[] {
  return [...seatsOf(trial), null];
}

export function nameOf(viewer: Viewer): string {
  return viewer === null ? 'a spectator' : `seat ${viewer}`;
}
