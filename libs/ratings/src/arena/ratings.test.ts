import { Random } from '@parlor/game-kit';
import { seasonGames as games, teams } from '../../test/season';
import { arena, ratingCoverage } from '../../test/simulate';
import { fitRatings, NoFitError } from '..';

const ELO = 400 / Math.LN10;
const row = (first, second, firstWins, secondWins, draws = 0) => ({
  first,
  second,
  firstWins,
  secondWins,
  draws,
});
const byId = ({ ratings }) => Object.fromEntries(ratings.map((rating) => [rating.id, rating]));
const plain = { prior: false, seat: false };

describe('the 1987 American League East (Agresti, Categorical Data Analysis, 2nd ed., table 10.11)', () => {
  test('gives the published abilities', () => {
    const { ratings, firstSeat } = fitRatings(games, { ...plain, anchor: 'Baltimore' });
    expect(ratings.map(({ id }) => id)).toEqual(teams);
    expect(ratings.map(({ rating }) => ((rating - 1000) / ELO).toFixed(2)).join(' ')).toBe(
      '1.58 1.44 1.29 1.25 1.11 0.68 0.00',
    );
    expect(firstSeat).toBeNull();
  });

  test('gives the published home advantage', () => {
    expect(fitRatings(games, { prior: false }).firstSeat.elo / ELO).toBeCloseTo(0.302, 3);
  });

  test('the prior moves no rating by more than 5 points', () => {
    const [bare, weak] = [false, true].map((prior) =>
      byId(fitRatings(games, { prior, anchor: 'Baltimore' })),
    );
    for (const team of teams) expect(Math.abs(bare[team].rating - weak[team].rating)).toBeLessThan(5);
  });
});

test('two players get the log odds and its standard error, with a draw as half', () => {
  const { a, b } = byId(fitRatings([row('a', 'b', 70, 20, 10)], { ...plain, anchor: 'b' }));
  expect(a.rating).toBeCloseTo(1000 + ELO * Math.log(75 / 25), 4);
  expect(a.high - a.rating).toBeCloseTo(ELO * 1.959964 * Math.sqrt(1 / 75 + 1 / 25), 3);
  expect(b).toMatchObject({ rating: 1000, low: 1000, high: 1000, anchored: true });
});

test('the seat term keeps the first seat from flattering a player', () => {
  const games = [row('a', 'b', 750, 250), row('b', 'a', 75, 25)];
  const table = fitRatings(games, { prior: false, anchor: 'b' });
  expect(byId(table).a.rating).toBeCloseTo(1000, 4);
  expect(table.firstSeat.elo).toBeCloseTo(ELO * Math.log(3), 4);
  expect(byId(fitRatings(games, { ...plain, anchor: 'b' })).a.rating).toBeGreaterThan(1100);
});

test('neither the order of games nor their grouping changes a digit', () => {
  const random = new Random('order', 'test');
  const { pairings } = arena(random, { players: 30, games: 60, draws: 0.2 });
  const doubled = pairings.map((it) =>
    row(it.first, it.second, 2 * it.firstWins, 2 * it.secondWins, 2 * it.draws),
  );
  const table = fitRatings(doubled, { anchor: '0' });
  for (let run = 0; run < 10; run++) {
    expect(fitRatings(random.shuffle([...pairings, ...pairings]), { anchor: '0' })).toEqual(table);
  }
});

test('an unbeaten player gets a finite rating that grows with its wins, and a wide interval', () => {
  let last = 1000;
  for (const wins of [1, 5, 50, 1e4, 1e9]) {
    const { ace } = byId(
      fitRatings([row('ace', 'bot', wins, 0), row('bot', 'ace', 0, wins)], { anchor: 'bot' }),
    );
    expect(ace.rating).toBeGreaterThan(last);
    expect(ace.high).toBeLessThan(6000);
    expect(ace.high - ace.low).toBeGreaterThan(500);
    last = ace.rating;
  }
});

test('lopsided results of very different sizes still settle, in order', () => {
  const ladder = Array.from({ length: 40 }, (_, rung) =>
    row(`${rung}`, `${rung + 1}`, 10 ** (3 + (rung % 7)), 1),
  );
  for (const options of [plain, { seat: false }]) {
    const { ratings } = fitRatings(ladder, options);
    expect(ratings.map(({ id }) => Number(id))).toEqual([...Array(41).keys()]);
  }
});

test('settles where a whole Newton step would overshoot beyond return', () => {
  const games = [
    row('b', 'c', 0, 10),
    row('c', 'b', 100_001, 100),
    row('a', 'b', 2000, 10_000),
    row('c', 'a', 1, 1),
  ];
  expect(fitRatings(games, { prior: false }).ratings.every(({ high }) => Number.isFinite(high))).toBe(true);
  expect(fitRatings(games, plain).ratings.map(({ id }) => id)).toEqual(['c', 'b', 'a']);
});

test.each([{ seat: false }, plain])(
  'a group with no path to the anchor is rated about 1000, and marked: %p',
  (options) => {
    const games = [row('x', 'y', 30, 10), row('y', 'z', 30, 10), row('a', 'bot', 2, 1)];
    const { ratings } = fitRatings(games, { ...options, anchor: 'bot' });
    expect(ratings.map(({ id, group, anchored }) => `${id} ${group} ${anchored}`)).toEqual([
      'a 0 true',
      'bot 0 true',
      'x 1 false',
      'y 1 false',
      'z 1 false',
    ]);
    const [x, y, z] = ratings.slice(2);
    expect((x.rating + y.rating + z.rating) / 3).toBeCloseTo(1000, 6);
    expect(x.low).toBeGreaterThan(y.high);
  },
);

test('an anchor that has not played is as good as none', () => {
  const games = [row('a', 'b', 3, 1)];
  expect(fitRatings(games, { anchor: 'bot' })).toEqual(fitRatings(games));
  expect(fitRatings([], { anchor: 'bot' })).toEqual({ ratings: [], firstSeat: null });
});

test("counts both seats' games, but none against oneself", () => {
  const games = [
    row('a', 'b', 3, 1, 2),
    row('b', 'a', 4, 5),
    row('__proto__', 'a', 1, 0),
    row('a', 'a', 9, 9),
    row('a', 'd', 0, 0),
  ];
  const { ratings } = fitRatings(games);
  expect(ratings).toHaveLength(3);
  expect(byId({ ratings }).a).toMatchObject({
    ...{ games: 16, wins: 8, draws: 2, losses: 6, opponents: 2 },
    headToHead: [
      { opponent: '__proto__', games: 1, wins: 0, draws: 0, losses: 1 },
      { opponent: 'b', games: 15, wins: 8, draws: 2, losses: 5 },
    ],
  });
});

test.each([-1, 0.5, NaN])('refuses a count of %p', (count) => {
  expect(() => fitRatings([row('a', 'b', count, 1)])).toThrow(/a against b must be whole numbers/);
});

describe('with no prior', () => {
  test.each([
    [
      'an unbeaten player',
      [row('a', 'b', 3, 0), row('b', 'c', 1, 1)],
      /"a" never dropped a point to "b", "c"/,
    ],
    [
      'a player with no point',
      [row('a', 'b', 0, 3), row('b', 'c', 1, 1)],
      /"b", "c" never dropped a point to "a"/,
    ],
    ['an unbeaten pair', [row('a', 'b', 1, 1), row('c', 'd', 1, 1), row('d', 'a', 1, 0)], /never dropped/],
    ['a first seat that always won', [row('a', 'b', 3, 0), row('b', 'a', 2, 0)], /first-seat term/],
    ['a second seat that always won', [row('a', 'b', 0, 3), row('b', 'a', 0, 2)], /first-seat term/],
    ['players who never changed seats', [row('a', 'b', 3, 2)], /first-seat term/],
    ['a player unbeaten in the first seat', [row('a', 'b', 3, 0), row('b', 'a', 2, 2)], /first-seat term/],
  ])('%s has no finite fit', (_, games, message) => {
    expect(() => fitRatings(games, { prior: false })).toThrow(NoFitError);
    expect(() => fitRatings(games, { prior: false })).toThrow(message);
  });

  test('a small arena either fits soundly or says that it cannot', () => {
    const random = new Random('small', 'test');
    const outcomes = new Set();
    for (let run = 0; run < 300; run++) {
      const { pairings } = arena(random, { players: 4, games: 12, spread: 100, draws: 0.1 });
      try {
        const { ratings } = fitRatings(pairings, { prior: false });
        outcomes.add(ratings.every(({ low, high }) => low > -2000 && high < 4000) ? 'sound' : 'wild');
      } catch (error) {
        outcomes.add(error.constructor);
      }
    }
    expect(outcomes).toEqual(new Set(['sound', NoFitError]));
  });
});

test.each([
  [{ players: 5, games: 60 }, 1000],
  [{ players: 5, games: 400, spread: 700 }, 300],
  [{ players: 20, games: 400, againstAnchor: 0.7 }, 200],
  [{ players: 30, games: 300 }, 150],
])('intervals hold the truth 93 to 97%% of the time: %p', (setting, runs) => {
  const { ratings } = ratingCoverage(setting, runs);
  expect(ratings).toBeGreaterThanOrEqual(0.93);
  expect(ratings).toBeLessThanOrEqual(0.97);
});
