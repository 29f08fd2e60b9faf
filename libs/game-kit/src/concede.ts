import {
  refuse,
  type Applied,
  type ForfeitReason,
  type GameEvent,
  type GameModule,
  type Refusal,
  type Result,
  type Seat,
} from './game';
import { seatsUpTo } from './setup';

export interface Conceded<State> extends Applied<State, GameEvent> {
  /** Null if the game goes on. */
  readonly result: Result | null;
  /** Whether the record lists it among the moves, as `{seat, move: null, forfeit: reason}`. */
  readonly recorded: boolean;
}

export interface Concession {
  readonly seat: Seat;
  readonly reason: ForfeitReason;
  /** How many the match has. */
  readonly seats: number;
}

/** The arena stops a match with opponents after this many moves. */
export const MAX_MOVES = 10_000;

/** The result of a match that the arena stops unfinished: a draw, with no chips won and no shared goal met. */
export function stoppedResult(game: GameModule, state: unknown, seats: number, reason: string): Result {
  const all = seatsUpTo(seats);
  const { cooperative, sizeMatters } = game.facts.payoffs ?? {};
  return {
    winner: null,
    reason,
    scores: game.score && all.map((seat) => game.score?.(state, seat) ?? 0),
    ...((cooperative || sizeMatters) && { payoffs: all.map(() => 0) }),
    ...(cooperative && { teams: all.map(() => 'all') }),
  };
}

/** The end of a game that has no `forfeit`. Its other seats share the win, unless they were on the same side. */
export function resultWithoutForfeit(
  game: GameModule,
  state: unknown,
  { seat, reason, seats }: Concession,
): Result {
  const ended = stoppedResult(game, state, seats, reason);
  if (ended.teams) return ended;
  if (seats > 2)
    return { ...ended, payoffs: seatsUpTo(seats).map((it) => (it === seat ? 0 : 1 / (seats - 1))) };
  return { ...ended, winner: seats === 2 ? 1 - seat : null };
}

/** What follows when a seat resigns or runs out of time. */
export function concede<State, Move extends object>(
  game: GameModule<State, Move, object, GameEvent>,
  state: State,
  concession: Concession,
): Conceded<State> | Refusal {
  const { seat, reason, seats } = concession;
  if (game.toMove(state) === null) return refuse('The game is over.');
  const line = `Seat ${seat} ${reason === 'idle' ? 'ran out of time' : 'resigned'}.`;
  if (!game.forfeit) {
    return {
      ok: true,
      state,
      events: [line],
      result: resultWithoutForfeit(game, state, concession),
      recorded: false,
    };
  }
  const applied = game.forfeit(state, seat);
  if (!applied.ok) return applied;
  const own = game.result(applied.state);
  const winner = seats === 2 && !game.facts.payoffs?.cooperative ? 1 - seat : null;
  const result =
    seats > 2 ? own : { ...(own ?? resultWithoutForfeit(game, state, concession)), winner, reason };
  return { ok: true, state: applied.state, events: [line, ...applied.events], result, recorded: true };
}
