// All that makes or advances a state. Making the whole GameModule asynchronous was rejected, since it would slow
// every bot and every reader for the sake of these few calls.
import { askBot } from './bots';
import { concede, type Conceded, type Concession } from './concede';
import type { Applied, Bot, GameEvent, GameModule, Parsed, Refusal, Seat, Setup } from './game';
import type { Random } from './random';
import { applyInput, type RecordedMove, startOf } from './replay';

/** A game in this process answers at once, so a loop over many moves need not wait for each. */
export type Awaitable<T> = T | Promise<T>;

/** Its `move` is the one to record, and its events include private ones. */
export type Made = Omit<Applied<unknown, GameEvent>, 'move'> & Parsed<object>;

/** An outside game's may throw an EngineFault. No call changes a state, so an earlier one can be played on again. */
export interface Engine {
  start(seed: string, setup?: Setup): Awaitable<unknown>;
  /** Parses unchecked input and makes the move. */
  step(state: unknown, seat: Seat, input: unknown): Awaitable<Made | Refusal>;
  concede(state: unknown, concession: Concession): Awaitable<Conceded<unknown> | Refusal>;
  /** A house bot's move. */
  choose(state: unknown, seat: Seat, bot: Bot, random: Random): Awaitable<object>;
  /**
   * Plays a whole match in one call, and gives rules that walk that match synchronously, for `playthrough`,
   * `replayRecord` and the like. They refuse the first move that was not legal.
   */
  replay(seed: string, setup: Setup, moves: readonly RecordedMove[]): Awaitable<GameModule>;
  /** Throws an EngineFault unless the same seed and moves lead to this very state again. */
  confirm(state: unknown): Awaitable<void>;
}

export type WithEngine = GameModule & { readonly engine: Engine };

/** The engine of any game, whether its rules run here or in another process. */
export function engineOf(game: GameModule): Engine {
  if (game.outside) return (game as WithEngine).engine;
  return {
    start: (seed, setup) => startOf(game, seed, setup),
    step: (state, seat, input) => applyInput(game, state, seat, input),
    concede: (state, concession) => concede(game, state, concession),
    choose: (state, seat, bot, random) => askBot(game, state, seat, bot, random),
    replay: () => game,
    confirm: () => undefined,
  };
}
