// One match of an environment, with the versions, logs and results that the arena would give it.
import {
  advanceProgress,
  type Applied,
  askingFor,
  assistedMoves,
  type GameEvent,
  outcomeOf,
  type Progress,
  readLog,
  type Result,
  type Seat,
  startProgress,
  stoppedResult,
  waitingOn,
} from '@parlor/game-kit';
import { ENGINE_FAULT, MOVE_LIMIT } from '@parlor/protocol';
import type { Terms } from './terms';

/** The parts of a view that change. */
export interface Sight {
  readonly frame: {
    readonly game: string;
    readonly status: 'playing' | 'over';
    readonly version: number;
    readonly seat: Seat;
    readonly toMove: Seat | null;
    readonly result: Result | null;
  };
  readonly log: readonly string[];
  readonly observation: object;
  readonly legal: readonly object[];
}

export class Episode {
  result: Result | null = null;
  /** Why it was ended from outside: its limit of moves, or a fault of the game's code. */
  truncated = false;
  fault: string | undefined;
  private progress: Progress;
  private moves = 0;
  /** By seat, the sum of the rewards that have been handed out. */
  private readonly paid: number[];

  constructor(
    private readonly terms: Terms,
    private readonly id: string,
    public state: unknown,
  ) {
    const { seats } = terms.setup;
    // At an arena, each seat's joining is a version.
    this.progress = startProgress(terms.game, state, { seats, version: seats, now: 0 });
    this.result = terms.game.result(state);
    this.paid = Array<number>(seats).fill(0);
  }

  get movers(): readonly Seat[] {
    return this.result ? [] : waitingOn(this.progress.turn);
  }

  /** `concession` is there if the seat resigned, with the result if that ends the match. */
  advance(
    seat: Seat,
    { state, events }: Applied<unknown, GameEvent>,
    concession?: { result: Result | null },
  ): void {
    const { game, setup, maxMoves } = this.terms;
    this.state = state;
    this.result = concession ? concession.result : game.result(state);
    if (!concession && ++this.moves >= maxMoves && !this.result) {
      this.result = stoppedResult(game, state, setup.seats, MOVE_LIMIT);
      this.truncated = true;
    }
    const step = { seat, conceded: concession !== undefined, state, events, ended: this.result !== null };
    this.progress = advanceProgress(game, this.progress, step, 0);
  }

  /** The game's own code failed, which is nobody's loss. */
  abandon(fault: string): void {
    this.result = { winner: null, reason: ENGINE_FAULT };
    this.truncated = true;
    this.fault = fault;
  }

  /**
   * By seat, what has fallen due since the last call, on whoever's move. Over a match, a seat's add up to its payoff.
   * Where that is a running score, as in poker or a solo game, they come as it changes.
   */
  takeRewards(): number[] {
    const { game, setup } = this.terms;
    const { result, state, paid } = this;
    const isRunning = setup.seats === 1 ? !game.facts.payoffs : game.facts.payoffs?.sizeMatters;
    return paid.map((before, seat) => {
      if (this.fault !== undefined) return 0;
      if (result) paid[seat] = outcomeOf(result, seat, setup.seats).payoff;
      else if (isRunning && game.score) paid[seat] = game.score(state, seat);
      return (paid[seat] ?? 0) - before;
    });
  }

  sight(seat: Seat): Sight {
    const { game, assist } = this.terms;
    const { state, result, progress } = this;
    const asking = askingFor(progress.turn, seat);
    const toMove = result ? null : asking.toMove;
    const observation = game.observe(state, seat);
    const status = result ? 'over' : 'playing';
    return {
      frame: { game: this.id, status, version: asking.version, seat, toMove, result },
      log: readLog(progress.log, seat),
      observation,
      legal: toMove === seat ? assistedMoves(game, state, seat, assist, observation) : [],
    };
  }
}
