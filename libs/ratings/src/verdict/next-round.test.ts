import { judge, League, trueRatings, wonByElo } from '../../test/settling.cjs';
import * as ratings from '..';

const { measureOf, verdictOf } = ratings;
const [go, cards] = ['go', 'cards'].map((slug) => measureOf({ slug, seats: 2 }));
/** So many pairs, in which `one` takes `share` of the points. */
const pairs = (slug, [one, other], count, share) =>
  Array.from({ length: count }, (_, deal) => ({
    slug,
    deal: `${one} ${other} ${deal}`,
    matches: [
      { players: [one, other], result: { winner: +(deal >= share * count) } },
      { players: [other, one], result: { winner: +((deal + 1) % count < share * count) } },
    ],
  }));
const adaptive = (games, blocks) =>
  verdictOf({ games, blocks, adaptive: true }, { watched: false, margin: 100 });
const byElo = (elos, slug) => wonByElo((one, other) => elos[one] - elos[other], slug);
const league = (names, terms) =>
  new League(ratings, { adaptive: true, rule: { margin: 200 }, seed: 1, ...terms }).enter([...names]);

describe('meetings that were chosen by their results', () => {
  test('give each game the same weight in every pair', () => {
    // a is the best at go and the worst at cards, and has played little but go.
    const blocks = [
      ...['ab', 'ac'].flatMap((met) => [...pairs('go', met, 200, 0.8), ...pairs('cards', met, 10, 0.2)]),
      ...pairs('go', 'bc', 10, 0.5),
      ...pairs('cards', 'bc', 200, 0.5),
    ];
    const { standings, watched } = adaptive([go, cards], blocks);
    expect([watched, ...standings.map(({ rating }) => Math.round(rating))]).toEqual([true, 1000, 1000, 1000]);
  });

  test('put no order on a circle whose last link is little played', () => {
    const chain = [...pairs('go', 'ab', 200, 0.7), ...pairs('go', 'bc', 200, 0.7)];
    const ranks = (last) => adaptive([go], [...chain, ...last]).standings.map(({ rank }) => rank);
    expect(ranks(pairs('go', 'ac', 10, 0.8))).toEqual([1, 2, 3]);
    expect(ranks(pairs('go', 'ac', 10, 0.3))).toEqual([1, 1, 1]);
  });

  test("weigh the same in a game's table", () => {
    const blocks = [
      ...pairs('go', 'ab', 200, 0.5),
      ...pairs('go', 'ac', 10, 0.9),
      ...pairs('go', 'bc', 10, 0.9),
    ];
    expect(adaptive([go], blocks).games[0].standings[0].mean).toBeCloseTo(0.7);
  });
});

test('an adaptive league settles in the true order, with fewer games than a round robin', () => {
  const elos = { a: 0, b: 10, c: 500, d: 1000 };
  const [even, chosen] = [false, true].map((it) =>
    league('abcd', { games: [byElo(elos)], adaptive: it }).settle(),
  );
  expect([even.stop, chosen.stop]).toEqual(['settled', 'settled']);
  expect(chosen.matches).toBeLessThan(even.matches / 1.5);
  const truth = trueRatings([...'abcd'], (one, other) => elos[one] - elos[other]);
  expect(judge(chosen.verdict(), truth)).toEqual({ held: 1, wrong: 0 });
});

test('a dear game is played less, but still played', () => {
  const games = ['dear', 'cheap'].map((slug) => byElo({ a: 0, b: 0 }, slug));
  const costOf = (_, slug) => (slug === 'dear' ? 25 : 1);
  const [dear, cheap] = league('ab', { games, costOf })
    .settle()
    .meetings.map(({ deals }) => deals);
  expect([dear > 4, cheap > 2.5 * dear]).toEqual([true, true]);
});

test('a late entrant that is far ahead costs a small part of the league', () => {
  const settled = league('abc', {
    games: [byElo({ a: 0, b: 0, c: 0, d: 900 })],
    rule: { margin: 100 },
  }).settle();
  const before = settled.matches;
  expect(settled.enter(['d']).settle().stop).toBe('settled');
  expect(settled.matches - before).toBeLessThan(before / 4);
});

test('steady players are not paid to repeat themselves', () => {
  const match = (players) => ({ players, result: { winner: 0 }, start: 'same', play: 'same' });
  const blocks = Array.from({ length: 6 }, (_, deal) => ({
    slug: 'go',
    deal,
    matches: [match(['a', 'b']), match(['b', 'a'])],
  }));
  const meeting = { slug: 'go', players: ['a', 'b'], deals: 6, cap: 500, cost: 1 };
  const next = ratings.nextRound({ games: [go], blocks, adaptive: true }, { watched: true, margin: 100 }, [
    meeting,
  ]);
  expect(next).toEqual({ stop: null, deals: [6] });
});
