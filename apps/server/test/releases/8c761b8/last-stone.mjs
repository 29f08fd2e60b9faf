// A plug-in that adds a field of its own to its result.
import { isOneOf, isRecord, refuse } from 'parlor/game-kit';

const TAKES = [1, 2];
const legal = ({ stones, mover }, seat) =>
  seat === mover ? TAKES.filter((take) => take <= stones).map((take) => ({ take })) : [];

export default {
  facts: {
    slug: 'last-stone',
    rules: '1',
    name: 'Last Stone',
    seats: 2,
    genre: 'test',
    description: 'Take stones from a heap.',
    goal: 'Take the last stone.',
    scoring: 'Whoever takes it wins.',
    credit: 'A test fixture.',
    rulesText: 'The heap has five stones. Send {"take": 1} or {"take": 2}.',
    actionGrammar: { type: 'object', properties: { take: { enum: TAKES } }, required: ['take'] },
    deeds: { stones: 'How many stones the seat took.' },
  },
  start: () => ({ stones: 5, mover: 0, taken: [0, 0] }),
  toMove: ({ stones, mover }) => (stones > 0 ? mover : null),
  legal,
  parse: (input) =>
    isRecord(input) && isOneOf(TAKES, input.take)
      ? { ok: true, move: { take: input.take } }
      : refuse('`take` must be 1 or 2.'),
  apply(state, seat, { take }) {
    if (!legal(state, seat).some((move) => move.take === take)) return refuse('You cannot take that now.');
    const taken = state.taken.map((count, each) => (each === seat ? count + take : count));
    const after = { stones: state.stones - take, mover: 1 - seat, taken };
    return { ok: true, state: after, events: [`Seat ${seat} took ${take}.`] };
  },
  result: ({ stones, mover, taken }) =>
    stones > 0 ? null : { winner: 1 - mover, reason: 'last-stone', taken },
  observe: ({ stones }) => ({ stones }),
  hint: ({ stones }, { take }) => `Leaves ${stones - take}.`,
  deeds: ({ end }, seat) => [{ id: 'stones', value: end.taken[seat] }],
};
