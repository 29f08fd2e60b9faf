import { duelCoverage } from '../../test/simulate';
import { countPairs, pairedDifference } from '..';

test('gives the figures of Stockfish pull request 4160', () => {
  const { pairs, elo, low, high, superiority } = pairedDifference([39, 5335, 18992, 5622, 12]);
  expect(pairs).toBe(30_000);
  expect(elo).toBeCloseTo(1.35, 2);
  expect(high - elo).toBeCloseTo(1.2, 2);
  expect(elo - low).toBeCloseTo(1.2, 2);
  expect(superiority).toBeCloseTo(0.986, 3);
});

test('every duel of up to five pairs, and every extreme one, has a finite interval about its estimate', () => {
  const small = Array.from({ length: 6 ** 5 }, (_, code) =>
    [...code.toString(6).padStart(5, '0')].map(Number),
  );
  const extreme = [100, 1e6].flatMap((pairs) => [0, 1, 2, 3, 4].map((at) => [0, 0, 0, 0, 0].with(at, pairs)));
  for (const counts of [...small.filter((it) => it.reduce((a, b) => a + b) <= 5), ...extreme]) {
    const { elo, low, high, superiority } = pairedDifference(counts);
    const mirror = pairedDifference(counts.toReversed());
    expect([counts, -1e4 < low && low < elo && elo < high && high < 1e4]).toEqual([counts, true]);
    expect(superiority > 0.975).toBe(low > 0);
    expect(mirror.high).toBeCloseTo(-low, 1);
    expect(mirror.superiority).toBeCloseTo(1 - superiority, 6);
  }
});

test('a clean sweep proves little until it is long, and more than a near one', () => {
  expect(pairedDifference([0, 0, 0, 0, 4]).low).toBeLessThan(0);
  const [sweep, near] = [pairedDifference([0, 0, 0, 0, 10]), pairedDifference([0, 0, 0, 1, 9])];
  expect(near.low).toBeGreaterThan(0);
  for (const figure of ['elo', 'low', 'high', 'superiority'])
    expect(sweep[figure]).toBeGreaterThan(near[figure]);
});

test('pairs that all split leave room for a difference, less as they grow in number', () => {
  const [few, many] = [pairedDifference([0, 0, 3, 0, 0]), pairedDifference([0, 0, 20, 0, 0])];
  expect(many).toMatchObject({ elo: 0, superiority: 0.5 });
  expect(few.high).toBeGreaterThan(200);
  expect(many.high).toBeGreaterThan(40);
  expect(many.high).toBeLessThan(60);
});

test('counts pairs by their scores, and refuses what no pair can score', () => {
  expect(countPairs([2, 1, 0.5, 2, 1, 2])).toEqual([0, 1, 2, 0, 3]);
  expect(() => countPairs([1, 3])).toThrow('not 3');
  expect(() => pairedDifference([1, -1, 0, 0, 0])).toThrow(RangeError);
});

describe.each(['independent', 'lucky'])('with %s deals', (deals) => {
  test.each([0, 150])('intervals over 30 pairs hold a lead of %i 93 to 97%% of the time', (elo) => {
    const coverage = duelCoverage(deals, elo, 30, 2000);
    expect(coverage).toBeGreaterThanOrEqual(0.93);
    expect(coverage).toBeLessThanOrEqual(0.97);
  });

  test.each([0, 150])('intervals over 5 pairs hold a lead of %i no less often', (elo) => {
    expect(duelCoverage(deals, elo, 5, 2000)).toBeGreaterThanOrEqual(0.95);
  });
});
