import { MATE } from '../lookahead';

export { MATE };

/** The best play that a search found from a position. */
export interface Line {
  /** To the side to move, in hundredths of a pawn. A mate is `MATE` less its plies. */
  readonly score: number;
  /** In UCI. */
  readonly moves: readonly string[];
}

const LEAST_MATE = MATE / 2;
export const isMate = (score: number): boolean => Math.abs(score) > LEAST_MATE;

/** The score of mating in so many moves, or below 0, of being mated. */
export const mateIn = (moves: number): number => (moves > 0 ? MATE - (2 * moves - 1) : -MATE - 2 * moves);

export const movesToMate = (score: number): number => Math.ceil((MATE - Math.abs(score)) / 2);

/** The line that begins with `move` and goes on as the other side's `rest`. */
export function lineAfter(move: string, rest: Line): Line {
  const delay = isMate(rest.score) ? Math.sign(rest.score) : 0;
  return { score: delay - rest.score, moves: [move, ...rest.moves] };
}

/** The expected score, a draw being a half. The slope is the one that Lichess fitted to its players' games. */
export const chanceOf = (score: number): number =>
  isMate(score) ? Number(score > 0) : Math.round(1e4 / (1 + Math.exp(-0.00368 * score))) / 1e4;
