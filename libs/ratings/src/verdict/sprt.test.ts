import { expectedScore, sprtOutcomes } from '../../test/simulate';
import { DEFAULT_SPRT, sprt, sprtProblem } from '..';

const better = { ...DEFAULT_SPRT, elo0: 0, elo1: 100 };

test("starts with no evidence, between Wald's bounds", () => {
  expect(sprt([0, 0, 0, 0, 0], { ...better, beta: 0.2 })).toEqual({
    llr: 0,
    lower: expect.closeTo(Math.log(0.2 / 0.95), 9),
    upper: expect.closeTo(Math.log(16), 9),
    verdict: 'continue',
  });
});

test('where every pair is won or lost outright, the ratio is the binomial one', () => {
  const score = expectedScore(100);
  expect(sprt([3, 0, 0, 0, 7], better).llr).toBeCloseTo(
    7 * Math.log(2 * score) + 3 * Math.log(2 - 2 * score),
    9,
  );
});

test.each([
  [[0, 0, 0, 0, 10], 'continue'],
  [[0, 0, 0, 0, 11], 'H1'],
  [[11, 0, 0, 0, 0], 'H0'],
  [[0, 0, 0, 2, 0], 'continue'],
  [[0, 0, 500, 0, 0], 'continue'],
])('by default %p gives %s', (counts, verdict) => {
  expect(sprt(counts).verdict).toBe(verdict);
});

test('pairs that all split count against a lead', () => {
  expect(sprt([0, 0, 20, 0, 0], better).verdict).toBe('H0');
});

test.each([
  [{ elo0: 50 }, 'elo0 (50) must be less than elo1 (50)'],
  [{ elo1: Infinity }, 'elo1 must be from -1000 to 1000'],
  [{ alpha: 0 }, 'alpha must be above 0'],
  [{ beta: NaN }, 'beta must be above 0'],
])('refuses %p', (change, problem) => {
  expect(sprtProblem({ ...DEFAULT_SPRT, ...change })).toContain(problem);
  expect(() => sprt([0, 0, 1, 0, 0], { ...DEFAULT_SPRT, ...change })).toThrow(problem);
});

test.each([
  ['independent', DEFAULT_SPRT],
  ['lucky', DEFAULT_SPRT],
  ['independent', better],
])('with %s deals and %p, both errors stay within their rates, in tens of pairs', (deals, settings) => {
  const [h0, h1] = [settings.elo0, settings.elo1].map((elo) => sprtOutcomes(deals, elo, settings, 1000));
  for (const rate of [h0.h1, 1 - h1.h1]) {
    expect(rate).toBeLessThanOrEqual(0.05);
    expect(rate).toBeGreaterThan(0.01);
  }
  expect(Math.max(h0.pairs, h1.pairs)).toBeLessThan(45);
});
