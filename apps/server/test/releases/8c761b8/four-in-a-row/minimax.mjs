// @ts-check
import { drop, landing, openColumns, winningColumns, wins } from './board.mjs';

/** @typedef {import('./board.mjs').Board} Board */

/** Moves looked ahead, the bot's own among them. */
const DEPTH = 5;
const WIN = 1000;
/** The middle first, since good moves tried early cut off more of the search. */
const ORDER = [3, 2, 4, 1, 5, 0, 6];
/** How many lines of four pass through each cell. */
const LINES_THROUGH = [
  [3, 4, 5, 7, 5, 4, 3],
  [4, 6, 8, 10, 8, 6, 4],
  [5, 8, 11, 13, 11, 8, 5],
  [5, 8, 11, 13, 11, 8, 5],
  [4, 6, 8, 10, 8, 6, 4],
  [3, 4, 5, 7, 5, 4, 3],
];

/**
 * What a drop is worth to the seat that makes it, by minimax with alpha-beta pruning: the lines that its
 * discs gain from here on, less the opponent's. The figure is exact between `low` and `high`.
 * @type {(board: Board, col: number, seat: number, depth: number, low: number, high: number) => number}
 */
function worth(board, col, seat, depth, low, high) {
  // A sooner win is worth more, by more than any discs could make up.
  if (wins(board, col, seat)) return WIN * depth;
  const gain = LINES_THROUGH[landing(board, col)][col];
  if (depth === 1) return gain;
  const next = drop(board, col, seat);
  const open = openColumns(next);
  if (open.length === 0) return gain;
  if (winningColumns(next, 1 - seat).length > 0) return gain - WIN * (depth - 1);

  let reply = gain - high;
  for (const other of ORDER.filter((it) => open.includes(it))) {
    reply = Math.max(reply, worth(next, other, 1 - seat, depth - 1, reply, gain - low));
    if (reply >= gain - low) break;
  }
  return gain - reply;
}

/** @type {import('parlor/game-kit').Bot<import('./index.mjs').Move, import('./index.mjs').Observation>} */
export const minimax = {
  name: 'minimax',
  version: 1,
  costly: true,
  choose({ seat, observation: { board }, legal, random }) {
    const values = legal.map(({ col }) => worth(board, col, seat, DEPTH, -Infinity, Infinity));
    const best = Math.max(...values);
    return random.pick(legal.filter((_, index) => values[index] === best));
  },
};
