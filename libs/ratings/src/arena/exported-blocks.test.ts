import { LineError } from '@parlor/ledger';
import { ExportedBlocks, exportedLeague, isWatched, Recount, verdictOf } from '..';

const POOL = { slug: 'go', rules: '1', assist: 'hints', by: 'agent', issued: false };
const line = (commitment, names, result, more = {}) => ({
  ...{ kind: 'result', game: `${commitment} ${names}`, slug: 'go', rules: '1', rated: false, duel: 'd' },
  inLeague: { sides: [0, 1], counted: true, games: ['go'], watched: false, sequential: false },
  ...{ commitment, players: names.map((name) => ({ name, model: 'm' })), result, ...more },
});
/** A pair in which `a` takes `points`. */
const pair = (deal, points, more?) => [
  line(`${deal}`, ['a', 'careful'], { winner: +(points < 1) }, more),
  line(`${deal}`, ['careful', 'a'], { winner: +(points > 1) }, more),
];

function read(lines) {
  const [found, recount] = [new ExportedBlocks(false), new Recount()];
  for (const each of lines) for (const reader of [found, recount]) reader.read(each);
  const { blocks, unfinished } = found.finish();
  const league = exportedLeague(blocks, {
    ...POOL,
    slug: undefined,
    factsOf: () => undefined,
    luckOf: () => null,
  });
  const ratings = (selection = {}) => recount.ratings({ ...POOL, ...selection }, 10, {}, blocks);
  return { blocks, unfinished, ratings, league: verdictOf(league, { watched: isWatched(blocks) }) };
}

test('a block that lacks a seating, or has a voided game, does not count', () => {
  const lines = [...pair(0, 2), ...pair(1, 2).slice(1), ...pair(2, 2), { kind: 'void', game: '2 a,careful' }];
  expect(read([...lines, ...pair(0, 2)])).toMatchObject({ blocks: [{ commitment: '0' }], unfinished: 2 });
  expect(() => read(pair(0, 2, { commitment: undefined }))).toThrow(LineError);
});

test('pairs whose games always agree are worth one game each, and join the rated games', () => {
  const points = Array.from({ length: 40 }, (_, deal) => (deal % 4 === 0 ? 0 : 2));
  const singles = points.map((it, deal) => pair(`s${deal}`, it, { duel: null, rated: true })[deal % 2]);
  const pairs = points.flatMap((it, deal) => pair(deal, it));
  const [paired, single, both] = [pairs, singles, [...pairs, ...singles]].map((lines) =>
    read(lines).ratings(),
  );
  const width = ({ ratings: [{ low, high }] }) => high - low;
  expect(paired).toMatchObject({
    games: 80,
    anchor: 'name:careful',
    ratings: [{ wins: 60 }, { rating: 1000 }],
  });
  // Three points in four are 191 Elo, and the prior takes a little off.
  expect(paired.ratings[0].rating).toBeGreaterThan(1185);
  expect(paired.ratings[0].rating).toBeLessThan(1191);
  expect(width(paired)).toBeCloseTo(width(single), -1);
  expect([both.games, width(both) < 0.75 * width(paired)]).toEqual([120, true]);
});

test('a league that may have been stopped has wider intervals, and one with an unplayed game has no ranking', () => {
  const league = (inLeague) =>
    read(Array.from({ length: 20 }, (_, deal) => pair(deal, deal % 3, inLeague)).flat());
  const told = (more) => ({
    inLeague: { sides: [0, 1], counted: true, games: ['go'], watched: true, sequential: false, ...more },
  });
  const widths = ({ league, ratings }) =>
    [league.standings[0], ratings().ratings.find(({ name }) => name === 'a')].map(
      ({ low, high }) => high - low,
    );
  for (const more of [told({}), { inLeague: undefined }])
    for (const [place, width] of widths(league(more)).entries())
      expect(width).toBeGreaterThan(1.3 * widths(league({}))[place]);
  expect(league(told({ games: ['go', 'chess'] })).league).toMatchObject({ tooEarly: 'games', standings: [] });
});

test('mean payoffs are over blocks, in which the luck of a seat cancels', () => {
  const lines = [100, -300, 500].flatMap((cards, deal) => [
    line(`${deal}`, ['a', 'b'], { winner: null, payoffs: [cards + deal, -cards - deal] }),
    line(`${deal}`, ['b', 'a'], { winner: null, payoffs: [cards - deal, deal - cards] }),
  ]);
  const [best] = read(lines).ratings({ payoffs: { unit: 'chips', sizeMatters: true } }).payoffs.ranking;
  expect(best).toMatchObject({ name: 'a', games: 6, mean: { value: 1 } });
  expect(best.mean.high).toBeCloseTo(1 + 4.303 / Math.sqrt(3));
});

test('solo players are compared on the deals that they share, and other options make another table', () => {
  const solo = (deal, name, score, options) =>
    line(`${deal}`, [name], { winner: null, scores: [score] }, { duel: name, options });
  const lines = [10, 50, 90].flatMap((ease, deal) => [
    solo(deal, 'a', ease + 2, {}),
    solo(deal, 'b', ease, {}),
  ]);
  const { games } = read([...lines, solo(9, 'a', 1000, { days: 9 })]).league;
  expect(games.map(({ slug }) => slug)).toEqual([
    'go {"rules":"1","seats":1}',
    'go {"rules":"1","seats":1,"days":9}',
  ]);
  expect(games[0].headToHead[0]).toMatchObject({ name: 'a', opponent: 'b', mean: 2, blocks: 3 });
});
