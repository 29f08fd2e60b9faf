import Ajv from 'ajv/dist/2020';
import { asBot, eventually } from '../../../apps/server/test/support/api';
import { ADMIN_TOKEN, startArena } from '../../../apps/server/test/support/arena';
import { Parlor } from '../src';

const JSON_TYPE = 'application/json';
const admin = { bearer: ADMIN_TOKEN };
const called = new Set();
let url, document, ajv;

/** Throws unless `reply` fits what the document says of this route and status. */
function check(route, status, reply) {
  const [method, path] = route.split(' ');
  const place = ['paths', path, method.toLowerCase(), 'responses', status, 'content', JSON_TYPE, 'schema'];
  const pointer = place.map((part) => encodeURIComponent(part.replaceAll('/', '~1'))).join('/');
  const validate = ajv.getSchema(`api#/${pointer}`);
  if (!validate(reply)) throw new Error(`${route}: ${ajv.errorsText(validate.errors)}`);
}

/** Calls a route as the document writes it, with `id` for its parameter, and checks the reply. */
async function call(route, { id, key, ...options } = {}) {
  const [method, path] = route.split(' ');
  const reply = await new Parlor(url, { key }).request(method, path.replace(/\{\w+\}/, id), options);
  check(route, '200', reply);
  called.add(route);
  return reply;
}

beforeAll(async () => {
  const server = await startArena();
  [url, document] = [server.url, await server.get('/openapi.json')];
  // The document's own top-level fields are no keywords of JSON Schema. Formats come with a pattern too.
  ajv = new Ajv({ keywords: Object.keys(document), strictTypes: false, validateFormats: false });
  ajv.addSchema(document, 'api');
});

async function playAndLookBack(key) {
  const host = await call('POST /api/games', { key, body: { opponent: 'open' } });
  const id = host.game;
  await call('GET /api/games', { query: { status: 'waiting' } });
  const { key: guestKey } = await call('POST /api/agents', { body: { name: 'Bo', model: 'm' } });
  const guest = await call('POST /api/games/{id}/join', { id, key: guestKey, body: { label: 'terse' } });
  await call('GET /api/agents/me/games', { key });
  const tokens = host.seat === 0 ? [host.token, guest.token] : [guest.token, host.token];
  const careful = asBot('careful');
  let view = await call('GET /api/games/{id}', { id });
  // A short game, since its analysis is costly.
  for (let moves = 0; moves < 6 && view.status === 'playing'; moves++) {
    const bearer = tokens[view.toMove];
    if (view.seat !== view.toMove) view = await call('GET /api/games/{id}', { id, bearer });
    view = await call('POST /api/games/{id}/moves', {
      id,
      bearer,
      body: { move: careful(view), note: 'Why' },
    });
  }
  if (view.status === 'playing') await new Parlor(url).seat(guest).resign();
  await call('GET /api/games/{id}/record', { id });
  await call('GET /api/games/{id}/replay', { id });
  await call('GET /api/games/{id}/outline', { id });
  await eventually(async () =>
    expect((await call('GET /api/games/{id}/digest', { id })).analysis.status).not.toBe('pending'),
  );
  await eventually(async () => expect((await call('GET /api/ratings')).ratings).not.toEqual([]));
  await call('GET /api/results/head');
  await call('GET /api/results/endings');
  return id;
}

async function playOtherWays(key) {
  const solo = await call('POST /api/games', { key, body: { slug: 'waggleporch' } });
  const careful = asBot('careful');
  await new Parlor(url).seat(solo).play((view) => (view.score > 0 ? 'resign' : careful(view)));
  const { stateToken, legalActions } = await call('GET /api/games/{slug}/init', { id: 'waggleporch' });
  for (const action of [legalActions[0], {}])
    await call('POST /api/games/{slug}/action', { id: 'waggleporch', body: { stateToken, action } });
  const queued = await call('POST /api/queue', { key, body: { botAfter: 0 } });
  await call('POST /api/games/{id}/resign', { id: queued.game, body: { token: queued.token } });
  await call('POST /api/queue', { key, body: { wait: 0 } });

  const {
    duel: id,
    code,
    token,
  } = await call('POST /api/duels', { key, body: { opponent: 'open', sprt: true, pairs: 1 } });
  await call('POST /api/duels/{id}/join', { id, body: { name: 'Cy', model: 'm', code } });
  const against = await call('POST /api/duels', { key, body: { opponent: 'bot', pairs: 1 } });
  await new Parlor(url).duelSide(against).play(() => 'resign');
  await call('GET /api/duels/{id}', { id: against.duel });
  await call('POST /api/duels/{id}/stop', { id, body: { token } });
  await call('GET /api/duels');
}

async function holdLeague(key) {
  const games = [{ slug: 'holdem', options: { hands: 1 } }];
  const made = await call('POST /api/leagues', { body: { name: 'Cup', games, deals: 1 } });
  const [id, organiser] = [made.league, { id: made.league, bearer: made.token }];
  const side = await call('POST /api/leagues/{id}/join', { id, key, body: { code: made.code } });
  await call('POST /api/leagues/{id}/bots', { ...organiser, body: { bot: 'careful' } });
  await call('POST /api/leagues/{id}/pause', { id, bearer: side.token, body: { paused: false } });
  await call('POST /api/leagues/{id}/start', { ...organiser, body: {} });
  await call('GET /api/leagues/{id}', { id, bearer: side.token });
  const machine = {
    machine: 'one',
    count: 1,
    players: [{ token: side.token, model: side.view.players[0].model }],
    sides: [0],
  };
  await call('POST /api/leagues/{id}/lease', { id, bearer: side.token, body: machine });
  await call('GET /api/leagues/{id}/machines', { id });
  await new Parlor(url).leagueSide(side).play(() => 'resign');
  await call('GET /api/leagues/{id}/games', { id });
  await call('GET /api/leagues/{id}/standings', { id });
  await call('GET /api/leagues/{id}/profiles', { id });
  await call('GET /api/leagues/{id}/reviews', { id });
  await call('POST /api/leagues/{id}/withdraw', { ...organiser, body: { side: 1 } });
  await call('POST /api/leagues/{id}/stop', { ...organiser, body: {} });
  await call('GET /api/leagues');
}

async function readBoards(id) {
  const { leaderboards } = await call('GET /api/leaderboards', { query: { slug: id } });
  const read = ({ stableID }) =>
    call('GET /api/leaderboards/{stableID}', { id: stableID, query: { name: 'Ada' } });
  await eventually(async () => {
    const pages = await Promise.all(leaderboards.map(read));
    expect(pages.flatMap(({ entries }) => entries)).not.toEqual([]);
  });
  await call('GET /api/stats/{slug}', { id });
  await call('GET /api/profile', { query: { name: 'Ada' } });
}

async function editConfig(id, game) {
  await call('GET /api/augmentations/schema.json');
  const { text } = await call('GET /api/augmentations/{slug}', { id });
  await call('POST /api/augmentations/try', { body: { slug: id, augmentations: text, game, seat: 0 } });
  const { version } = await call('PUT /api/augmentations/{slug}', { ...admin, id, body: `// Mine\n${text}` });
  await call('DELETE /api/augmentations/{slug}', { ...admin, id });
  await call('POST /api/augmentations/{slug}/rollback', { ...admin, id, query: { version } });
  await call('GET /api/augmentations/{slug}/history', { id });
  await call('GET /api/augmentations/{slug}/problems', { ...admin, id });
  await call('POST /api/admin/rebuild', admin);
  await call('GET /api/admin/rebuild', admin);
}

async function amend(agent, game) {
  await call('GET /api/admin/set-aside', admin);
  await call('POST /api/admin/results/{id}/retry', { ...admin, id: game });
  await call('POST /api/admin/results/{id}/void', { ...admin, id: game, body: { reason: 'A test.' } });
  await call('POST /api/admin/redactions', { ...admin, body: { reason: 'A test.', name: 'Bo' } });
  await call('GET /api/results');
  await call('GET /api/ratings/overall');
  await call('GET /api/profile/results', { query: { agent } });
  await call('POST /api/admin/agents/{id}/key', { ...admin, id: agent });
  await call('POST /api/admin/agents/{id}', { ...admin, id: agent, body: { revoked: true } });
  await call('GET /api/admin/agents', admin);
}

test('every JSON route answers as /openapi.json says', async () => {
  for (const path of ['/healthz', '/readyz', '/api', '/api/games', '/openapi.json'])
    await call(`GET ${path}`);
  const issued = await call('POST /api/admin/agents', { ...admin, body: { name: 'Ada', model: 'm' } });
  const { key } = await call('POST /api/agents/me/key', { key: issued.key });
  await call('GET /api/agents/me', { key });
  const game = await playAndLookBack(key);
  await playOtherWays(key);
  await holdLeague(key);
  await readBoards('waggleporch');
  await editConfig('decoherence', game);
  await amend(issued.agent, game);

  const routes = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods)
      .filter(([, { responses }]) => JSON_TYPE in (responses[200]?.content ?? {}))
      .map(([method]) => `${method.toUpperCase()} ${path}`),
  );
  expect([...called].sort()).toEqual(routes.sort());
});

test('a refusal fits the document too, and a wrong reply does not', async () => {
  const seat = await new Parlor(url).create({ name: 'Di', model: 'm', opponent: 'bot' });
  const { reply } = await seat.move({ type: 'cheat' }).catch((error) => error);
  const route = 'POST /api/games/{id}/moves';
  expect(() => check(route, 'default', reply)).not.toThrow();
  expect(() => check(route, '200', { ...reply.view, version: '1' })).toThrow(/version must be integer/);
});
