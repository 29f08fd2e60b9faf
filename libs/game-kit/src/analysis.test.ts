import { dice, nim, tricks } from '../test/toy-games';
import { analysisOf, judgeMatch, jumpAt } from './analysis';
import { botsOf } from './bots';
import { playthrough, selfPlay } from './replay';

const resigned = { winner: 0, reason: 'resigned' };
const matchOf = (game, takes) =>
  playthrough(
    game,
    'seed',
    takes.map((take, index) => ({ seat: index % 2, move: { take } })),
    resigned,
  );
const judgedBy = (winChances) => ({ ...nim(60), winChances });
const noisy = judgedBy(({ legal, random }) => legal.map(() => 0.43 + random.below(15) / 100));
const analyse = async (...match) => analysisOf(await judgeMatch(...match));
const ONES = Array(50).fill(1);

test("the curve is seat 0's chance, and only moves that threw a win away are costly", async () => {
  const game = nim(9);
  expect(await analyse(game, matchOf(game, [2, 1, 2, 1, 3]), 'seed')).toEqual({
    curve: [0, 1, 1, 1, 1].map((chance, index) => ({ move: index + 1, seat: index % 2, chance })),
    costliest: [
      [
        {
          move: 1,
          played: { take: 2 },
          better: { take: 1 },
          chanceAfterPlayed: 0,
          chanceAfterBetter: 1,
          playedHint: 'Leaves 7.',
          betterHint: 'Leaves 8.',
        },
      ],
      [
        {
          move: 2,
          played: { take: 1 },
          better: { take: 3 },
          chanceAfterPlayed: 0,
          chanceAfterBetter: 1,
          playedHint: 'Leaves 6.',
          betterHint: 'Leaves 4.',
        },
      ],
    ],
  });
});

test("keeps each seat's three costliest, the worst first", async () => {
  const game = judgedBy(({ observation }) => [observation.sticks / 100, 0.9, 0]);
  const { costliest } = await analyse(game, matchOf(game, ONES.slice(0, 10)), 'seed');
  expect(costliest.map((moves) => moves.map(({ move }) => move))).toEqual([
    [9, 7, 5],
    [10, 8, 6],
  ]);
});

test('a small difference is not costly', async () => {
  const game = judgedBy(() => [0.5, 0.59, 0]);
  expect((await analyse(game, matchOf(game, [1, 1]), 'seed')).costliest).toEqual([[], []]);
});

test('a large difference is not costly unless a second look agrees', async () => {
  const winChances = jest.fn().mockReturnValueOnce([0.3, 0.7, 0.3]).mockReturnValueOnce([0.4, 0.4, 0.7]);
  const game = judgedBy(winChances);
  expect((await analyse(game, matchOf(game, [1]), 'seed')).costliest).toEqual([[], []]);
});

test('depends on the seed alone, whole or in slices', async () => {
  const match = matchOf(noisy, ONES);
  const whole = await analyse(noisy, match, 'seed');
  const [first, second] = await judgeMatch(noisy, match, 'seed');
  expect(analysisOf([first, second, ...(await judgeMatch(noisy, match, 'seed', { from: 3 }))])).toEqual(
    whole,
  );
  expect(await analyse(noisy, match, 'other')).not.toEqual(whole);
});

test('a judge gets what the mover could see, and not the seed', async () => {
  const game = { ...tricks, winChances: jest.fn(({ legal }) => legal.map(() => 0.5)) };
  const steps = [...selfPlay(game, 'the-deal', botsOf(game))];
  await analyse(game, playthrough(game, 'the-deal', steps, resigned), 'the-deal');
  const decisions = game.winChances.mock.calls.flat();
  expect(decisions.map((it) => it.observation)).toEqual(steps.map((it) => game.observe(it.before, it.seat)));
  expect(JSON.stringify(decisions)).not.toContain('the-deal');
});

test('a match with no moves has an empty analysis', async () => {
  expect(await analyse(noisy, matchOf(noisy, []), 'seed')).toEqual({ curve: [], costliest: [[], []] });
});

test('a game with no judge has no judgements', async () => {
  const game = judgedBy(undefined);
  expect(await judgeMatch(game, matchOf(game, [1]), 'seed')).toEqual([]);
});

test('a match that has not two seats has losses, and no curve', async () => {
  const game = { ...dice, winChances: ({ legal }) => legal.map(({ roll }) => (roll === 1 ? 0.25 : 0.75)) };
  const judgements = await judgeMatch(
    game,
    playthrough(game, 'seed', [{ seat: 0, move: { roll: 1 } }], resigned),
    'seed',
  );
  expect(judgements).toMatchObject([{ loss: 50, mistake: { serious: true } }]);
  expect(analysisOf(judgements, 1)).toMatchObject({ curve: [], costliest: [[{ move: 1 }]] });
});

describe('a judge given in place of the game’s own', () => {
  const game = nim(60);
  const judging = (value, more = {}) =>
    judgeMatch(game, matchOf(game, [1, 2, 3, 1]), 'seed', { judge: { serious: 2, value, ...more } });

  test('may answer later, and names mistakes that are not serious', async () => {
    const better = { take: 1 };
    const values = { 1: null, 2: { loss: 1, better, kind: 'greed', phase: 'early' }, 3: { loss: 2, better } };
    expect(await judging(async (_, { take }) => values[take])).toMatchObject([
      { move: 1, seat: 0, loss: null },
      { loss: 1, phase: 'early', mistake: { serious: false, kind: 'greed', betterHint: 'Leaves 58.' } },
      { loss: 2, chance: null, costly: null, mistake: { serious: true, kind: null, played: { take: 3 } } },
      { move: 4, seat: 1, loss: null },
    ]);
  });

  test.each([
    [undefined, ['', '', '', '']],
    [2, ['23', '31', '1', '']],
  ])('with a hindsight of %s sees so many later moves', async (hindsight, sequels) => {
    const value = jest.fn(() => null);
    await judging(value, { hindsight });
    expect(value.mock.calls.map(([, , sequel]) => sequel.map(({ take }) => take).join(''))).toEqual(sequels);
  });
});

test('a jump in the curve is explained, unless the move itself accounts for it', () => {
  const previous = { chance: 0.53 };
  expect(jumpAt({ chance: 0, loss: 2 }, previous)).toMatch(
    /^Seat 0's chance goes from 53% to 0% here, less through this move/,
  );
  expect(jumpAt({ chance: 0, loss: 50 }, previous)).toBeUndefined();
  expect(jumpAt({ chance: 0.4, loss: 0 }, previous)).toBeUndefined();
  expect(jumpAt({ chance: 0, loss: 0 }, undefined)).toBeUndefined();
  expect(jumpAt({ chance: null, loss: 0 }, previous)).toBeUndefined();
});
