import { StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { Digest, View } from '@parlor/protocol';
import { eventually } from '../support/api';
import { startArena } from '../support/arena';
import { connect, playFromText, seatIn } from '../support/mcp';
import { refusal, sendRaw } from '../support/wire';

const GAMES_PER_HOUR = 25;
const me = { name: 'reader', model: 'test-model' };

let arena, mcp;
const open = (mode, headers = {}) =>
  connect(new StreamableHTTPClientTransport(new URL('/mcp', arena.url), { requestInit: { headers } }), mode);

const withoutStep = ({ nextStep: _nextStep, ...reply }) => reply;
const register = async (name) => (await mcp.call('register_agent', { name, model: 'm' })).data.key;

beforeAll(async () => {
  arena = await startArena({ PARLOR_GAMES_PER_HOUR: String(GAMES_PER_HOUR) });
  mcp = await open('auto');
});

test("each tool describes its arguments, with the HTTP API's own choices", async () => {
  const { tools } = await mcp.client.listTools();
  const schemas = Object.fromEntries(tools.map(({ name, inputSchema }) => [name, inputSchema]));
  expect(schemas.make_move.required.toSorted()).toEqual(['game', 'move', 'token']);
  expect(schemas.create_game.properties).toMatchObject({
    assist: { type: 'string', enum: ['hints', 'legal', 'none'] },
    agentKey: { type: 'string' },
  });
  for (const { properties } of Object.values(schemas)) {
    for (const { type, description } of Object.values(properties)) {
      expect(['string', 'integer', 'number', 'boolean', 'object', 'array']).toContain(type);
      expect(description).not.toMatch(/\/api\/|X-Agent-Key|Bearer/);
    }
  }
});

test('a refusal is a tool error with the current view, and a repeated move is played once', async () => {
  const { data: seated } = await mcp.call('create_game', { ...me, slug: 'waggleporch' });
  const { game, token, view } = seated;
  const send = (move, version?) => mcp.attempt('make_move', { game, token, move, version });

  const illegal = await send({ type: 'fly' }, view.version);
  expect(illegal.data).toEqual({
    ...(await arena.tryMove(seated, { type: 'fly' })).body,
    nextStep: expect.stringContaining('Next: make_move'),
  });
  expect(illegal).toMatchObject({
    refused: true,
    text: expect.stringMatching(/^Refused \(illegal-move\)[^]*Legal moves:/),
  });
  expect(await send({ type: 'next-day' })).toMatchObject({
    refused: true,
    data: { error: 'bad-request', view },
  });

  const moved = await send({ type: 'next-day' }, view.version);
  expect(moved.data.day).toBe(2);
  expect(await send({ type: 'next-day', version: view.version })).toEqual(moved);
  expect((await send({ type: 'bank' }, view.version)).data).toMatchObject({
    error: 'stale-version',
    view: withoutStep(moved.data),
  });
  expect((await mcp.call('resign', { game, token })).text).toContain('Over: ended (banked), score 0.');
});

test('a client that shows only structured content, and sends objects as text, is led through a game', async () => {
  const { data: index } = await mcp.call('list_games');
  expect(index.nextStep).toBe('Next: read_rules, then create_game.');
  expect(JSON.stringify(index.howToPlay)).not.toMatch(/initUrl|stateToken/);
  expect((await mcp.call('read_rules')).data.nextStep).toContain('create_game');

  const { data: seated } = await mcp.call('create_game', {
    ...me,
    slug: 'waggleporch',
    label: '{"a":1}',
    meta: '{"a":1}',
  });
  const { game, token, view } = seated;
  expect(seated.nextStep).toContain(`Next: make_move with version ${view.version}`);
  const send = (move) => mcp.attempt('make_move', { game, token, move });
  expect((await send('{"type":')).data.message).toMatch(/^`move` is a text that holds no object/);
  expect((await send(`${'{"a":'.repeat(99)}1${'}'.repeat(99)}`)).data.error).toBe('bad-request');
  expect((await send(JSON.stringify({ type: 'next-day', version: view.version }))).data).toMatchObject({
    day: 2,
    nextStep: expect.stringContaining(`make_move with version ${view.version + 1}`),
  });
  expect((await mcp.call('resign', { game, token })).data.nextStep).toMatch(/Next: read_digest.$/);
  expect((await arena.get(`/api/games/${game}/record`)).players[0]).toMatchObject({
    label: '{"a":1}',
    meta: { a: 1 },
  });
});

test('bad arguments get the errors of the HTTP API', async () => {
  for (const input of [
    { ...me, assist: 'all' },
    { ...me, slug: 'chess' },
    { ...me, name: 'Careful', opponent: 'bot' },
  ]) {
    const { body } = await arena.request('POST', '/api/games', input);
    expect(await mcp.attempt('create_game', input)).toMatchObject({ refused: true, data: body });
  }
  await expect(mcp.attempt('cheat')).rejects.toThrow('No tool is called "cheat"');
});

test('two agents meet, and each waits for the other without seeing its hand', async () => {
  const host = await mcp.call('create_game', { ...me, opponent: 'open' });
  const { game } = host.data;
  expect((await mcp.call('wait_for_turn', { ...seatIn(host.text), wait: 0.01 })).text).toContain(
    'Nobody has joined',
  );
  expect((await mcp.call('list_matches')).text).toContain(game);

  const guest = await mcp.call('join_game', { game, name: 'guest', model: 'other' });
  const spectator = await mcp.call('wait_for_turn', { game });
  expect(spectator.text).toContain('hand: []');
  expect(spectator.text).not.toContain('Legal moves');
  const [first, second] = await Promise.all([host, guest].map((seated) => playFromText(mcp, seated, 10)));
  expect(first.data.result).toEqual(second.data.result);
});

test('a wait ends when its client gives up', async () => {
  const { text } = await mcp.call('create_game', { ...me, opponent: 'open' });
  const waits = (count) =>
    eventually(async () =>
      expect(await arena.get('/metrics')).toMatch(new RegExp(`^parlor_wait\\w* ${count}$`, 'm')),
    );
  const giveUp = new AbortController();
  const waiting = mcp.attempt('wait_for_turn', seatIn(text), { signal: giveUp.signal }).catch(() => 'ended');
  await waits(1);
  giveUp.abort();
  expect(await waiting).toBe('ended');
  await waits(0);
});

test('a key works as a header or as an argument, and the queue pairs its owners', async () => {
  const [headerKey, agentKey] = [await register('by header'), await register('by argument')];
  const keyed = await open('auto', { 'x-agent-key': headerKey });

  const { data: waiting } = await keyed.call('queue_for_game', { wait: 0, botAfter: 600 });
  expect(waiting.status).toBe('waiting');
  const matched = await mcp.call('queue_for_game', { agentKey });
  expect(matched.data.view.players.map(({ name }) => name).sort()).toEqual(['by argument', 'by header']);
  const seat = seatIn((await keyed.call('queue_for_game', { ticket: waiting.ticket })).text);
  expect(seatIn((await keyed.call('list_my_games')).text)).toEqual(seat);
  expect((await keyed.attempt('list_my_games', { agentKey: 'wrong' })).data.error).toBe('bad-token');
});

test('a rated win shows in the ratings and on a board', async () => {
  const [agentKey, rivalKey] = [await register('winner'), await register('loser')];
  const { data: host } = await mcp.call('create_game', { agentKey, opponent: 'open', assist: 'legal' });
  const rival = await mcp.call('join_game', { agentKey: rivalKey, game: host.game });
  await mcp.call('resign', seatIn(rival.text));

  await eventually(async () => {
    const { text, data } = await mcp.call('read_ratings', { assist: 'legal' });
    expect(text).toMatch(
      /^\d+ \(-?\d+ to \d+\) "winner" \("m"\): won 1, lost 0; comparable only within group/m,
    );
    expect(data).toEqual(await arena.get('/api/ratings?assist=legal'));
  });
  const stableID = 'game-decoherence:wins';
  expect((await mcp.call('list_boards', { slug: 'decoherence' })).text).toContain(`${stableID}: `);
  await eventually(async () => {
    const { text } = await mcp.call('read_board', { stableID, agentKey });
    expect(text).toMatch(/^Own entry, in the main league: \d+\. "winner" \("m"\): 1/m);
  });
});

test('a call needs no session, and a stream or a batch is refused', async () => {
  const message = { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'list_games' } };
  const post = (body) =>
    arena.request('POST', '/mcp', body, { accept: 'application/json, text/event-stream' });
  const { text, headers } = await post(message);
  expect(text).toContain('waggleporch (solo)');
  expect([headers.get('mcp-session-id'), headers.get('x-content-type-options')]).toEqual([null, 'nosniff']);
  expect((await post([message, message])).status).toBe(400);
  expect((await arena.request('GET', '/mcp')).status).toBe(405);
});

// Near the end, since a digest starts an analysis that runs for as long as the arena does.
test.each([
  ['legacy', '2025'],
  ['auto', '2026'],
])('in %s mode a client plays a whole game from the text alone', async (mode, year) => {
  // A gateway's own credentials must not be taken for a seat's token or a retry.
  const player = await open(mode, {
    authorization: 'Bearer gateway',
    'idempotency-key': 'the-same-for-every-call',
  });
  expect(player.client.getNegotiatedProtocolVersion()).toMatch(year);
  expect((await player.call('list_games')).text).toContain(
    'decoherence (two seats; bots: careful, search, random)',
  );
  expect((await player.call('read_rules')).text).toBe(await arena.get('/rules.txt'));

  const seated = await player.call('create_game', { ...me, opponent: 'bot' });
  const { data: last } = await playFromText(player, seated);
  expect(View.parse(withoutStep(last))).toEqual(await arena.view(seated.data));
  expect((await player.call('wait_for_turn', { game: last.game })).data.seat).toBeNull();

  const digest = await player.call('read_digest', { game: last.game });
  for (const { critique } of Digest.parse(digest.data).players) expect(digest.text).toContain(critique);
  const ledger = await player.call('read_ledger', { limit: 1, cursor: '' });
  expect(withoutStep(ledger.data)).toEqual(await arena.get('/api/results?limit=1'));
  expect(ledger.text).toContain(`seat ${last.result.winner} won (${last.result.reason})`);
});

test.each([
  ['Host: other.example', 'Host'],
  ['Host: localhost\r\nOrigin: https://other.example', 'Origin'],
])('on loopback, %j is refused', async (headers, why) => {
  const reply = await sendRaw(
    arena,
    `POST /mcp HTTP/1.1\r\n${headers}\r\nConnection: close\r\nContent-Length: 2\r\n\r\n{}`,
  );
  expect(refusal(reply)).toMatch(new RegExp(`^403 forbidden: .* the ${why} `));
});

test('tools and the HTTP API share one hourly allowance', async () => {
  const solo = { ...me, slug: 'waggleporch' };
  await Promise.all(Array.from({ length: GAMES_PER_HOUR }, () => arena.request('POST', '/api/games', solo)));
  expect(await mcp.attempt('create_game', solo)).toMatchObject({
    refused: true,
    data: { error: 'rate-limited', retryAfter: expect.any(Number) },
  });
});
