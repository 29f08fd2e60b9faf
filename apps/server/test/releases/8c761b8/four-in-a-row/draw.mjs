// @ts-check
import { COLUMNS, EMPTY, ROWS } from './board.mjs';

/** @typedef {import('./index.mjs').Move} Move */
/** @typedef {import('parlor/game-kit').Shape<Move>} Shape */

const CELL = 60;
const WIDTH = COLUMNS.length * CELL;
const HEIGHT = ROWS * CELL;
/** @type {Record<string, import('parlor/game-kit').Color>} */
const FILLS = { [EMPTY]: 'paper', X: '#f28b7d', O: '#f7d154' };

/** @type {(cell: string, row: number, col: number) => Shape[]} A disc has its letter too, so colour is not all. */
function drawCell(cell, row, col) {
  const at = { x: (col + 0.5) * CELL, y: (row + 0.5) * CELL };
  /** @type {Shape} */
  const hole = { type: 'circle', ...at, radius: 24, fill: FILLS[cell] };
  return cell === EMPTY
    ? [hole]
    : [hole, { type: 'text', ...at, text: cell, size: 24, bold: true, fill: '#222' }];
}

/** @type {(move: Move) => Shape} A clear strip over the whole column takes the click. */
const drawTarget = (move) => ({
  type: 'rect',
  x: move.col * CELL,
  y: 0,
  width: CELL,
  height: HEIGHT,
  fill: '#00000000',
  move,
  label: `Drop into column ${move.col}`,
});

/**
 * @param {import('./index.mjs').Observation} observation
 * @param {import('parlor/game-kit').Viewer} _viewer
 * @param {readonly Move[]} legal
 * @returns {import('parlor/game-kit').Scene<Move>}
 */
export const draw = ({ board }, _viewer, legal) => ({
  width: WIDTH,
  height: HEIGHT,
  label: `The rows from the top, with a dot for an empty cell: ${board.join(', ')}`,
  shapes: [
    { type: 'rect', x: 0, y: 0, width: WIDTH, height: HEIGHT, radius: 12, fill: '#2857a4' },
    ...board.flatMap((cells, row) => COLUMNS.flatMap((col) => drawCell(cells[col], row, col))),
    ...legal.map(drawTarget),
  ],
});
