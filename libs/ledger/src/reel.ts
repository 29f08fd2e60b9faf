import {
  type GameModule,
  lineOf,
  linesFor,
  type RecordedStep,
  recordedStep,
  sceneOf,
  seatsUpTo,
  type Viewer,
} from '@parlor/game-kit';
import type { Frame, MatchRecord, RecordedMove } from '@parlor/protocol';
import { recordedSetup } from './record-setup';

const CHECKPOINT_MOVES = 100;

/** Whose eyes a frame is seen through, and whether it has the game's own drawing. */
export interface Sight {
  readonly viewer: Viewer | 'all';
  readonly drawn: boolean;
}

/** One position of a match, which gives its frame for any eyes. */
export type Still = (sight: Sight) => Frame;

/** A match's moves, with a position kept every so often, so that a late page costs no more than an early one. */
export class Reel {
  private readonly checkpoints: unknown[];
  readonly seats: number;

  constructor(
    private readonly game: GameModule,
    record: Pick<MatchRecord, 'seed' | 'players' | 'options'>,
    private readonly moves: readonly RecordedMove[],
  ) {
    this.seats = record.players.length;
    this.checkpoints = [game.start(record.seed, recordedSetup(game.facts, record))];
  }

  /** Frames `from` to `to`, both included. */
  frames(from: number, to: number, sight: Sight): Frame[] {
    return Array.from(this.stills(from, to), (still) => still(sight));
  }

  *stills(from: number, to: number): Generator<Still> {
    const { game, checkpoints } = this;
    // A frame tells of the move before it, so start at least one move early.
    const nearest = Math.min(checkpoints.length - 1, Math.floor(Math.max(0, from - 1) / CHECKPOINT_MOVES));
    let [state, number] = [checkpoints[nearest], nearest * CHECKPOINT_MOVES];
    if (from === 0) yield this.still(0, state, () => null);
    for (const recorded of this.moves.slice(number, to)) {
      const step = recordedStep(game, state, recorded, this.seats);
      state = step.after;
      if (++number % CHECKPOINT_MOVES === 0) checkpoints[number / CHECKPOINT_MOVES] = state;
      if (number >= from) yield this.still(number, state, this.played(recorded, step));
    }
  }

  private played(
    { position: _packed, ...recorded }: RecordedMove,
    step: RecordedStep,
  ): (viewer: Sight['viewer']) => Frame['played'] {
    const { seat, move, before, allEvents } = step;
    const hint = move ? this.game.hint(this.game.observe(before, seat), move, seat) : '';
    return (viewer) => ({
      ...recorded,
      hint,
      note: recorded.note ?? null,
      events: viewer === 'all' ? allEvents.map(lineOf) : linesFor(allEvents, viewer),
    });
  }

  private still(number: number, state: unknown, played: (viewer: Sight['viewer']) => Frame['played']): Still {
    const { game } = this;
    const ended = number === this.moves.length;
    const observed = new Map<Viewer, object>();
    const observe = (viewer: Viewer): object => {
      const observation = observed.get(viewer) ?? game.observe(state, viewer);
      observed.set(viewer, observation);
      return observation;
    };
    return ({ viewer, drawn }) => {
      const drawnFor = viewer === 'all' ? null : viewer;
      const scene = drawn && sceneOf(game, observe(drawnFor), drawnFor, []);
      return {
        number,
        played: played(viewer),
        toMove: ended ? null : game.toMove(state),
        ...(game.movers && { movers: ended ? [] : game.movers(state) }),
        observations: (viewer === 'all' ? seatsUpTo(this.seats) : [viewer]).map((it) => ({ ...observe(it) })),
        ...(scene && { scene: { ...scene } }),
      };
    };
  }
}
