// A game of one move each, whose odds the test chooses.
module.exports = {
  facts: {
    slug: 'higher',
    rules: '1',
    name: 'Higher',
    seats: 2,
    genre: 'test',
    description: 'Name a number, to which chance adds up to 99.',
    goal: 'Have the higher sum.',
    scoring: 'A win.',
    credit: 'A test fixture.',
    rulesText: 'Send a number, as {"n": 0}.',
    actionGrammar: { type: 'object' },
  },
  start: (seed) => ({
    draws: [0, 8].map((from) => parseInt(seed.slice(from, from + 8), 16) / 2 ** 32),
    sums: [],
  }),
  deal: (seed) => ({ draws: module.exports.start(seed).draws }),
  toMove: ({ sums }) => (sums.length < 2 ? sums.length : null),
  legal: ({ sums }, seat) => (sums.length === seat ? [0, 50, 90, 91, 99, 180].map((n) => ({ n })) : []),
  parse: ({ n }) => ({ ok: true, move: { n } }),
  apply: (state, seat, { n }) => ({
    ok: true,
    state: { ...state, sums: [...state.sums, n + 100 * state.draws[seat]] },
    events: [],
  }),
  result: ({ sums: [one, other] }) =>
    other === undefined ? null : { winner: +(other > one), reason: 'higher' },
  observe: () => ({}),
  hint: () => 'Names it.',
};
