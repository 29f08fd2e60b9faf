import { fitRatings, overallRatings } from '..';

/** Against the anchor, with the first seat worth nothing. */
const record = (first, share, games) => ({
  ...{ first, second: 'careful', draws: 0 },
  ...{ firstWins: share * games, secondWins: (1 - share) * games },
});
const ratingsOf = (records) => fitRatings(records, { anchor: 'careful', seat: false }).ratings;

test('equal players that favour different games are level overall, where one fit would part them', () => {
  const chess = [record('a', 0.75, 900), record('b', 0.75, 100)];
  const poker = [record('a', 0.25, 100), record('b', 0.25, 900)];
  const [best, , worst] = ratingsOf([...chess, ...poker]);
  expect(best.low - worst.high).toBeGreaterThan(200);

  const { ratings } = overallRatings(
    new Map(Object.entries({ chess: ratingsOf(chess), poker: ratingsOf(poker) })),
  );
  for (const { rating, rank } of ratings) expect([rating, rank]).toEqual([expect.closeTo(1000, -1), 1]);
});
