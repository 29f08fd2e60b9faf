// @ts-check
// Every method is pure: it changes no argument, reads no clock, and draws chance only from the seed.
import { isOneOf, isRecord, quote, Random, refuse } from 'parlor/game-kit';

/** @typedef {{ stones: number, mover: number }} State */
/** @typedef {{ type: 'take', count: number }} Move */
/** @typedef {{ stones: number }} Observation */

const COUNTS = [1, 2, 3];

/** @type {import('parlor/game-kit').Bot<Move, Observation>} */
const greedy = {
  name: 'greedy',
  version: 1,
  choose: ({ observation, legal, random }) =>
    legal.find(({ count }) => count === observation.stones) ?? random.pick(legal),
};

/** @type {import('parlor/game-kit').GameModule<State, Move, Observation>} */
const game = {
  facts: {
    slug: 'my-game',
    // Change this with any rule, once matches are on a ledger.
    rules: '1',
    name: 'My Game',
    seats: 2,
    genre: 'Take-away game',
    description: 'Two players take stones from one pile.',
    goal: 'Take the last stone.',
    scoring: 'There is no score: one seat wins.',
    credit: 'The rules are those of a traditional game.',
    rulesText: `My Game

A pile starts with 15 to 22 stones. Seat 0 moves first. On your turn, take 1, 2 or 3 stones.
Whoever takes the last stone wins.

A move is {"type":"take","count":2}. You see "stones", the number left.`,
    actionGrammar: {
      type: 'object',
      properties: { type: { const: 'take' }, count: { enum: COUNTS } },
      required: ['type', 'count'],
      additionalProperties: false,
    },
  },

  start: (seed) => ({ stones: 15 + new Random(seed, 'pile').below(8), mover: 0 }),

  toMove: ({ stones, mover }) => (stones > 0 ? mover : null),

  legal: ({ stones, mover }, seat) =>
    COUNTS.filter((count) => seat === mover && count <= stones).map((count) => ({ type: 'take', count })),

  // The input is whatever a player sent. A refusal says what to send instead.
  parse(input) {
    if (!isRecord(input) || input.type !== 'take') return refuse('Send {"type":"take","count":1}.');
    if (!isOneOf(COUNTS, input.count)) return refuse(`count must be 1, 2 or 3, not ${quote(input.count)}.`);
    return { ok: true, move: { type: 'take', count: input.count } };
  },

  apply(state, seat, { count }) {
    if (seat !== game.toMove(state)) return refuse('It is not your turn.');
    if (count > state.stones) return refuse(`Take no more than the ${state.stones} left.`);
    const stones = state.stones - count;
    return {
      ok: true,
      state: { stones, mover: 1 - seat },
      events: [`Seat ${seat} takes ${count}, leaving ${stones}.`],
    };
  },

  result: ({ stones, mover }) => (stones > 0 ? null : { winner: 1 - mover, reason: 'last-stone' }),

  // Players get this and never the state. Name each field, so that no secret slips in later.
  observe: ({ stones }) => ({ stones }),

  hint: ({ stones }, { count }) =>
    count === stones ? 'Takes the last stone, and wins.' : `Leaves ${stones - count}.`,

  // Optional: with it, digests and profiles show each player's mistakes. Leaving a multiple of four wins.
  winChances: ({ observation, legal }) =>
    legal.map(({ count }) => Number((observation.stones - count) % 4 === 0)),

  bots: [greedy],
};

export default game;
