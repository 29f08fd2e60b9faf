import { coverage, falseCalls, wrongOrders } from '../../test/leagues.cjs';
import { estimateText, headline, measureOf, SHARE_OF_POINTS, verdictOf } from '..';
import { distinctBlocks } from './blocks';
import { fitOverall } from './overall';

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
const league = (games, blocks, { anchor, ...more } = {}) =>
  verdictOf({ games, blocks, anchor }, { watched: false, ...more });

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

describe('luck', () => {
  const lucky = (deal, points, luck) => {
    const block = pair('cards', deal, 'ab', points);
    const luckIn = ({ players }) => players.map((it) => (it === 'a' ? luck : -luck));
    return { ...block, matches: block.matches.map((match) => ({ ...match, luck: luckIn(match) })) };
  };
  // The cards explain all but a steady lead of a tenth.
  const explained = times(12, (deal) => lucky(deal, deal % 3, (deal % 3) / 2 - 0.6));

  test('that explains the results is taken off, and the ranks and the lead rest on what is left', () => {
    const { standings, leads } = league(
      [cards],
      [...explained, ...explained.map((it) => ({ ...it, deal: `${it.deal}+` }))],
    );
    expect(leads[0]).toMatchObject({ score: { mean: 0.5 }, luckAdjusted: { mean: expect.closeTo(0.6) } });
    expect(standings).toMatchObject([{ name: 'a', rank: 1, rating: expect.closeTo(1000) }, { rank: 2 }]);
    expect(leads[0].lead.low).toBeGreaterThan(0);
  });

  test('that a lopsided player does not need is left in', () => {
    const [{ luckAdjusted, score }] = league(
      [cards],
      times(20, (deal) => lucky(deal, 2, deal % 2 ? 0.3 : -0.2)),
    ).leads;
    expect(luckAdjusted).toEqual(score);
  });

  test('is left in if some match lacks it', () => {
    expect(league([cards], [...explained, pair('cards', 99, 'ab', 0)]).standings[0].luckAdjusted).toBeNull();
  });
});

describe('ranks', () => {
  test('do not chain: in a ladder of 13 whose neighbours are close, the ends are told apart', () => {
    const names = [...'abcdefghijklm'];
    const blocks = names.flatMap((one, place) =>
      names
        .slice(place + 1)
        .flatMap((other, gap) =>
          times(6, (deal) => pair('go', deal, [one, other], deal < (gap + 1) / 2.5 ? 2 : 1)),
        ),
    );
    const found = league([go], blocks);
    for (const rows of [found.standings, found.games[0].standings]) {
      expect([rows[0].rank, rows[1].rank, rows.at(-1).rank > 6]).toEqual([1, 1, true]);
      for (const one of rows)
        for (const other of rows.filter(({ high }) => high < one.low))
          expect(other.rank).toBeGreaterThan(one.rank);
    }
    expect(headline(found)).toMatch(/^These games do not show which is strongest: it may be a/);
  });

  test('are shared by equal scores', () => {
    const blocks = times(12, (deal) =>
      ['ab', 'ac', 'ad', 'bc', 'bd', 'cd'].map((two) => pair('go', deal, two, two[0] === 'a' ? 2 : 1)),
    ).flat();
    const found = league([go], blocks);
    for (const rows of [found.standings, found.games[0].standings])
      expect(rows.map(({ rank }) => rank)).toEqual([1, 2, 2, 2]);
    expect(headline(found)).toBe('a is the strongest player.');
  });

  // `npm run bench:intervals` has more runs, and leagues of 16.
  test.each([2, 6])('seldom put any of %i equal players in an order', (players) => {
    const wrong = wrongOrders(verdictOf, { slugs: ['two seats'], players, deals: 8, runs: 150 });
    expect(Math.max(wrong.overall, wrong.game)).toBeLessThanOrEqual(0.05);
  });

  test('are withheld while a game of a stopped league has hardly been played', () => {
    const blocks = [...times(15, (deal) => pair('go', deal, 'ab', 2)), pair('cards', 0, 'ab', 0)];
    for (const games of [
      [go, cards],
      [go, cards, poker],
    ]) {
      const found = league(games, blocks, { watched: true });
      expect([found.standings, found.games[0].standings.length]).toEqual([[], 2]);
      expect(headline(found)).toMatch(/^Too early to rank: some of the games/);
    }
  });
});

test('six equal blocks give an interval of some width, and five give none', () => {
  const match = (players, won) => ({ players, result: { winner: null, payoffs: [won, -won] } });
  const block = (deal) => ({
    slug: 'poker',
    deal,
    matches: [match(['a', 'b'], 300), match(['b', 'a'], 100)],
  });
  const scoreAfter = (count) => league([poker], times(count, block)).leads[0].score;
  expect(scoreAfter(5)).toMatchObject({ mean: 100, low: null });
  expect(scoreAfter(6).high).toBeCloseTo(100 + (2.5706 * 300) / Math.sqrt(30), 1);
});

test('an anchor is held at 1000', () => {
  const { standings } = league(
    [go],
    times(40, (deal) => pair('go', deal, 'ab', 1 + (deal % 2))),
    { anchor: 'b' },
  );
  expect(standings).toMatchObject([{ rating: expect.closeTo(1189, -1) }, { rating: 1000, rank: 2 }]);
});

test("a duel has the figures of Stockfish's pull request 4160", () => {
  const deals = [39, 5335, 18992, 5622, 12].flatMap((count, halves) =>
    times(count, () => [{ first: 'a', second: 'b', weight: 1, points: halves / 4, matches: 2 }]),
  );
  const lead = fitOverall([deals], false).lead('a', ['b']);
  const [{ elo, low, high }, superiority] = [lead.interval(), lead.superiority()];
  expect([elo, elo - low, high - elo, superiority]).toEqual(
    [1.35, 1.2, 1.2, 0.986].map((it) => expect.closeTo(it, it < 1 ? 3 : 1)),
  );
});

test.each([
  [{ mean: 0.5032, low: 0.5014, high: 0.505 }, SHARE_OF_POINTS, '50.32% (50.14% to 50.50%)'],
  [{ mean: 0.64, low: 0.502, high: 0.77 }, SHARE_OF_POINTS, '64.0% (50.2% to 77.0%)'],
  [{ mean: 0.64, low: 0.412, high: 0.77 }, SHARE_OF_POINTS, '64% (41% to 77%)'],
  [{ mean: 1234.56, low: 1233.2, high: 1235.9 }, 'chips', '1,234.6 (1,233.2 to 1,235.9)'],
  [{ mean: -0.256, low: null, high: null }, 'chips', '-0.26'],
])('%j in %s has the digits that it needs', (interval, unit, text) => {
  expect(estimateText(interval, unit)).toBe(text);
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
    expect(found).toMatchObject({ repeats: 38, tooEarly: 'blocks', standings: [] });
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
])('intervals of %j hold the truth 93 to 98%% of the time', (slugs) => {
  const skills = { a: 0.6, b: 0.1, c: -0.5 };
  for (const share of Object.values(coverage(verdictOf, { slugs, skills, deals: 20, runs: 400 }))) {
    expect(share).toBeGreaterThanOrEqual(0.93);
    expect(share).toBeLessThanOrEqual(0.98);
  }
});

test('equal players who are watched are seldom called different, as they would be by a plain interval', () => {
  const calls = (slug, watched) => falseCalls(verdictOf, { slugs: [slug], deals: 30, runs: 60, watched });
  for (const slug of ['two seats', 'solo'])
    expect(Math.max(...Object.values(calls(slug, true)))).toBeLessThanOrEqual(0.05);
  expect(calls('solo', false).headToHead).toBeGreaterThan(0.05);
});
