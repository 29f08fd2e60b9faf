import { MAX_MOVES } from '@parlor/game-kit';
import { LIMITS } from '@parlor/protocol';
import stall from '../../../test/support/stall-game.cjs';
import { BUILT_IN_GAMES } from '../games/registry';
import { Draft } from './draft';
import { checkLimits } from './match-limits';
import { EMPTY_POSITION } from './position';

const waggleporch = BUILT_IN_GAMES.find(({ facts }) => facts.seats === 1);
const clock = { arenaTime: () => 0 };

/** A running match, as a snapshot from before the limits would give it after `moves` moves. */
async function after(moves, game) {
  const { seats } = game.facts;
  const draft = new Draft(
    { id: 'm', game, terms: { seats }, secret: 's', players: [], position: EMPTY_POSITION },
    clock,
  );
  for (let seat = 0; seat < seats; seat++) await draft.join(seat, {}, { sawDeal: true });
  const position = { ...draft.match.position, version: seats + moves };
  return new Draft({ ...draft.match, position }, clock);
}

async function move(draft, input) {
  expect(await draft.move(0, input)).toBeUndefined();
  checkLimits(draft.match, 0, undefined);
  return draft.match.position.result;
}

test('a solo game takes its last move, and refuses the next', async () => {
  const draft = await after(LIMITS.movesPerMatch - 1, waggleporch);
  expect(await move(draft, { type: 'next-day' })).toBeNull();
  await expect(move(draft, { type: 'next-day' })).rejects.toThrow(
    /had its 10000 moves.*resign, which keeps your score/,
  );
});

test.each([LIMITS.movesPerMatch, 3 * LIMITS.movesPerMatch])(
  'after %d moves it can still be banked',
  async (moves) => {
    expect(await move(await after(moves, waggleporch), { type: 'bank' })).toMatchObject({
      reason: 'banked',
      scores: [0],
    });
  },
);

test.each([
  [LIMITS.movesPerMatch - 2, 'pass', null],
  [LIMITS.movesPerMatch - 1, 'pass', { winner: null, reason: 'move-limit', scores: [1, 0] }],
  [LIMITS.movesPerMatch - 1, 'win', { winner: 0, reason: 'won', scores: [0, 0] }],
  [3 * LIMITS.movesPerMatch, 'pass', { winner: null, reason: 'move-limit', scores: [1, 0] }],
])('after %d moves of two seats, %s gives %j', async (moves, type, result) => {
  expect(await move(await after(moves, stall), { type })).toEqual(result);
});

test("game check holds games to the arena's own limit", () => {
  expect(MAX_MOVES).toBe(LIMITS.movesPerMatch);
});
