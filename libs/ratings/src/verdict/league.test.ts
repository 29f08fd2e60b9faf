import { coverage, falseCalls } from '../../test/leagues.cjs';
import { distinctBlocks, leagueStandings, measureOf, pairedDifference } from '..';

const [go, cards] = ['go', 'cards'].map((slug) => measureOf({ slug, seats: 2 }));
const poker = measureOf({ slug: 'poker', seats: 2, payoffs: { unit: 'chips' } });
const times = (count, make) => Array.from({ length: count }, (_, place) => make(place));
/** A pair in which `one` takes `points`. */
const pair = (slug, deal, [one, other], points, more = {}) => ({
  slug,
  deal: `${one} ${other} ${deal}`,
  matches: [
    { players: [one, other], result: { winner: +(points < 1) }, ...more },
    { players: [other, one], result: { winner: +(points > 1) }, ...more },
  ],
});
const league = (games, blocks, more = {}) => leagueStandings({ games, blocks, watched: false, ...more });

test('each game weighs the same, however many blocks it has', () => {
  const blocks = [
    ...times(100, (deal) => pair('go', deal, 'ab', deal % 2 ? 2 : 1)),
    ...times(4, (deal) => pair('cards', deal, 'ba', deal % 2 ? 2 : 1)),
  ];
  const { standings } = league([go, cards], blocks);
  expect(standings).toMatchObject(times(2, () => ({ rank: 1, rating: expect.closeTo(1000), games: 208 })));
});

test('one who wins few blocks but most chips is ranked first', () => {
  const blocks = times(200, (deal) => {
    const chips = deal % 4 === 0 ? 1000 : -50;
    const match = (players, won) => ({ players, result: { winner: null, payoffs: [won, -won] } });
    return { slug: 'poker', deal, matches: [match(['a', 'b'], chips), match(['b', 'a'], -chips)] };
  });
  const { standings, games, headToHead } = league([poker], blocks);
  expect(standings).toMatchObject([{ name: 'a' }, { name: 'b', rank: 2 }]);
  expect(games[0].headToHead[0]).toMatchObject({ name: 'a', mean: 212.5 });
  expect(headToHead[0]).toMatchObject({ name: 'a', wins: 50, losses: 150 });
});

test.each([
  ['add up to 0 are stakes', { winner: 0, scores: [1, -1] }, { unit: 'score', mean: 1 }],
  ['are stakes make a forfeit cost the most', { winner: 0, reason: 'resigned' }, { unit: 'score', mean: 0 }],
  ['do not add up to 0 leave the wins to count', { winner: 0, scores: [1, 0] }, { unit: go.unit, mean: 0.5 }],
])('scores that %s', (_, second, { unit, mean }) => {
  const matches = [
    { players: ['a', 'b'], result: { winner: 0, scores: [3, -3] } },
    { players: ['b', 'a'], result: second },
  ];
  const { games } = league([go], [{ slug: 'go', deal: 0, matches }]);
  expect(games).toMatchObject([{ unit, headToHead: [{ name: 'a', mean }, {}] }]);
});

test('a clean sweep parts two players once it is long, and bounds the winner far less from above', () => {
  const sweep = (pairs) =>
    league(
      [go],
      times(pairs, (deal) => pair('go', deal, 'ab', 2)),
    ).standings;
  expect(sweep(3).map(({ rank }) => rank)).toEqual([1, 1]);
  const [{ rating, low, high }, loser] = sweep(10);
  expect([loser.rank, high - rating > 1.5 * (rating - low)]).toEqual([2, true]);
});

test('luck is taken off beside the raw result, unless some match lacks it', () => {
  const lucky = times(10, (deal) => pair('cards', deal, 'ab', 2)).map((block) => ({
    ...block,
    matches: block.matches.map((match) => ({
      ...match,
      luck: match.players.map((it) => (it === 'a' ? 0.25 : -0.25)),
    })),
  }));
  const [{ standings, headToHead }] = league([cards], lucky).games;
  for (const [row] of [standings, headToHead])
    expect(row).toMatchObject({ mean: 1, luckAdjusted: { mean: 0.75 } });
  expect(league([cards], [...lucky, pair('cards', 10, 'ab', 0)]).standings[0].luckAdjusted).toBeNull();
});

describe('identical games', () => {
  const alike = (deal, play, start = 's') => pair('go', deal, 'ab', 2, { start, play });
  const solo = (name, deal, play) => ({
    slug: 'pet',
    deal,
    matches: [{ players: [name], result: {}, start: 's', play }],
  });

  test('are one observation, which parts nobody', () => {
    const found = league(
      [go],
      times(20, (deal) => alike(deal, 'p')),
    );
    expect(found).toMatchObject({ repeats: 38, standings: [{ rank: 1, games: 2 }, { rank: 1 }] });
  });

  test('all count if the same start was once played otherwise, or if the starts differ', () => {
    expect(distinctBlocks([alike(0, 'p'), alike(1, 'p'), alike(2, 'q')])).toHaveLength(3);
    expect(distinctBlocks([alike(0, 'p'), alike(1, 'p', 't')])).toHaveLength(2);
  });

  test("of a solo player are kept for an unsteady one's sake, or else cut to a deal that all played", () => {
    const steady = times(3, (deal) => solo('a', deal, 'p'));
    expect(distinctBlocks([...steady, solo('b', 1, 'q'), solo('b', 2, 'r')])).toHaveLength(5);
    expect(distinctBlocks([...steady, solo('b', 2, 'q'), solo('b', 1, 'q')]).map(({ deal }) => deal)).toEqual(
      [1, 1],
    );
  });
});

// `npm run bench:intervals` has more runs and more kinds of game.
test.each([
  [['two seats']],
  [['a table of four, with one winner']],
  [['teams of two and five']],
  [['poker, heads-up']],
  [['two seats', 'solo']],
])('intervals of %j hold the truth 93 to 97%% of the time', (slugs) => {
  const skills = { a: 0.6, b: 0.1, c: -0.5 };
  for (const share of Object.values(coverage(leagueStandings, { slugs, skills, deals: 20, runs: 400 }))) {
    expect(share).toBeGreaterThanOrEqual(0.93);
    expect(share).toBeLessThanOrEqual(0.97);
  }
});

test('equal players who are watched are seldom called different, as they would be by a plain interval', () => {
  const calls = (slug, watched) =>
    falseCalls(leagueStandings, { slugs: [slug], deals: 30, runs: 60, watched });
  for (const slug of ['two seats', 'solo'])
    expect(Math.max(...Object.values(calls(slug, true)))).toBeLessThanOrEqual(0.05);
  expect(calls('solo', false).headToHead).toBeGreaterThan(0.05);
});

test("a duel's watched interval calls equal players different at most 5% of the time in 100 pairs", () => {
  // Exactly, for the players whose pairs vary most: one of them always wins both games.
  let [undecided, called] = [[1], 0];
  for (let pairs = 1; pairs <= 100; pairs++) {
    undecided = times(pairs + 1, (wins) => ((undecided[wins] ?? 0) + (undecided[wins - 1] ?? 0)) / 2);
    for (
      let wins = undecided.findLastIndex(Boolean);
      pairedDifference([pairs - wins, 0, 0, 0, wins], true).low > 0;
      wins--
    ) {
      called += 2 * undecided[wins];
      undecided[wins] = undecided[pairs - wins] = 0;
    }
  }
  expect(called).toBeGreaterThan(0.01);
  expect(called).toBeLessThanOrEqual(0.05);
});
