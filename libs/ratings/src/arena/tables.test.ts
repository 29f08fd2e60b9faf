import { tableCoverage } from '../../test/simulate';
import { fitRatings, meanOf } from '..';
import { pairingsOf } from './tables';

/** Seats 0 and 1 are one team, and the other five another. */
const teams = (players, firstWon, games = 1) => ({
  ...{ players, games, teams: players.map((_, seat) => (seat < 2 ? 'pack' : 'village')) },
  score: (seat, other) => (seat < 2 === other < 2 ? null : +(seat < 2 === firstWon)),
});
const among = (seat) => Array.from({ length: 7 }, (_, it) => (it === seat ? 'a' : 'bot'));

test('team-mates are not compared, nor a player with itself', () => {
  const pairs = pairingsOf(teams(['a', 'b', 'c', 'd', 'e', 'f', 'a'], true)).map(
    ({ first, second }) => first + second,
  );
  expect(pairs).toEqual(['ac', 'ad', 'ae', 'af', 'bc', 'bd', 'be', 'bf', 'ba']);
});

test('a win over five seats at once says as much as one game of two', () => {
  const duel = pairingsOf({ players: ['a', 'bot'], score: () => 1, games: 1 });
  const [one, other] = [duel, pairingsOf(teams(among(0), true))].map(
    (it) => fitRatings(it, { anchor: 'bot', seat: false }).ratings[0],
  );
  expect([other.rating, other.low]).toEqual([expect.closeTo(one.rating), expect.closeTo(one.low)]);
});

test('a copy of the anchor is level with it, though one side wins four games in five', () => {
  const pairings = [0, 1, 2, 3, 4, 5, 6].flatMap((seat) => [
    teams(among(seat), true, 80),
    teams(among(seat), false, 20),
  ]);
  const { ratings, firstSeat } = fitRatings(pairings, { anchor: 'bot' });
  expect(ratings.map(({ rating }) => Math.round(rating))).toEqual([1000, 1000]);
  expect(firstSeat).toBeNull();
});

test.each([
  { kind: 'ranked', seats: 6, players: 8, games: 30 },
  { kind: 'teams', seats: 7, players: 8, games: 100 },
  { kind: 'teams', seats: 7, players: 4, games: 200, filled: true },
])("intervals hold a player's own strength at %j", (setting) => {
  expect(tableCoverage(setting, 100)).toBeGreaterThan(0.93);
});

test("a mean has Student's interval, over games and not over their units", () => {
  // Student's sleep data: the differences have a mean of 1.58, from 0.700 to 2.460.
  const samples = [1.2, 2.4, 1.3, 1.3, 0, 1, 1.8, 0.8, 4.6, 1.4].map((total) => ({
    total,
    size: 1,
    games: 1,
  }));
  const near = (...values) => values.map((value) => expect.closeTo(value, 2));
  expect(Object.values(meanOf(samples))).toEqual(near(1.58, 0.7, 2.46));
  expect(
    Object.values(meanOf(samples.map(({ total }) => ({ total: total * 50, size: 50, games: 1 })))),
  ).toEqual(near(1.58, 0.7, 2.46));
  expect(meanOf([{ total: 30, size: 10, games: 4 }])).toEqual({ value: 3, low: null, high: null });
});
