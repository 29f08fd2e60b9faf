// @ts-check
import { drop, winningColumns, wins } from './board.mjs';

/** @type {import('parlor/game-kit').Judge<import('./index.mjs').Move, import('./index.mjs').Observation>} */
export const judge = {
  name: 'Four spotter',
  version: '1',
  depth: 'looks one move ahead for each seat',
  unit: 'fours missed or allowed',
  serious: 1,
  partial: true,
  kinds: { 'missed-four': 'missed a four', 'allowed-four': 'allowed a four' },
  value({ seat, observation: { board }, legal }, played) {
    if (wins(board, played.col, seat)) return { loss: 0 };
    const winner = legal.find(({ col }) => wins(board, col, seat));
    if (winner) return { loss: 1, kind: 'missed-four', better: winner };
    const safe = legal.filter(({ col }) => winningColumns(drop(board, col, seat), 1 - seat).length === 0);
    if (safe.length === 0 || safe.some(({ col }) => col === played.col)) return { loss: 0 };
    return { loss: 1, kind: 'allowed-four', better: safe[0] };
  },
};
