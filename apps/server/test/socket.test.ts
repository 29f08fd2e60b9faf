import { randomUUID } from 'node:crypto';
import { LIMITS } from '@parlor/protocol';
import { eventually } from './support/api';
import { startArena } from './support/arena';
import { NEXT_DAY, SOLO, WHO } from './support/moves';
import { openSocket } from './support/socket';
import { FAIR_SHARE, seatTable } from './support/tables';
import { metric, refusal, sendRaw, untilWaiting } from './support/wire';

const seatOf = ({ game, token }) => ({ game, token });
let server, socket;

beforeAll(async () => {
  server = await startArena({ PARLOR_GAMES: FAIR_SHARE });
});
beforeEach(async () => {
  socket = await openSocket(server);
});
afterEach(async () => {
  socket.ws.terminate();
  await untilWaiting(server, 0);
});

describe('a request', () => {
  test('creates, joins, moves and resigns, and is answered as over HTTP', async () => {
    const host = await socket.ok('create', { ...WHO, opponent: 'open' });
    const guest = await socket.ok('join', { ...WHO, game: host.game });
    expect(guest.view).toEqual(await server.view(guest));
    const mover = guest.view.toMove === guest.seat ? guest : host;
    const [move] = (await server.view(mover)).legal;
    const moved = await socket.ok('move', { ...seatOf(mover), move, note: 'Why' });
    expect(moved).toEqual(await server.view(mover));
    expect(await socket.ok('resign', seatOf(host))).toMatchObject({ result: { winner: guest.seat } });
    expect((await server.get(`/api/games/${host.game}/record`)).moves[0].note).toBe('Why');
    expect(await metric(server, 'parlor_http_request_seconds_count', { route: 'SOCKET move' })).toBe(1);
  });

  test.each([
    ['an illegal move', { move: { type: 'cheat' } }],
    ['a stale move', { move: NEXT_DAY, version: 7 }],
    ['no move', {}],
    ['a long note', { move: NEXT_DAY, note: 'n'.repeat(LIMITS.noteLength + 1) }],
    ['a malformed report', { move: NEXT_DAY, selfReported: 'many' }],
    ['a wrong token', { move: NEXT_DAY, token: 's0wrong' }],
    ['an unknown match', { move: NEXT_DAY, game: 'nothing' }],
  ])('with %s is refused as over HTTP', async (_what, fields) => {
    const { game, ...body } = { ...seatOf(await server.create(SOLO)), ...fields };
    const { status, body: wanted } = await server.request('POST', `/api/games/${game}/moves`, body);
    expect(status).toBeGreaterThan(399);
    expect(await socket.ask('move', { game, ...body })).toEqual({ id: 1, status, body: wanted });
  });

  test('takes effect once, if it is sent again over HTTP', async () => {
    const { key } = await server.post('/api/agents', { name: 'Keyed', model: 'm' });
    const idempotencyKey = randomUUID();
    const seat = await socket.ok('create', {
      ...SOLO,

      key,
      idempotencyKey,
    });
    const headers = { 'x-agent-key': key, 'idempotency-key': idempotencyKey };
    expect(await server.post('/api/games', { ...SOLO }, headers)).toEqual(seat);
    const move = { ...NEXT_DAY, version: 1 };
    expect(await socket.ok('move', { ...seatOf(seat), move })).toEqual(await server.move(seat, move));
  });

  test('that cannot be read is answered, and the socket goes on', async () => {
    expect(refusal(await socket.sendRaw('{id: 1}'))).toMatch(/^400 bad-request: The body is not JSON/);
    expect(refusal(await socket.sendRaw('[]'))).toMatch(/must be a JSON object/);
    expect(refusal(await socket.sendRaw(Buffer.from('{"id":"\xff"}', 'latin1')))).toMatch(/UTF-8/);
    expect(refusal(await socket.sendRaw('{"type":"ping"}'))).toMatch(/`id` must be a whole number/);
    expect(refusal(await socket.ask('dance'))).toMatch(/`type` must be one of create, join, move, /);
    expect(refusal(await socket.ask('move'))).toMatch(/`game` is missing/);
    expect(refusal(await socket.ask('create', { ...SOLO, key: 5 }))).toMatch(/`key` must be text/);
    expect(await socket.ask('ping', { id: 'a"b' })).toEqual({ id: 'a"b', status: 200, body: {} });
  });

  test('over the limit of bytes closes the socket', async () => {
    void socket.ask('ping', { padding: 'x'.repeat(LIMITS.bodyBytes) });
    expect(await socket.closed).toBe(1009);
  });

  test('among more than the server holds at once is answered in the end', async () => {
    const padding = 'x'.repeat(LIMITS.bodyBytes / 2);
    const answers = await Promise.all(Array.from({ length: 30 }, () => socket.ask('ping', { padding })));
    expect(answers.map(({ status }) => status)).toEqual(Array(30).fill(200));
  });
});

describe('a follow', () => {
  test('pushes each view to a seat and a spectator, and is answered at the end', async () => {
    const seat = await server.create(SOLO);
    const [own, watched] = [socket.follow(seat), socket.follow({ game: seat.game })];
    await Promise.all([own.reach(1), watched.reach(1)]);
    const moved = await server.move(seat, NEXT_DAY);
    await watched.reach(2);
    const last = await server.resign(seat);
    const end = { game: seat.game, status: 'over', version: 3, result: last.result };
    expect([(await own.ended).body, (await watched.ended).body]).toEqual([end, end]);
    expect(own.views()).toEqual([seat.view, moved, last]);
    expect(watched.views().map((view) => [view.version, view.seat, view.legal])).toEqual(
      [1, 2, 3].map((version) => [version, null, []]),
    );
  });

  test('does not push a view that the socket has as an answer', async () => {
    const seat = await server.create(SOLO);
    const follow = socket.follow(seat);
    await follow.reach(1);
    await socket.ok('move', { ...seatOf(seat), move: NEXT_DAY });
    await server.move(seat, NEXT_DAY);
    await follow.reach(3);
    await socket.ok('resign', seatOf(seat));
    await follow.ended;
    expect(follow.versions()).toEqual([1, 3]);
    expect(socket.received.at(-1).id).toBe(follow.id);
  });

  test('resumes after a version with the latest view, and can be stopped', async () => {
    const seat = await server.create(SOLO);
    for (let moves = 0; moves < 2; moves++) await server.move(seat, NEXT_DAY);
    const [behind, level] = [socket.follow(seat, { after: 1 }), socket.follow(seat, { after: 3 })];
    await behind.reach(3);
    await socket.ok('unfollow', { follow: behind.id });
    expect((await behind.ended).body).toMatchObject({ status: 'playing', version: 3 });
    await server.move(seat, NEXT_DAY);
    await level.reach(4);
    expect([behind.versions(), level.versions()]).toEqual([[3], [4]]);
  });

  test('with `turns` pushes only those and the end', async () => {
    const [first, second] = await server.pair({ slug: 'chess' });
    const follow = socket.follow(second, { turns: true });
    for (const seat of [first, second, first]) {
      const { version } = await server.move(seat, (await server.view(seat)).legal[0]);
      if (seat === first) await follow.reach(version);
    }
    await server.resign(first);
    await follow.ended;
    expect(follow.versions()).toEqual([3, 5, 6]);
  });

  test("pushes nothing for another seat's sealed move", async () => {
    const [one, two, three] = await seatTable(server, { slug: 'fair-share', seats: 3 });
    const follows = [socket.follow(three), socket.follow({ game: one.game })];
    await Promise.all(follows.map((follow) => follow.reach(3)));
    for (const seat of [one, two]) await server.move(seat, (await server.view(seat)).legal[0]);
    await socket.ok('ping');
    expect(follows.map((follow) => follow.versions())).toEqual([[3], [3]]);
    await server.move(three, (await server.view(three)).legal[0]);
    await Promise.all(follows.map((follow) => follow.reach(6)));
  });

  test('of a crowd has its view built once a move', async () => {
    const seat = await server.create(SOLO);
    const crowd = Array.from({ length: 50 }, () => socket.follow({ game: seat.game }));
    await Promise.all(crowd.map((follow) => follow.reach(1)));
    const before = await metric(server, 'parlor_spectator_views_total');
    await server.move(seat, NEXT_DAY);
    await Promise.all(crowd.map((follow) => follow.reach(2)));
    expect(await metric(server, 'parlor_spectator_views_total')).toBe(before + 1);
  });

  test('is refused for a wrong token, a taken id, or one too many', async () => {
    const { game } = await server.create(SOLO);
    const refused = async (fields) => refusal(await socket.ask('follow', { game, after: 1, ...fields }));
    expect(await refused({ token: 's0wrong' })).toMatch(/^401 bad-token/);
    expect(await refused({ game: 'nothing' })).toMatch(/^404 not-found/);
    expect(await refused({ turns: true })).toMatch(/`turns` needs a `token`/);
    const follows = Array.from({ length: LIMITS.followsPerSocket }, () =>
      socket.follow({ game }, { after: 1 }),
    );
    expect(await refused({ id: follows[0].id })).toMatch(/has that `id` already/);
    expect(await refused()).toMatch(/^429 rate-limited: This socket has its 1000 follows/);
  });
});

describe('the handshake', () => {
  const request = (method, path, headers, body = '') =>
    sendRaw(
      server,
      `${method} ${path} HTTP/1.1\r\nhost: localhost\r\n${headers.join('\r\n')}\r\n\r\n${body}`,
    );

  test('is refused in JSON if it is missing, malformed or misplaced', async () => {
    const upgrade = ['connection: upgrade', 'upgrade: websocket'];
    expect(refusal(await server.request('GET', '/api/socket'))).toMatch(/^400 .* A proxy must pass on/);
    expect(refusal(await request('GET', '/api/socket', upgrade))).toMatch(/^400 .*Sec-WebSocket-Key/);
    expect(refusal(await request('GET', '/api/sockets', upgrade))).toMatch(/^404 not-found/);
  });

  test('is not mistaken for an offer of HTTP/2', async () => {
    const body = JSON.stringify({ ...SOLO, ...WHO });
    const headers = ['connection: upgrade, close', 'upgrade: h2c', `content-length: ${body.length}`];
    expect((await request('POST', '/api/games', headers, body)).body.view.slug).toBe(SOLO.slug);
  });
});

describe('with limits and quick heartbeats', () => {
  let strict;
  beforeAll(async () => {
    const env = { PARLOR_GAMES_PER_HOUR: '2', PARLOR_TRUST_PROXY: '1' };
    strict = await startArena(env, { overrides: { intervals: { streamHeartbeatMs: 500 } } });
  });

  test("new games count against the handshake's address, as HTTP's do", async () => {
    const headers = { 'x-forwarded-for': '203.0.113.7' };
    const own = await openSocket(strict, { headers });
    await strict.create(SOLO, headers);
    await own.ok('create', { ...SOLO, ...WHO });
    expect(await own.ask('create', { ...SOLO, ...WHO })).toMatchObject({
      status: 429,
      body: { retryAfter: expect.any(Number) },
    });
    await strict.create(SOLO);
    own.ws.terminate();
  });

  test('a client that stops reading is dropped, and one that reads is kept', async () => {
    const { game } = await strict.create(SOLO);
    const [stalled, reading] = [await openSocket(strict), await openSocket(strict)];
    await stalled.follow({ game }).reach(1);
    stalled.ws.pause();
    await untilWaiting(strict, 1);
    expect(await reading.ok('ping')).toEqual({});
    reading.ws.terminate();
  });

  test('a server that stops tells its follows, closes, and is followed on from there', async () => {
    const seat = await strict.create(SOLO, { 'x-forwarded-for': '203.0.113.8' });
    const before = await openSocket(strict);
    const follow = before.follow(seat);
    await follow.reach(1);
    await strict.restart();
    expect(refusal(await follow.ended)).toMatch(/^503 unavailable/);
    expect(await before.closed).toBe(1001);
    await strict.move(seat, NEXT_DAY);
    const resumed = (await openSocket(strict)).follow(seat, { after: 1 });
    await eventually(() => expect(resumed.versions()).toEqual([2]));
  });
});
