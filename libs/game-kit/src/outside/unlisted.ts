// A game that raises on a seat's own text. To void the match would let a losing seat escape, and to refuse every such
// move would make a seat lose for a broken game. So other moves are tried, and show which it is.
import { EngineFault } from '../engine-fault';
import { keyOf } from '../move-key';
import type { OutsideState } from './state';

/** Each that is made, or that raises, costs a replay. */
const MOST_LISTED = 50;
const MOST_RAISED = 10;
const MOST_GUESSES = 1000;

export const FAILED_ON_MOVE =
  "The game's code failed on that move, so nothing has changed. It takes other moves: send a different one.";

/** Moves that a game might take where it lists none, the likeliest first. They are only tried, and never shown. */
export type Guesses = (observation: object) => Iterable<object>;

/** Makes a move from the position in question, and says whether the game took it. */
type Attempt = (move: object) => Promise<boolean>;

export const isRaised = (error: unknown): error is EngineFault =>
  error instanceof EngineFault && error.cause === 'raised';

async function takesAll(listed: readonly object[], attempt: Attempt): Promise<boolean> {
  let taken = false;
  for (const move of listed.slice(0, MOST_LISTED)) taken = (await attempt(move)) || taken;
  return taken;
}

async function takesAny(guesses: Iterable<object>, attempt: Attempt): Promise<boolean> {
  const tried = new Set<string>();
  let raised = 0;
  for (const move of guesses) {
    if (tried.size === tried.add(keyOf(move)).size) continue;
    try {
      if (await attempt(move)) return true;
    } catch (error) {
      if (!isRaised(error) || ++raised === MOST_RAISED) throw error;
    }
    if (tried.size === MOST_GUESSES) break;
  }
  return false;
}

/** Whether a seat has a move that works. It throws if one that is listed does not. */
export function canPlayOn(
  { position, steps }: OutsideState,
  seat: number,
  guesses: Guesses | undefined,
  attempt: Attempt,
): Promise<boolean> {
  const listed = position.legal[seat] ?? [];
  if (listed.length > 0) return takesAll(listed, attempt);
  function* likely(): Generator<object> {
    yield* steps.slice(-MOST_LISTED).flatMap(({ move }) => move ?? []);
    yield* guesses?.(position.observations[seat] as object) ?? [];
  }
  return takesAny(likely(), attempt);
}
