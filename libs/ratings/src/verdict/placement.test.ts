import { normal, seeded, times } from '../../test/leagues.cjs';
import { ladderGames, placed } from '../../test/placing.cjs';
import * as ratings from '..';

const exact = (kinds) =>
  ladderGames(seeded(1), kinds).map((game) => ({
    ...game,
    rungs: game.rungs.map((it) => ({ ...it, truth: it.rating, error: 0, score: it.score && it.rating / 2 })),
  }));
const mean = (numbers) => numbers.reduce((total, it) => total + it) / numbers.length;

test('intervals hold the truth, on a scale that is out by its own errors, and nothing drifts', () => {
  const uniform = seeded(77_777);
  const errors = times(60, () => {
    const games = ladderGames(uniform);
    const truth = games.map(() => 1000 + 250 * normal(uniform));
    const { placement, stop } = placed(ratings, games, truth, uniform, { margin: 150 });
    const { rating, low, high } = placement.overall;
    expect([stop, Math.max(high - rating, rating - low) <= 150]).toEqual(['settled', true]);
    return { off: rating - mean(truth), holds: low <= mean(truth) && mean(truth) <= high };
  });
  expect(errors.filter(({ holds }) => holds).length).toBeGreaterThanOrEqual(55);
  expect(Math.abs(mean(errors.map(({ off }) => off)))).toBeLessThan(25);
});

test('most games are against the nearest rungs', () => {
  const [{ met, games }] = placed(ratings, exact(['points']), [400], seeded(88_888)).placement.games;
  const near = met.filter(({ rating }) => Math.abs(rating - 400) < 300);
  expect(near.reduce((total, it) => total + it.games, 0)).toBeGreaterThan(0.7 * games);
});

test.each([
  ['points', 5000, 'above', 2250],
  ['payoffs', -5000, 'below', -250],
  ['solo', 5000, 'above', 2250],
])(
  'in %s, a player of %i is soon said to be %s the rungs, and rated at the scale’s end',
  (kind, truth, side, end) => {
    const { placement, matches } = placed(ratings, exact([kind]), [truth], seeded(99_999));
    const [{ beyond, rated }] = placement.games;
    expect([beyond, rated.rating, rated.high > rated.low]).toMatchObject([
      { side, isShown: true },
      end,
      true,
    ]);
    expect(matches).toBeLessThan(150);
    expect(ratings.beyondText(placement.games[0], 'go')).toMatch(`In go it is ${side}`);
  },
);

test('the scale’s own error widens the interval, and does not keep play going for ever', () => {
  const loose = exact(['points']).map((game) => ({
    ...game,
    rungs: game.rungs.map((rung) => ({ ...rung, error: rung.rating === 1000 ? 0 : 100 })),
  }));
  const { placement, stop } = placed(ratings, loose, [1500], seeded(55_555));
  expect([stop, placement.overall.high - placement.overall.low > 390]).toEqual(['settled', true]);
});

test.each([
  [300, 0, 'passed', 'gate'],
  [-300, 0, 'failed', 'gate'],
  [0, 60, 'undecided', null],
])('a lead of %i over a rival with an error of %i has the gate %s', (lead, error, outcome, stop) => {
  const games = exact(['points', 'solo']).map((game) => ({ ...game, rival: { rating: 1100, error } }));
  const gate = { opponent: 'old', required: 0 };
  expect(placed(ratings, games, [1100 + lead, 1100 + lead], seeded(44_444), { gate })).toMatchObject({
    gate: { outcome },
    stop,
  });
});
