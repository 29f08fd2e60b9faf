// @ts-check
import { isOneOf, isRecord, quote, refuse } from 'parlor/game-kit';
import { COLUMNS, DISCS, drop, EMPTY_BOARD, openColumns, winningColumns, wins } from './board.mjs';
import { draw } from './draw.mjs';
import { facts } from './facts.mjs';
import { judge } from './judge.mjs';
import { minimax } from './minimax.mjs';

/** @typedef {import('./board.mjs').Board} Board */
/** @typedef {{ board: Board, mover: number, winner: number | null }} State */
/** @typedef {{ type: 'drop', col: number }} Move */
/** @typedef {{ board: Board, disc: string | null }} Observation */

/** @type {import('parlor/game-kit').GameModule<State, Move, Observation>} */
const game = {
  facts,
  bots: [minimax],
  draw,
  judge,
  beforeDeal: { board: EMPTY_BOARD, disc: null },

  start: () => ({ board: EMPTY_BOARD, mover: 0, winner: null }),

  toMove: (state) => (game.result(state) ? null : state.mover),

  legal: (state, seat) =>
    seat === game.toMove(state) ? openColumns(state.board).map((col) => ({ type: 'drop', col })) : [],

  parse(input) {
    if (!isRecord(input) || input.type !== 'drop') return refuse('Send {"type":"drop","col":0-6}.');
    if (!isOneOf(COLUMNS, input.col)) return refuse(`col must be from 0 to 6, not ${quote(input.col)}.`);
    return { ok: true, move: { type: 'drop', col: input.col } };
  },

  apply(state, seat, { col }) {
    if (game.result(state)) return refuse('The game is over.');
    if (seat !== state.mover) return refuse('It is not your turn.');
    const open = openColumns(state.board);
    if (!open.includes(col)) return refuse(`Column ${col} is full. Choose from ${open.join(', ')}.`);
    const won = wins(state.board, col, seat);
    return {
      ok: true,
      state: { board: drop(state.board, col, seat), mover: 1 - seat, winner: won ? seat : null },
      events: [`${DISCS[seat]} drops into column ${col}${won ? ' and makes four in a row' : ''}.`],
    };
  },

  result({ board, winner }) {
    if (winner !== null) return { winner, reason: 'four-in-a-row' };
    return openColumns(board).length === 0 ? { winner: null, reason: 'draw' } : null;
  },

  observe: ({ board }, viewer) => ({ board, disc: viewer === null ? null : DISCS[viewer] }),

  hint({ board }, { col }, seat) {
    if (wins(board, col, seat)) return 'Makes four in a row, and wins.';
    const threats = winningColumns(drop(board, col, seat), 1 - seat);
    if (threats.length > 0) return `Lets your opponent win in column ${threats.join(' or ')}.`;
    return wins(board, col, 1 - seat) ? "Blocks your opponent's four." : `Drops into column ${col}.`;
  },

  critique({ steps }, seat, cite = (words) => words) {
    const missed = [...steps].findIndex(
      ({ seat: mover, before, after }) =>
        mover === seat && after.winner === null && winningColumns(before.board, seat).length > 0,
    );
    if (missed < 0) return 'Missed no chance to win on the spot.';
    return `Could have won on ${cite(`move ${missed + 1}`, ({ number }) => number === missed + 1)}.`;
  },

  deeds: ({ end, result }, seat) => [
    { id: 'points', value: result.winner === null ? 1 : 2 * Number(result.winner === seat) },
    { id: 'discs', value: [...end.board.join('')].filter((cell) => cell === DISCS[seat]).length },
    { id: 'made-four', value: end.winner === seat },
  ],
};

export default game;
