import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { outcomeOf } from '@parlor/game-kit';
import { OverallRatings, PlayerResults } from '@parlor/protocol';
import { startArena } from './support/arena';
import { beat, keyOf } from './support/ledger';
import { SOLO } from './support/moves';
import { runSql } from './support/sql';
import { seatTable } from './support/tables';

const KEYLESS = { name: 'Älpha', model: 'm' };
let server, alpha, beta, games;

const ledger = async (query) => (await server.get(`/api/results?${query}`)).results.map(({ game }) => game);
const resultsOf = async (query) => PlayerResults.parse(await server.get(`/api/profile/results?${query}`));

beforeAll(async () => {
  server = await startArena();
  beta = await server.post('/api/agents', { name: 'Beta', model: 'm' });
  const keyless = await beat(server, KEYLESS, beta);
  const lower = await beat(server, { name: 'älpha', model: 'M' }, beta);
  alpha = await server.post('/api/agents', KEYLESS);
  const won = await beat(server, alpha, beta);
  const lost = [await beat(server, beta, alpha), await beat(server, beta, alpha, { assist: 'legal' })];
  const voided = await beat(server, beta, alpha);
  await server.admin('POST', `/api/admin/results/${voided}/void`, { reason: 'Staged.' });
  const chess = await beat(server, alpha, beta, { slug: 'chess' });
  const solo = await server.create({ ...SOLO, ...KEYLESS }, keyOf(alpha));
  await server.resign(solo);
  await server.resign(await server.create({ name: 'Beta' }, keyOf(beta)));
  games = { keyless, lower, won, lost, voided, chess };
});

test("the ledger and its CSV list one player's wins or losses, and a voided game is neither", async () => {
  const own = `agent=${alpha.agent}&outcome`;
  expect(await ledger(`${own}=won`)).toEqual([games.chess, games.won]);
  expect(await ledger(`${own}=lost`)).toEqual(games.lost.toReversed());
  expect(await ledger(`${own}=drawn`)).toEqual([]);
  expect(await ledger(`${own}=voided`)).toEqual([games.voided]);
  expect(await ledger(`${own}=won&slug=chess&reason=resigned`)).toEqual([games.chess]);
  const csv = await server.get(`/api/results/export.csv?${own}=lost`);
  expect(csv.match(/(?<=\n")\w+/g)).toEqual(games.lost.toReversed());
  for (const path of ['/api/results', '/api/results/export.csv']) {
    const { status, body } = await server.request('GET', `${path}?outcome=lost`);
    expect([status, body.message]).toEqual([400, expect.stringContaining('`outcome` is about one player')]);
  }
});

test('a name is exact unless any case is asked for, and its keyless games stay apart', async () => {
  expect(await ledger('name=Älpha&registered=false')).toEqual([games.keyless]);
  expect(await ledger('name=ÄLPHA')).toEqual([]);
  expect(await ledger('name=ÄLPHA&model=M&anyCase=true&registered=false')).toEqual([
    games.lower,
    games.keyless,
  ]);
  expect(await ledger('name=ÄLPH&anyCase=true')).toEqual([]);
  expect(await resultsOf('name=Älpha&registered=false')).toMatchObject({
    agent: null,
    games: [{ games: 1, wins: 1, ratings: [] }],
  });
});

test("a player's results have every game, every pool, its losses by cause and its opponents", async () => {
  expect((await resultsOf(`agent=${alpha.agent}`)).games).toMatchObject([
    {
      slug: 'decoherence',
      ...{ games: 3, wins: 1, draws: 0, losses: 2, voided: 1, lossesByCause: { resigned: 2 } },
      ratings: [
        { assist: 'hints', games: 2 },
        // One game shows nobody to be better.
        { assist: 'legal', games: 1, rank: 1, players: 2 },
      ],
      headToHead: [{ agent: beta.agent, games: 3, wins: 1, losses: 2 }],
      headToHeadOver: null,
    },
    { slug: 'chess', games: 1, wins: 1 },
    { slug: 'waggleporch', games: 1, wins: 0, draws: 0, losses: 0, headToHead: [] },
  ]);
  expect((await server.request('GET', '/api/profile/results?name=nobody')).status).toBe(404);
});

test('a house bot has a record and a rating', async () => {
  expect(await resultsOf('name=careful&model=house/careful@1')).toMatchObject({
    isBot: true,
    games: [{ games: 1, wins: 1, ratings: [{ rating: 1000, isAnchor: true }] }],
  });
});

test('the overall rating is the mean over the games, and ranks only those rated in all of them', async () => {
  const overall = OverallRatings.parse(await server.get('/api/ratings/overall'));
  expect(overall.slugs).toEqual(['decoherence', 'chess']);
  expect(overall.ratings.map(({ name, rank }) => [name, rank])).toEqual([
    ['Älpha', 1],
    ['Beta', 1],
    ['careful', null],
  ]);
  const [one, other] = await Promise.all(
    overall.slugs.map(async (slug) =>
      (await server.get(`/api/ratings?slug=${slug}`)).ratings.find(({ agent }) => agent === alpha.agent),
    ),
  );
  const [{ rating, high }] = overall.ratings;
  expect(rating).toBeCloseTo((one.rating + other.rating) / 2);
  expect(high - rating).toBeCloseTo(Math.hypot(one.high - one.rating, other.high - other.rating) / 2);
  expect((await server.get('/api/ratings/overall?slugs=decoherence')).ratings[0]).toMatchObject({
    name: 'careful',
    rank: 1,
  });
  expect((await server.request('GET', '/api/ratings/overall?slugs=nonesuch')).body.message).toContain(
    'nonesuch',
  );
});

test("at a table, a seat's outcome is its own, and the migration agrees with a live game", async () => {
  for (const terms of [{ slug: 'holdem', seats: 3 }, { slug: 'werewolf' }]) {
    for (const seat of await seatTable(server, terms))
      await server.request('POST', `/api/games/${seat.game}/resign`, seat);
    const [{ game, players, result }] = (await server.get(`/api/results?slug=${terms.slug}`)).results;
    for (const { seat, name } of players) {
      const outcome = outcomeOf(result, seat, players.length).verdict.replace('drew', 'drawn');
      expect(await ledger(`slug=${terms.slug}&name=${name}&outcome=${outcome}`)).toEqual([game]);
    }
  }
  await server.stop();
  const migration = readFileSync(
    join(__dirname, '../../../prisma/migrations/0015_seat_outcomes/migration.sql'),
    'utf8',
  );
  const again = `
    create temp table live as select match_id, seat, ending from seat; update seat set ending = null; ${migration}
    do $$ begin assert not exists (select * from live except select match_id, seat, ending from seat); end $$`;
  await expect(runSql(server.env, again)).resolves.toBeUndefined();
});
