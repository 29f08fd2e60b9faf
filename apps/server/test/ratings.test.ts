import { Ratings } from '@parlor/protocol';
import { Recount } from '@parlor/ratings';
import { onPostgres, startArena } from './support/arena';
import { beat, exported, keyOf, runParlor, verdictOn } from './support/ledger';

let server, ada, bo, cy;
const ratings = (query = '') => server.get(`/api/ratings?${query}`);
const names = (table) => table.ratings.map(({ name }) => name).sort();
const named = (table, name) => table.ratings.find((player) => player.name === name);

beforeAll(async () => {
  server = await startArena();
  const issue = async (name, model) =>
    (await server.admin('POST', '/api/admin/agents', { name, model })).body;
  [ada, bo] = [await issue('Ada', 'big'), await issue('Bo', 'small')];
  cy = await server.post('/api/agents', { name: 'Cy', model: 'big' });
});

test('an empty arena has empty ratings, and an export that verifies', async () => {
  expect(Ratings.parse(await ratings())).toMatchObject({
    slug: 'decoherence',
    games: 0,
    ratings: [],
    anchor: null,
  });
  expect(await runParlor('verify', server.url)).toMatchObject({ status: 0 });
});

test.each(['slug=draughts', 'by=colour', 'assist=some', 'issued=maybe', 'cursor=x', 'limit=0'])(
  '%s is a bad request that names it',
  async (query) => {
    const { status, body } = await server.request('GET', `/api/ratings?${query}`);
    expect([status, body.message]).toEqual([400, expect.stringContaining(`\`${query.split('=')[0]}\``)]);
  },
);

test('a game is in the ratings at once, unanchored until a path of games leads to careful', async () => {
  for (const loser of [bo, bo, cy]) await beat(server, ada, loser);
  const before = await ratings();
  expect(before.ratings[0]).toMatchObject({
    ...{ name: 'Ada', agent: ada.agent, model: 'big', modelSelfDeclared: true, issued: true },
    ...{ games: 3, wins: 3, opponents: 2, anchored: false, lossesByCause: {} },
    headToHead: [
      { name: 'Bo', wins: 2 },
      { name: 'Cy', wins: 1 },
    ],
  });
  await server.resign(await server.create({ name: 'Bo', model: 'small' }, keyOf(bo)));
  const after = await ratings();
  expect(named(after, 'careful')).toMatchObject({ id: after.anchor, rating: 1000, modelSelfDeclared: false });
  expect(named(after, 'Bo')).toMatchObject({ anchored: true, lossesByCause: { resigned: 3 } });
});

test('by model, for issued keys alone, and apart for each assist and rules version', async () => {
  await beat(server, cy, bo, { assist: 'none' });
  expect(named(await ratings('by=model'), 'big')).toMatchObject({
    games: 2,
    agent: null,
    modelSelfDeclared: true,
  });
  expect(names(await ratings('issued=true'))).toEqual(['Ada', 'Bo', 'careful']);
  expect(names(await ratings('assist=none'))).toEqual(['Bo', 'Cy']);
  const other = await ratings('rules=older');
  expect(other).toMatchObject({ ratings: [], pools: [{ games: 4 }, { assist: 'none', games: 1 }] });
});

test('anonymous players change no rating, and are paged by name and model', async () => {
  const before = await ratings();
  const guest = { name: 'guest', model: 'a' };
  for (const loser of [ada, { ...guest, model: 'b' }, { name: 'other', model: 'a' }])
    await beat(server, guest, loser);
  const first = await ratings('limit=2');
  const second = await ratings(`limit=2&cursor=${first.next}`);
  expect(first.ratings).toEqual(before.ratings);
  expect(first.anonymous[0]).toEqual({ ...guest, games: 3, wins: 3, draws: 0, losses: 0 });
  expect([...first.anonymous, ...second.anonymous]).toEqual((await ratings()).anonymous);
  expect([second.anonymous.length, second.next]).toEqual([1, null]);
});

test('a void takes back exactly what its game added, counted yet or not, renamed or not', async () => {
  const before = await ratings();
  const di = await server.post('/api/agents', { name: 'Di', model: 'new' });
  const games = [await beat(server, di, ada), await beat(server, { name: 'rude', model: 'a' }, bo)];
  expect(await ratings()).not.toEqual(before);
  await server.admin('POST', '/api/admin/redactions', { name: 'rude', reason: 'abuse' });
  games.push(await beat(server, bo, ada));
  for (const game of games)
    await server.admin('POST', `/api/admin/results/${game}/void`, { reason: 'staged' });
  expect(await ratings()).toEqual(before);
});

test('a pool that is fitted on a thread agrees with a refit of the export, whoever did the counting', async () => {
  const other = onPostgres ? await server.sibling() : server;
  const games = Array.from({ length: 210 }, async (_, place) => {
    const through = place % 2 ? server : other;
    await beat(through, { ...ada, model: `m${place % 105}` }, place % 3 ? bo : cy);
    if (place % 30 === 0) await through.get('/api/ratings');
  });
  await Promise.all(games);
  const lines = await exported(server);
  expect(verdictOn(lines, await other.get('/api/results/head'))).toMatchObject({ faults: [], games: 221 });
  expect((await server.get('/api/results/export.csv')).split('\r\n')).toHaveLength(223);

  const recount = new Recount();
  for (const line of lines) recount.read(line);
  for (const query of ['by=model', 'issued=true', 'assist=none']) {
    const table = await other.get(`/api/ratings?${query}`);
    expect(recount.ratings(table, 50)).toEqual(table);
  }
  const table = await ratings();
  expect(table.games).toBe(214);
  expect(JSON.parse((await runParlor('ratings', server.url, '--json')).stdout)).toEqual(table);
});
