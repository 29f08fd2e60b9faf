import { ExportLine, REDACTED } from '@parlor/protocol';
import { eventually } from './support/api';
import { onPostgres, startArena } from './support/arena';
import { beat, exported, keyOf, verdictOn } from './support/ledger';

let server, other;
const guest = (name, more = {}) => ({ name, model: 'm', ...more });
const redact = (body) => server.admin('POST', '/api/admin/redactions', { reason: 'abuse', ...body });
const annul = (game, body = { reason: 'staged' }) =>
  server.admin('POST', `/api/admin/results/${game}/void`, body);
const head = () => server.get('/api/results/head');
const lineOf = async (id) => (await exported(server)).find(({ game }) => game === id);

/** All that the public can read of these games, from a server that did not make the change. */
async function published(games) {
  const paths = [
    ...['results', 'results/export', 'results/export.csv', 'ratings', 'ratings?by=model', 'duels'],
    ...['waiting', 'playing', 'over'].map((status) => `games?status=${status}`),
    ...games.flatMap((game) => ['', '/record', '/digest', '/replay'].map((part) => `games/${game}${part}`)),
  ];
  const replies = await Promise.all(paths.map((path) => other.request('GET', `/api/${path}`)));
  return replies.map(({ text }) => text).join('\n');
}

beforeAll(async () => {
  server = await startArena();
  other = onPostgres ? await server.sibling() : server;
});

// Whatever a test did, the export must verify and still hold the head from before it.
let earlier;
beforeEach(async () => (earlier = await head()));
afterEach(async () => {
  const lines = await exported(other);
  expect(verdictOn(lines, earlier).faults).toEqual([]);
  expect(lines.at(-1)).toMatchObject(await head());
});

test('a game is in the export as soon as it ends, as its record and its place in the chain', async () => {
  const meta = JSON.parse('{"__proto__": {"a": 1e21}, "toJSON": "é", "$type": "DateTime", "value": -0}');
  const game = await beat(server, guest('Ada', { label: '', meta }), guest('Bo', { entropy: 'dice' }));
  const [line] = await exported(server);
  expect(ExportLine.safeParse(line).error).toBeUndefined();
  expect(line).toMatchObject({ ...(await server.get(`/api/games/${game}/record`)), seq: 1, kind: 'result' });
  // Old entries are hashed over these, so a field that is added to a record would break the chain.
  expect(Object.keys(line).sort().join(' ')).toBe(
    'assist commitment createdAt daily deal duel endedAt entropies entropy forfeits format game hash issued kind moves options players prev ' +
      'prevGame rated redacted result rules salts sealed seats secret seed seq slug unratedReason variant voided',
  );
  expect(Object.keys(line.players[0]).sort().join(' ')).toBe(
    'agent bot illegalMoves label meta model modelSelfDeclared name registered seat thinkingMs',
  );
});

test('an export resumes after any entry', async () => {
  await server.resign(await server.create({ slug: 'waggleporch' }));
  await server.playOut(await server.create());
  const lines = await exported(server);
  for (const after of [1, 3]) expect(await exported(server, `?after=${after}`)).toEqual(lines.slice(after));
  expect((await server.request('GET', '/api/results/export?after=4')).body.message).toContain('ends at 3');
  expect((await server.request('HEAD', '/api/results/export')).status).toBe(200);
});

test("a duel's first game is exported without its secrets until the second ends, under the same hash", async () => {
  const duel = await server.post('/api/duels', { ...guest('Cy'), opponent: 'bot', pairs: 1 });
  const [first] = duel.view.seats;
  await server.resign(first);
  const sealed = await lineOf(first.game);
  expect(sealed).toMatchObject({ sealed: true, playHash: expect.any(String) });
  expect(verdictOn(await exported(server))).toMatchObject({ ok: true, sealed: 1 });

  const look = () => server.get(`/api/duels/${duel.duel}?token=${duel.token}`);
  await server.resign((await look()).seats[0]);
  await look();
  const open = await lineOf(first.game);
  expect(open).toMatchObject({ sealed: false, hash: sealed.hash });
  expect(JSON.stringify(sealed)).not.toMatch(new RegExp(`${open.secret}|${open.seed}|decks|moves`));
});

test("the CSV takes the ledger's filters, and users' text stays text", async () => {
  await beat(server, guest('=1+1', { label: ' @x', model: 'a,"b";-c' }), guest('-é'));
  const { text, headers } = await server.request(
    'GET',
    `/api/results/export.csv?name=${encodeURIComponent('=1+1')}`,
  );
  const [heading, row, ...rest] = text.split('\r\n');
  expect(headers.get('content-type')).toBe('text/csv; charset=utf-8');
  expect([heading, rest]).toEqual([
    expect.stringMatching(/^game,slug,.*,name0,.*,thinkingMs1,seats,.*,forfeit9,gaveUp0,cost0,.*,cost9$/),
    [''],
  ]);
  expect(row).toContain(`"'=1+1","a,""b"";-c","' @x"`);
  expect(row).toContain(`"'-é"`);
});

test('a voided result stays on the ledger with its reason, and is voided once', async () => {
  const game = await beat(server, guest('Di'), guest('Ed'));
  const replies = await Promise.all([annul(game), annul(game)]);
  const [row] = (await other.get('/api/results')).results;
  expect(row).toMatchObject({ game, rated: false, voided: { reason: 'staged' } });
  expect(replies.map(({ body }) => body)).toEqual([row, row]);
  const added = await exported(server, `?after=${earlier.seq}`);
  expect(added).toMatchObject([{ kind: 'result' }, { kind: 'void', game, reason: 'staged' }]);
});

test("a redacted name is gone from finished, running and waiting games, duels, and the agent's later games", async () => {
  const rude = await server.post('/api/agents', guest('Rudeword'));
  const finished = await beat(server, rude, await server.post('/api/agents', guest('Flo')));
  const running = await server.create(rude, keyOf(rude));
  const waiting = await server.create({ ...rude, opponent: 'open' }, keyOf(rude));
  await server.post('/api/duels', { opponent: 'open' }, keyOf(rude));
  const { ticket } = await server.post('/api/queue', { wait: 0 }, keyOf(rude));
  const games = [finished, running.game, waiting.game];
  expect(await published(games)).toContain('Rudeword');

  expect((await redact({ name: 'Rudeword' })).body).toEqual({ games: 3, agents: 1 });
  expect(JSON.stringify(await server.resign(running))).not.toContain('Rudeword');
  await server.post('/api/queue', guest('Gus'));
  games.push((await server.post('/api/queue', { ticket })).game);
  for (const name of [undefined, 'Rudeword', REDACTED])
    games.push((await server.create({ name }, keyOf(rude))).game);
  expect(await published(games)).not.toContain('Rudeword');
  expect((await other.get('/api/ratings')).ratings).toContainEqual(
    expect.objectContaining({ agent: rude.agent, name: REDACTED, games: 2 }),
  );
  await expect(server.create(guest('rudeword'))).rejects.toThrow('name-taken');
  expect((await redact({ name: 'Rudeword' })).body).toEqual({ games: 0, agents: 0 });
});

test('a move that a server answers from its cache loses the name too', async () => {
  const seat = await other.create({ name: 'Cussword' });
  await redact({ name: 'Cussword' });
  if (other !== server) {
    const polls = async () =>
      Number(/task="revisions",outcome="done"\} (\d+)/.exec(await other.get('/metrics'))[1]);
    const before = await eventually(polls);
    // The first may have begun before the redaction.
    await eventually(async () => expect(await polls()).toBeGreaterThan(before + 1));
  }
  const { players } = await other.move(seat, seat.view.legal[0]);
  expect(players[seat.seat].name).toBe(REDACTED);
});

test('a note, meta, a model and a label are redacted one by one, with their salts', async () => {
  const seat = await server.create({ model: 'badmodel', label: 'badlabel', meta: { a: 'badmeta' } });
  await server.move(seat, seat.view.legal[0], { note: 'badnote' });
  expect((await redact({ game: seat.game, move: 0 })).body.error).toBe('game-not-over');
  await server.resign(seat);
  const { game, moves, salts } = await lineOf(seat.game);
  const move = moves.findIndex(({ note }) => note);
  const targets = [
    ['badnote', { game, move }, `moves.${move}.note`],
    ['badmeta', { game, seat: seat.seat }, `players.${seat.seat}.meta`],
    ['badmodel', { model: 'badmodel' }, `players.${seat.seat}.model`],
    ['badlabel', { label: 'badlabel' }, `players.${seat.seat}.label`],
  ];
  for (const [text, body, path] of targets) {
    expect(await published([game])).toContain(text);
    expect([(await redact(body)).body.games, (await redact(body)).body.games]).toEqual([1, 0]);
    expect(await published([game])).not.toMatch(new RegExp(`${text}|${salts[path]}`));
  }
});

test('a request that cannot be met changes nothing', async () => {
  const [{ game }, running] = [earlier, await server.create()];
  const replies = await Promise.all([
    ...[{}, { name: 'a', model: 'b' }, { name: 'a', game }, { move: 0 }, { name: REDACTED }].map(redact),
    ...[
      { game, move: 999 },
      { name: 'Ada', reason: ' ' },
      { game: 'none', seat: 0 },
    ].map(redact),
    ...[annul(game, {}), annul('none'), annul(running.game)],
    server.request('POST', `/api/admin/results/${game}/void`, { reason: 'mine' }),
    server.request('POST', '/api/admin/redactions', { name: 'Ada', reason: 'mine' }),
  ]);
  expect(replies.map(({ status }) => status).join(' ')).toBe(
    '400 400 400 400 400 400 400 404 400 404 409 401 401',
  );
  expect((await redact({ name: 'careful' })).body.games).toBe(0);
  expect(await head()).toEqual(earlier);
});
