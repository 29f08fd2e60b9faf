import { sequentialTests } from '../../test/leagues.cjs';
import { DEFAULT_SPRT, headline, isLook, measureOf, sprtProblem, verdictOf } from '..';

/** `points` has what the first player took from each pair. */
function tested(points, settings = {}, digestsOf?) {
  const blocks = points.map((taken, deal) => ({
    ...{ slug: 'go', deal },
    matches: [
      { players: ['a', 'b'], result: { winner: +(taken < 1) }, ...digestsOf?.(deal) },
      { players: ['b', 'a'], result: { winner: +(taken > 1) }, ...digestsOf?.(deal) },
    ],
  }));
  const played = { games: [measureOf({ slug: 'go', seats: 2 })], blocks, players: ['a', 'b'] };
  return verdictOf(played, { watched: true, sprt: { ...DEFAULT_SPRT, ...settings } });
}

test("starts with no evidence, between Wald's bounds", () => {
  expect(tested([], { beta: 0.2 }).sprt).toMatchObject({
    llr: 0,
    lower: expect.closeTo(Math.log(0.2 / 0.95), 9),
    upper: expect.closeTo(Math.log(16), 9),
    verdict: 'continue',
  });
});

test.each([
  [13, 2, 'continue'],
  [14, 2, 'H1'],
  [14, 0, 'H0'],
  [200, 1, 'continue'],
])('by default %i pairs of %i points give %s', (pairs, points, verdict) => {
  const { sprt, stop } = tested(Array(pairs).fill(points));
  expect([sprt.verdict, stop]).toEqual([verdict, verdict === 'continue' ? null : 'sprt']);
});

test('one pair of games, played over and over, is no evidence', () => {
  const found = tested(Array(30).fill(2), {}, () => ({ start: 'the same', play: 'the same' }));
  expect(found).toMatchObject({ sprt: { verdict: 'continue' }, repeats: 58, tooEarly: 'blocks' });
});

test.each([
  ['aaaaaaaa', 'aaaaaaaa', null],
  ['aaaaaaaaa', 'aaaaaaaaa', 'repeats'],
  ['abcabcabcab', 'abcabcabcab', 'repeats'],
  ['aaaaaaaabaaa', 'aaaaaaaabaaa', null],
  ['aaaaaaaaaaaa', 'abaaaaaaaaaa', null],
])('after the starts %s, played as %s, the reason to stop is %s', (starts, plays, stop) => {
  const digestsOf = (deal) => ({ start: starts[deal], play: plays[deal] });
  expect(tested(Array(starts.length).fill(1), {}, digestsOf).stop).toBe(stop);
});

test('a ratio beyond its bound gives no verdict until the headline names the same player', () => {
  const lead = (pairs) => tested(Array.from({ length: pairs }, (_, deal) => [2, 1, 0, 2, 1][deal % 5]));
  const [early, late] = [lead(60), lead(192)];
  expect(early.sprt.llr).toBeGreaterThan(early.sprt.upper);
  expect([early.stop, headline(early)]).toEqual([null, 'These games do not show which is better.']);
  expect([late.sprt.verdict, headline(late)]).toEqual(['H1', 'a is the better player.']);
});

test('pairs that all split count against a lead', () => {
  expect(tested(Array(32).fill(1), { elo0: 0, elo1: 100 }).sprt.verdict).toBe('H0');
});

test('a clear lead is found in tens of pairs', () => {
  const { H1, pairs } = sequentialTests(verdictOf, isLook, { elo: 200, sprt: DEFAULT_SPRT, runs: 20 });
  expect([H1, pairs < 40]).toEqual([expect.closeTo(1), true]);
});

test.each([
  [{ elo0: 50 }, 'elo0 (50) must be less than elo1 (50)'],
  [{ elo1: Infinity }, 'elo1 must be from -1000 to 1000'],
  [{ alpha: 0 }, 'alpha must be above 0'],
  [{ beta: NaN }, 'beta must be above 0'],
])('refuses %p', (change, problem) => {
  expect(sprtProblem({ ...DEFAULT_SPRT, ...change })).toContain(problem);
});
