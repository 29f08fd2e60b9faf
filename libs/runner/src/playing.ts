// The one way in which players are played from this process: in a game, a duel or a league, at any arena.
import {
  type ChooseMove,
  type IndexedGame,
  type Parlor,
  ParlorError,
  type PlayOptions,
  type View,
} from '@parlor/client';
import type { StatelessStart } from '@parlor/protocol';
import pLimit from 'p-limit';
import type { Availability } from './availability';
import { type Books, isAnswer } from './books';
import { Budget, BudgetSpent, type SharedBudget } from './budget';
import { endpointFault, Failure } from './failure';
import { WriteFailure } from './files';
import { DEFAULTS } from './options';
import { type Gate, type Memory, type MoveChooser, type Player, seatKey } from './player';
import { type Prepared, Runner } from './runner';

export interface PlayingOptions {
  /** Its signal interrupts everything at once. */
  readonly parlor: Parlor;
  /** By their keys in the books. */
  readonly players: ReadonlyMap<string, Player>;
  readonly books: Books;
  readonly budget: number | undefined;
  readonly shared?: SharedBudget | undefined;
  readonly memory: Memory;
  /** The most requests at once to an endpoint whose players set no `concurrency`. */
  readonly concurrency?: number;
}

/** Plays a seat or a side to its end, as the client's `play` methods do. */
export type Play = (
  choose: ChooseMove,
  options: PlayOptions & {
    readonly stop: AbortSignal;
    readonly onGameOver: (last: View) => void;
    readonly onSeatLost: (asked: View) => void;
  },
) => Promise<unknown>;

/** Why a turn is called off when another machine has taken its seat. It is nobody's failure. */
export class SeatLost extends Error {}

/** For a player that the others can play on without. */
export interface Apart {
  readonly availability: Availability;
  onFailure(error: Failure | ParlorError): void;
}

/** A model's endpoint passes each request through the gate. Any other player's request is its whole answer. */
const gated = (chooser: MoveChooser, gate: Gate): MoveChooser => ({
  ...chooser,
  answer: (view, refusal, signal, report) =>
    gate(async () => {
      signal.throwIfAborted();
      return chooser.answer(view, refusal, signal, report);
    }),
});

export class Playing {
  /** Set once the budget has stopped play. */
  budgetSpent: BudgetSpent | undefined;
  /** Gently: an answer that has been paid for is still played. */
  private readonly ending = new AbortController();
  private readonly budget: Budget;
  private readonly endpoints = new Map<unknown, Gate>();
  private readonly runners = new Map<string, Runner>();
  private readonly playing = new Map<string, { readonly stop: AbortSignal; readonly apart?: Apart }>();
  private broken: { error: unknown } | undefined;

  constructor(private readonly options: PlayingOptions) {
    this.budget = new Budget(options.books, options.budget, options.shared);
  }

  get stopped(): AbortSignal {
    return this.ending.signal;
  }

  stop(): void {
    this.ending.abort();
  }

  /** Stops everyone, for trouble that is no one player's, such as a full disk or Ctrl-C. */
  readonly abandon = (error: unknown): void => {
    if (error instanceof BudgetSpent) this.budgetSpent ??= error;
    else if (!this.stopped.aborted || error !== this.stopped.reason) this.broken ??= { error };
    this.stop();
  };

  /** Waits until all have let go, and then throws what abandoned them, if anything but the budget did. */
  async together(work: readonly Promise<unknown>[]): Promise<void> {
    await Promise.all(work.map((each) => each.catch(this.abandon)));
    if (this.broken) throw this.broken.error;
  }

  /** Gets a player ready for these games. It costs nothing, and finds a player that cannot play them. */
  async prepare(key: string, games: readonly IndexedGame[]): Promise<void> {
    const { parlor, books, memory } = this.options;
    const player = this.playerAt(key);
    const gate = this.gateOf(key);
    const bySlug = new Map<string, Prepared>();
    for (const game of games) {
      const { slug, openMoves } = game;
      const grammar = async (): Promise<Record<string, unknown>> =>
        (await parlor.request<StatelessStart>('GET', `/api/games/${slug}/init`)).spec.actionGrammar;
      const start = await player.prepare({ game, rules: await parlor.rules(slug), grammar, memory, gate });
      bySlug.set(slug, { openMoves, newChooser: player.kind === 'run' ? () => gated(start(), gate) : start });
    }
    const recorder = books.recorder(key, player.price);
    const log: typeof recorder.log = (entry) => {
      recorder.log(entry);
      const { stop, apart } = this.playing.get(key) ?? {};
      if (entry.type !== 'call' || entry.outcome === 'interrupted' || stop?.aborted) return;
      if (isAnswer(entry)) apart?.availability.answered();
      else
        void apart?.availability.set(true, entry.url === undefined ? undefined : endpointFault(entry.status));
    };
    const settings = { ...player, name: player.introduction.name };
    this.runners.set(key, new Runner(settings, bySlug, { ...recorder, log }));
  }

  /** Plays for a prepared player. Unless it is `apart`, its failure stops everyone. */
  async play(key: string, play: Play, apart?: Apart): Promise<void> {
    const { parlor, books } = this.options;
    const runner = this.runners.get(key) as Runner;
    const failed = new AbortController();
    const stop = AbortSignal.any([this.stopped, failed.signal]);
    this.playing.set(key, { stop, apart });
    const fail = (error: unknown): void => {
      if (stop.aborted && error === stop.reason) return;
      const isShared = error instanceof BudgetSpent || error instanceof WriteFailure;
      const isOwn = error instanceof ParlorError || (error instanceof Failure && !isShared);
      if (!apart || !isOwn || parlor.signal?.aborted) this.abandon(error);
      else if (!failed.signal.aborted) {
        failed.abort();
        apart.onFailure(error);
      }
    };
    // Nothing is paid for a person's answer, so nobody waits for it.
    const isPerson = this.playerAt(key).kind === 'human';
    const choose: ChooseMove = (view, turn) =>
      runner
        .choose(view, isPerson ? { ...turn, signal: AbortSignal.any([turn.signal, stop]) } : turn)
        .catch((error: unknown) => {
          if (turn.signal.reason instanceof SeatLost) throw error;
          fail(error);
          throw stop.reason;
        });
    const onGameOver = (last: View): void => {
      runner.leave(last);
      books.forgetSeat(seatKey(last));
    };
    await play(choose, { maxRefusals: Infinity, stop, onGameOver, onSeatLost: runner.drop }).catch(fail);
  }

  async close(): Promise<void> {
    await Promise.all([...this.runners.values()].map((runner) => runner.close()));
    await Promise.all([...this.options.players.values()].map(async (player) => player.close?.()));
  }

  private playerAt(key: string): Player {
    return this.options.players.get(key) as Player;
  }

  /** A turn at the endpoint comes first, so that money is held only for a request that can go. */
  private gateOf(key: string): Gate {
    const player = this.playerAt(key);
    const [inTurn, paid] = [this.endpointOf(player), this.budget.gate(key, player)];
    return <Reply>(send: () => Promise<Reply>) => {
      const { stop, apart } = this.playing.get(key) ?? {};
      const unlessStopped = (go: () => Promise<Reply>): Promise<Reply> =>
        stop?.aborted ? Promise.reject(stop.reason as Error) : go();
      const request = (): Promise<Reply> =>
        inTurn(() => unlessStopped(() => paid(() => unlessStopped(send))));
      return apart ? apart.availability.watch(request) : request();
    };
  }

  /** All models of one endpoint share the lowest of their limits. */
  private endpointOf({ kind, identity }: Player): Gate {
    if (kind !== 'model') return (send) => send();
    const { players, concurrency = DEFAULTS.concurrency } = this.options;
    const limits = [...players.values()].flatMap((other) =>
      other.identity === identity ? (other.concurrency ?? []) : [],
    );
    const gate =
      this.endpoints.get(identity) ?? pLimit(limits.length > 0 ? Math.min(...limits) : concurrency);
    this.endpoints.set(identity, gate);
    return gate;
  }
}
