// Passes for one seat, with the same bots. Its deal hides nothing.
const passes = require('./slow-bot-game.cjs');

const toMove = (state) => (passes.toMove(state) === null ? null : 0);

module.exports = {
  ...passes,
  facts: { ...passes.facts, slug: 'solo-passes', name: 'Solo passes', seats: 1, scoring: 'A point a pass.' },
  toMove,
  legal: (state) => (toMove(state) === null ? [] : [{ type: 'pass' }]),
  result: (state) => passes.result(state) && { winner: null, reason: 'passed', scores: [state.passes] },
  score: (state) => state.passes,
};
