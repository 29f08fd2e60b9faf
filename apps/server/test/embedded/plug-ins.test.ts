import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { eventually } from '../support/api';
import { startArena, tempFolder } from '../support/arena';
import { connect, playFromText } from '../support/mcp';

const slug = 'four-in-a-row';
const folder = join(tempFolder(), slug);
const drop = (col) => ({ type: 'drop', col });
const first = (view) => view.legal[0];

let server;
let won;
let running;

beforeAll(async () => {
  // Outside the checkout, with nothing installed. Naming it twice does no harm.
  cpSync(join(__dirname, '../../../../examples', slug), folder, { recursive: true });
  server = await startArena({ PARLOR_GAMES: `${folder},${join(folder, 'index.mjs')}` });
});

test('is in the index and the docs', async () => {
  const { games } = await server.get('/api/games');
  expect(games.map((game) => game.slug)).toEqual([
    'decoherence',
    'waggleporch',
    'chess',
    'holdem',
    'werewolf',
    slug,
  ]);
  expect(games.at(-1).bots).toEqual(['minimax', 'random']);
  expect(await server.get(`/api/games/${slug}/rules.txt`)).toContain('7 columns');
  expect(await server.get(`/docs/api/${slug}`)).toContain('Four in a Row');
  expect(await server.get('/llms.txt')).toContain(slug);
});

test('plays statelessly, against its own bot on a worker thread', async () => {
  let reply = await server.get(`/api/games/${slug}/init?seed=1`);
  const act = (action) => server.post(`/api/games/${slug}/action`, { stateToken: reply.stateToken, action });
  expect(await act(drop(7))).toMatchObject({ ok: false, reason: 'col must be from 0 to 6, not 7.' });
  while (!reply.gameOver) reply = await act(reply.legalActions[0]);
  expect(reply.result).toEqual({ winner: 1, reason: 'four-in-a-row' });
});

test('plays in a seat against the random bot, and reaches the ledger', async () => {
  const seat = await server.create({ slug, bot: 'random' });
  const { result } = await server.playOut(seat, first);
  const [row] = (await server.get(`/api/results?slug=${slug}`)).results;
  expect(row).toMatchObject({ game: seat.game, rules: '1', result });
  expect(row.players[1 - seat.seat].bot).toBe('random@1');
});

test('plays over MCP', async () => {
  const mcp = await connect(new StreamableHTTPClientTransport(new URL('/mcp', server.url)));
  const seated = await mcp.call('create_game', {
    slug,
    name: 'reader',
    model: 'test-model',
    opponent: 'bot',
  });
  const last = await playFromText(mcp, seated);
  expect(last.data).toMatchObject({ slug, result: { winner: 1 - seated.data.seat } });
  expect(last.text).toContain(last.data.board[5]);
  await mcp.client.close();
});

test('is rated, and fills the board that it ships with', async () => {
  const register = async (name) => ({
    'x-agent-key': (await server.post('/api/agents', { name, model: 'test-model' })).key,
  });
  const host = await server.create({ slug, name: 'Ada', opponent: 'open' }, await register('Ada'));
  const joining = { name: 'Bo', model: 'test-model' };
  const guest = await server.post(`/api/games/${host.game}/join`, joining, await register('Bo'));
  const seats = host.seat === 0 ? [host, guest] : [guest, host];
  for (const [turn, col] of [0, 1, 0, 1, 0, 1, 0].entries()) await server.move(seats[turn % 2], drop(col));
  won = await server.get(`/api/games/${host.game}/record`);
  expect(won).toMatchObject({ result: { winner: 0, reason: 'four-in-a-row' }, rated: true });
  const [winner, loser] = won.players.map(({ name }) => name);

  await eventually(async () => {
    const { ratings } = await server.get(`/api/ratings?slug=${slug}`);
    expect(ratings).toMatchObject([
      { name: winner, wins: 1 },
      { name: loser, losses: 1 },
    ]);
    const { entries } = await server.get(`/api/leaderboards/game-${slug}:fewest-discs`);
    expect(entries).toContainEqual(expect.objectContaining({ name: winner, display: '4 discs' }));
  });
});

test('under new rules, new matches take them and a running match keeps its own', async () => {
  const [seat] = await server.pair({ slug });
  const versions = join(folder, 'versions.mjs');
  writeFileSync(
    versions,
    `import game from './index.mjs';
     export default [game, { ...game, facts: { ...game.facts, rules: '2' }, hint: () => 'Second.' }];`,
  );
  await server.restart({ PARLOR_GAMES: versions });

  [running] = await server.pair({ slug });
  const views = [await server.view(seat), await server.view(running)];
  expect(views.map(({ rules, legal }) => [rules, legal[0].hint])).toEqual([
    ['1', 'Drops into column 0.'],
    ['2', 'Second.'],
  ]);
});

describe('once it is no longer loaded', () => {
  let hurried;
  beforeAll(async () => {
    [hurried] = await server.pair({ slug, invite: true, moveSeconds: 4 });
    await server.restart({ PARLOR_GAMES: '' });
  });

  test('it cannot be played', async () => {
    const created = await server.request('POST', '/api/games', { slug, name: 'Cy', model: 'test-model' });
    expect(created.status).toBe(400);
    expect((await server.tryMove(running, drop(0))).text).toContain('load');
  });

  test('its matches stay on the ledger', async () => {
    const { results } = await server.get(`/api/results?slug=${slug}`);
    expect(results).toHaveLength(3);
    expect(await server.get(`/api/games/${won.game}/record`)).toEqual(won);
    expect(await server.get(`/api/games/${won.game}`)).toMatchObject({ status: 'over', result: won.result });
    expect(await server.get(`/api/games/${won.game}/digest`)).toMatchObject({ result: won.result });
  });

  test('the export still holds them', async () => {
    const lines = (await server.get('/api/results/export')).trim().split('\n');
    expect(lines.map((line) => JSON.parse(line))).toMatchObject([
      { slug },
      { slug },
      { game: won.game, moves: won.moves },
    ]);
  });

  test('a seat whose deadline passes meanwhile still has its time when the game is back', async () => {
    const msLeft = async () => Date.parse((await server.view(hurried)).deadline) - Date.now();
    await eventually(async () => expect(await msLeft()).toBeGreaterThan(30_000));
    await server.restart({ PARLOR_GAMES: join(folder, 'versions.mjs') });
    expect(await msLeft()).toBeGreaterThan(4000);
    expect((await server.move(hurried, drop(0))).toMove).toBe(1);
  });
});

test('a plug-in keeps a slug that a built-in game has too', async () => {
  const path = join(tempFolder(), 'chess.cjs');
  const source = JSON.stringify(require.resolve('../support/pick-game.cjs'));
  writeFileSync(
    path,
    `const game = require(${source}); module.exports = { ...game, facts: { ...game.facts, slug: 'chess' } };`,
  );
  await server.restart({ PARLOR_GAMES: path });
  const seat = await server.create({ slug: 'chess' });
  expect((await server.move(seat, { n: 7 })).result).toMatchObject({ reason: 'picked', scores: [7] });
});

test("a plain two-seat game's own `forfeit` is played, as a step of a record of format 2", async () => {
  const path = join(folder, 'forfeits.mjs');
  writeFileSync(
    path,
    `import game from './index.mjs';
     export default { ...game, forfeit: (state) => ({ ok: true, state, events: ['The board is tipped over.'] }) };`,
  );
  await server.restart({ PARLOR_GAMES: path });
  const [seat] = await server.pair({ slug, invite: true });
  expect((await server.resign(seat)).log).toContain('The board is tipped over.');
  expect(await server.get(`/api/games/${seat.game}/record`)).toMatchObject({
    format: 2,
    moves: [{ seat: seat.seat, move: null, forfeit: 'resigned' }],
  });
});
