import { Random } from '@parlor/game-kit';
import { Recount } from '..';

const POOL = { slug: 'g', rules: '1', assist: 'hints' };
const agent = (name, model = 'm') => ({ name, model, agent: name });
const bot = (version) => ({ name: 'careful', model: `house/careful@${version}`, bot: `careful@${version}` });
const game = (players, winner, more = {}) => ({
  ...POOL,
  players,
  result: { winner, reason: 'verve' },
  ...more,
});

function ratingsOf(lines, selection = {}) {
  const recount = new Recount();
  for (const line of lines) recount.read(line);
  return recount.ratings({ ...POOL, by: 'agent', issued: false, ...selection }, 50);
}
const ids = ({ ratings }) => ratings.map(({ id }) => id).sort();

test('the order of games changes nothing', () => {
  const random = new Random('order', 'test');
  const players = [agent('a'), agent('a', 'n'), agent('b'), agent('c'), bot(1)];
  const lines = Array.from({ length: 60 }, () =>
    game(random.shuffle(players).slice(0, 2), random.pick([0, 1, null])),
  );
  expect(JSON.stringify(ratingsOf(random.shuffle(lines)))).toBe(JSON.stringify(ratingsOf(lines)));
});

test('a declared model cannot pass for the anchor, whose oldest version holds the scale', () => {
  const mimic = agent('a', 'house/careful@2');
  const table = ratingsOf([game([mimic, bot(10)], 0), game([bot(2), mimic], 0)], { by: 'model' });
  expect(ids(table)).toEqual(['bot:careful@10', 'bot:careful@2', 'model:house/careful@2']);
  expect(table.anchor).toBe('bot:careful@2');
});

test('pools stay apart, and duels, voids, solo and unrated games count in none', () => {
  const pair = [agent('a'), agent('b')];
  const table = ratingsOf([
    ...[{}, { assist: 'none' }, { rules: 2 }, { slug: 'h' }].map((more) => game(pair, 0, more)),
    ...[{ duel: 'd' }, { voided: {} }, { rated: false }].map((more) => game(pair, 1, more)),
    game([agent('a')], null),
  ]);
  expect(table).toMatchObject({ games: 1, anonymous: [], ratings: [{ name: 'a', wins: 1 }, { name: 'b' }] });
  expect(table.pools.map(({ games }) => games)).toEqual([1, 1, 1, 1]);
});

test('in exports that were joined, a game counts once and a later void takes it back', () => {
  const [kept, voided] = ['x', 'y'].map((id) =>
    game([agent('a'), agent(id)], 0, { kind: 'result', game: id }),
  );
  expect(ratingsOf([kept, voided, kept, { kind: 'void', game: 'y' }])).toEqual(ratingsOf([kept]));
});

test('players are put in seat order, and head-to-head keeps the most frequent hundred', () => {
  const lines = Array.from({ length: 120 }, (_, place) =>
    game(
      [
        { ...agent(`p${Math.min(place, 110)}`), seat: 1 },
        { ...agent('a'), seat: 0 },
      ],
      0,
    ),
  );
  const [best] = ratingsOf(lines).ratings;
  expect(best).toMatchObject({ name: 'a', wins: 120, opponents: 111, anchored: false });
  expect([best.headToHead.length, best.headToHead[0].name]).toEqual([100, 'p110']);
});

const table = (names, result, more = {}) => ({
  ...POOL,
  players: names.map((name) => agent(name)),
  result,
  ...more,
});
const row = ({ ratings }, name) => ratings.find((player) => player.name === name);

test('a team shares its win, a seat that forfeited does not, and team-mates never meet', () => {
  const result = { winner: null, reason: 'village', payoffs: [1, 1, 0, 0], teams: ['v', 'v', 'v', 'w'] };
  const rated = ratingsOf([table(['a', 'b', 'c', 'd'], result, { forfeits: [{ seat: 2, reason: 'idle' }] })]);
  expect(rated).toMatchObject({ games: 1, firstSeat: null });
  expect(row(rated, 'a')).toMatchObject({ games: 1, wins: 1, headToHead: [{ name: 'd', wins: 1 }] });
  expect([row(rated, 'c').lossesByCause, row(rated, 'd').lossesByCause]).toEqual([
    { idle: 1 },
    { village: 1 },
  ]);
});

test("a table's no-show is counted against that seat alone", () => {
  const forfeits = [
    { seat: 0, reason: 'idle' },
    { seat: 2, reason: 'idle', noShow: true },
  ];
  const played = table(['a', 'b', 'c'], { winner: 1 });
  const rated = ratingsOf([played, { ...played, rated: false, forfeits }]);
  expect(['a', 'b', 'c'].map((name) => row(rated, name).noShows)).toEqual([0, 0, 1]);
});

test('many small wins lead the ratings, and one large one the mean payoffs', () => {
  const poker = (chips, hands) =>
    table(['a', 'b'], { winner: null, payoffs: [chips, -chips] }, { options: { hands } });
  const payoffs = { unit: 'chips', sizeMatters: true, rate: { unit: 'a hand', factor: 1, per: 'hands' } };
  const rated = ratingsOf([poker(100, 10), poker(100, 10), poker(-1100, 80)], { payoffs });
  expect(rated.ratings[0]).toMatchObject({ name: 'a', wins: 2, losses: 1 });
  expect(rated.payoffs.ranking[0]).toMatchObject({
    name: 'b',
    games: 3,
    mean: { value: 300 },
    rate: { value: 9 },
  });
});

test.each([{ winner: 3 }, { winner: null, payoffs: [1, 0] }])('%j does not fit three players', (result) => {
  expect(() => ratingsOf([table(['a', 'b', 'c'], result)])).toThrow('`result.');
});
