// All that makes or advances a state. Making the whole GameModule asynchronous was rejected, since it would slow
// every bot and every reader for the sake of these few calls.
import { askBot } from './bots';
import { concede, type Conceded, type Concession } from './concede';
import type { Applied, Bot, GameEvent, GameModule, Parsed, Refusal, Seat, Setup, Step } from './game';
import { linesFor } from './log';
import { Random } from './random';
import { applyInput, type RecordedMove, ReplayError, startOf } from './replay';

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

/** As `selfPlay`, for any game: bots, one a seat, play on from `start` until the end or the caller stops reading. */
export async function* botsPlay(
  game: GameModule,
  start: unknown,
  seed: string,
  bots: readonly Bot[],
): AsyncGenerator<Step> {
  const [engine, random] = [engineOf(game), new Random(seed, 'self-play')];
  let before = start;
  for (let seat = game.toMove(before); seat !== null; seat = game.toMove(before)) {
    const bot = bots[seat];
    if (!bot) throw new RangeError(`No bot was given for seat ${seat}.`);
    const chosen = await engine.choose(before, seat, bot, random);
    const made = await engine.step(before, seat, chosen);
    if (!made.ok) throw new ReplayError(`Seat ${seat} cannot play ${JSON.stringify(chosen)}: ${made.reason}`);
    yield { seat, move: made.move, before, after: made.state, events: linesFor(made.events, null) };
    before = made.state;
  }
}
