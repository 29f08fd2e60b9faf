// One move: seat 0 takes the whole prize, or half of it.
import { refuse } from 'parlor/game-kit';

const MOVES = [{ share: 1 }, { share: 0.5 }];
const parse = (input) => {
  const move = MOVES.find(({ share }) => share === input?.share);
  return move ? { ok: true, move } : refuse('`share` must be 1 or 0.5.');
};

export default {
  facts: {
    slug: 'share',
    rules: '1',
    name: 'Share',
    seats: 2,
    genre: 'test',
    description: 'Share a prize.',
    goal: 'Get the most.',
    scoring: 'Each has its share.',
    credit: 'A test fixture.',
    rulesText: 'Send {"share": 1} or {"share": 0.5}.',
    actionGrammar: { type: 'object', properties: { share: { enum: [1, 0.5] } }, required: ['share'] },
    deeds: {},
  },
  start: () => ({ share: null }),
  toMove: ({ share }) => (share === null ? 0 : null),
  legal: ({ share }, seat) => (share === null && seat === 0 ? MOVES : []),
  parse,
  apply: (_state, _seat, { share }) => ({ ok: true, state: { share }, events: [] }),
  result: ({ share }) =>
    share === null ? null : { winner: share === 1 ? 0 : null, reason: 'shared', payoffs: [share, 1 - share] },
  observe: ({ share }) => ({ share }),
  hint: () => 'Ends the game.',
  deeds: () => [],
};
