import { judgeMatch, playthrough, Random, traitCounts } from '@parlor/game-kit';
import { botMatch, dealt, game, match, setup } from '../test/hands';
import { careful } from './careful';
import { equityAgainst } from './odds';

const lastOf = async (holes, board, codes) =>
  (await judgeMatch(game, match(dealt(holes, board), codes), 'seed')).at(-1);
/** Heads up, seat 0 acts first before the flop, and last after it. */
const TO_RIVER = 'c k k k k k';

test.each([
  ['the pot, on the river', 'AhKh 2c3d', 'QhJhTh4s9d', `${TO_RIVER} 300 f`, 5],
  ['the pot, on the turn', 'AhKh 2c3d', 'QhJhTh4s', 'c k k k 200 f', 4],
  ['its own stake, where a tie is possible', 'AhKd 2c3d', 'QsJcTh4s7d', `${TO_RIVER} 300 f`, 1],
  ['the pot, at three seats', 'AhKh 2c3d 5c6d', 'QhJhTh4s9d', 'c c k k k k k k k k 300 c f', 9],
])('folding a hand that cannot lose costs at least %s', async (_, holes, board, codes, loss) => {
  expect(await lastOf(holes, board, codes)).toMatchObject({
    seat: 0,
    loss,
    chance: null,
    mistake: { serious: true, kind: 'folded-winner', better: { type: 'call' } },
  });
});

test('calling with a hand that beats nothing is named, with its equity beside the price', async () => {
  const judgement = await lastOf('3c2d AhAd', 'KsQh9c8d6s', `${TO_RIVER} 600 c`);
  expect(judgement).toMatchObject({
    phase: 'river',
    mistake: { kind: 'called-beaten', better: { type: 'fold' } },
  });
  expect(judgement.loss).toBeGreaterThan(5);
  expect(judgement.loss).toBeLessThan(6);
  expect(judgement.comment).toMatch(
    /^Equity about \d% against a random hand\. Calling 600 into 800 needs 43%\.$/,
  );
});

test('checking a sure winner when last to act is named, and claims no loss', async () => {
  expect(await lastOf('AhKh 2c3d', 'QhJhTh4s9d', `${TO_RIVER} k k`)).toMatchObject({
    loss: 0,
    mistake: { serious: false, kind: 'missed-value', better: { type: 'raise', to: 100 } },
  });
});

test.each([
  ['folding the best hand so far, which a later card could beat', 'AhAd 2c3d', 'As7d2h', 'c k 200 f'],
  ['folding a hand that only one holding beats', 'KhKd 2c3d', 'AsKs7d8h2h', `${TO_RIVER} 300 f`],
  ['calling with a weak hand that beats a bluff', 'Jc2d AhAd', 'KsQh9c8d6s', `${TO_RIVER} 600 c`],
  ['calling for a split of the board', '3c2d 4h5d', 'AsKsQsJsTs', `${TO_RIVER} 600 c`],
  ['checking a sure winner with others yet to act', '2c3d AhKh', 'QhJhTh4s9d', `${TO_RIVER} k`],
  ['a raise', '7c2d AhAd', '', '10000'],
])('claims nothing of %s, and counts it in its phase', async (_, holes, board, codes) => {
  const { loss, mistake, phase } = await lastOf(holes, board, codes);
  expect([loss, mistake, phase]).toEqual([0, undefined, expect.any(String)]);
});

test.each([
  [1, 0.852],
  [5, 0.492],
])('aces have their known equity against %d random hands', (rivals, known) => {
  const random = new Random('aces', 'test');
  const looks = Array.from({ length: 20 }, () => equityAgainst(rivals, ['Ah', 'Ad'], [], random));
  expect(Math.abs(looks.reduce((total, it) => total + it) / 20 - known)).toBeLessThan(0.015);
});

describe('style', () => {
  const styleOf = (played, seat) => traitCounts(game.facts, game.deeds(played, seat));

  test('counts the bets that a seat faced, and what it did', () => {
    const played = match(dealt('AhKh 2c3d'), 'c 300 c 200 600 f');
    expect([0, 1].map((seat) => styleOf(played, seat))).toMatchObject([
      { entered: { count: 1, of: 1 }, aggression: { count: 1, of: 3 }, called: { count: 2, of: 3 } },
      { aggression: { count: 2, of: 3 }, called: { count: 0, of: 1 }, folded: { count: 1, of: 1 } },
    ]);
  });

  test('a player that calls every bet is past the fault, and careful is not', () => {
    const station = { choose: ({ legal }) => legal.find(({ type }) => type === 'call' || type === 'check') };
    const played = botMatch('station', [station, careful, careful], 40);
    const [own, theirs] = [0, 1]
      .map((seat) => styleOf(played, seat).called)
      .map(({ count, of }) => count / of);
    expect([own, theirs < game.facts.style.called.fault.above]).toEqual([1, true]);
  });

  test('a forfeit is not counted as a fold', () => {
    const played = playthrough(
      game,
      'seed',
      [{ seat: 0, move: null, forfeit: 'idle' }],
      { winner: 1, reason: 'idle' },
      setup(2),
    );
    expect(styleOf(played, 0).folded).toBeUndefined();
  });
});
