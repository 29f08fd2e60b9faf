// @ts-check
/** @typedef {readonly string[]} Board The rows from the top, each a string of cells. */

export const COLUMNS = [0, 1, 2, 3, 4, 5, 6];
export const ROWS = 6;
export const EMPTY = '.';
/** By seat. */
export const DISCS = 'XO';

/** @type {Board} */
export const EMPTY_BOARD = Array(ROWS).fill(EMPTY.repeat(COLUMNS.length));

const DIRECTIONS = [
  { down: 0, right: 1 },
  { down: 1, right: 0 },
  { down: 1, right: 1 },
  { down: 1, right: -1 },
];

/** @type {(board: Board, col: number) => number} The row that a disc falls to, or -1 in a full column. */
export const landing = (board, col) => board.findLastIndex((row) => row[col] === EMPTY);

/** @type {(board: Board) => number[]} */
export const openColumns = (board) => COLUMNS.filter((col) => board[0][col] === EMPTY);

/** @type {(board: Board, col: number, seat: number) => Board} */
export function drop(board, col, seat) {
  const row = landing(board, col);
  return board.with(row, board[row].slice(0, col) + DISCS[seat] + board[row].slice(col + 1));
}

/** @type {(board: Board, col: number, seat: number) => boolean} Whether that drop would make four in a row. */
export function wins(board, col, seat) {
  const row = landing(board, col);
  /** @type {(down: number, right: number) => number} */
  const run = (down, right) => {
    let length = 0;
    while (board[row + down * (length + 1)]?.[col + right * (length + 1)] === DISCS[seat]) length++;
    return length;
  };
  return DIRECTIONS.some(({ down, right }) => run(down, right) + run(-down, -right) >= 3);
}

/** @type {(board: Board, seat: number) => number[]} */
export const winningColumns = (board, seat) => openColumns(board).filter((col) => wins(board, col, seat));
