// The ways to run a model, and the file of its attempts, through the built command.
import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listen, sendJson } from '../../../libs/client/test/support/http';
import { eventually } from '../../server/test/support/api';
import { startArena, tempFolder } from '../../server/test/support/arena';
import { jsonOf, parlorIn, program } from './support/contest';
import { mockModel, saying } from './support/mock-model';

const take = (count) => JSON.stringify({ move: { type: 'take', count } });
const linesOf = (file) =>
  readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const SHORT_GAME = ['--slug', 'my-game'];

let server, folder;
const parlor = (args, env?) => parlorIn(folder, [...args, '--url', server.url, '--json'], { env });

beforeAll(async () => {
  server = await startArena({ PARLOR_GAMES: join(__dirname, 'support/short-game.mjs') });
});
beforeEach(() => {
  folder = tempFolder();
});

test('the file holds the exact request behind each lost move, and the report warns', async () => {
  const mock = await mockModel([saying('Hm, a-secret-key.')], saying(take(9)));
  const args = ['duel', 'model:m', 'bot', '--base-url', mock.url, '--pairs', '1', '--parallel', '1'];
  const more = ['--attempts', '2', '--price', '{"input": 1000, "output": 0}', ...SHORT_GAME];
  const report = jsonOf(await parlor([...args, ...more], { OPENAI_API_KEY: 'a-secret-key' }));
  const lines = linesOf(report.attempts);

  const sent = mock.requests.map(({ headers, ...body }) => body);
  expect(lines.filter(({ type }) => type === 'call').map(({ request }) => request)).toEqual(sent);
  expect(lines.slice(0, 5)).toMatchObject([
    { type: 'call', attempt: 1, text: 'Hm, [key].', finishReason: 'stop', usage: { cost: 0.1 } },
    { type: 'refusal', attempt: 1, by: 'runner' },
    { type: 'call', attempt: 2 },
    { type: 'refusal', attempt: 2, by: 'arena' },
    { type: 'gave-up', cause: 'no-legal-move', player: 'm' },
  ]);
  expect(JSON.stringify(lines)).not.toContain('secret-key');
  expect(report).toMatchObject({
    players: [{ usage: { refused: 4, gaveUp: 2, cost: expect.closeTo(0.4) } }, {}],
    games: [{ gaveUp: 'no-legal-move' }, { gaveUp: 'no-legal-move' }],
    warnings: expect.arrayContaining([expect.stringContaining('and not play')]),
  });
  const { results } = await server.get('/api/results?name=m');
  const onLedger = { illegalMoves: 2, selfReported: { gaveUp: 'no-legal-move', usage: { cost: 0.2 } } };
  expect(results.map(({ players }) => players.find(({ bot }) => !bot))).toMatchObject([onLedger, onLedger]);
});

test('a reply that strays from the format is played, and counted apart', async () => {
  const mock = await mockModel([saying('I take 1.')], saying(take(1)));
  const args = ['play', 'model:m', 'bot:timid', '--base-url', mock.url, ...SHORT_GAME];
  const { players, attempts } = jsonOf(await parlor(args));
  expect(players.find(({ name }) => name === 'm').usage).toMatchObject({ lenient: 1, refused: 0 });
  expect(readFileSync(attempts, 'utf8')).toContain('"how":"words","move":{"type":"take","count":1}');
});

test("the file and a game's history survive a kill, on an endpoint with no system role", async () => {
  const calling = saying(null, {
    finish_reason: 'tool_calls',
    tool_calls: [{ id: 'c', type: 'function', function: { name: 'play', arguments: take(1) } }],
  });
  const strict = (request, response) =>
    request.messages[0].role === 'system' ? sendJson(response, 400, {}) : calling(request, response);
  const mock = await mockModel([strict], () => undefined);
  const args = [
    'play',
    'model:m',
    'bot:timid',
    '--base-url',
    mock.url,
    '--history',
    'game',
    '--no-system-role',
    '--no-play-forced',
    ...SHORT_GAME,
  ];
  const killed = parlor(args);
  await eventually(() => expect(mock.requests).toHaveLength(2));
  killed.child.kill('SIGKILL');
  await killed;
  const reports = join(folder, '.parlor-private/reports');
  appendFileSync(join(reports, readdirSync(reports)[0]), '{"time":"half a li');

  mock.otherwise = strict;
  const { attempts, players, seat } = jsonOf(await parlor(args));
  const [, lost, repeated] = mock.requests.map(({ messages }) => messages);
  expect(repeated).toEqual(lost);
  expect(repeated).toMatchObject([
    { content: expect.stringMatching(/A pile starts.*You are seat/s) },
    { content: take(1) },
    {},
  ]);
  expect(linesOf(attempts).map(({ outcome }) => outcome)).toEqual(['finished', 'finished']);
  expect(players[seat].usage.refused).toBe(0);
});

test('the history of a turn ends when the other seat moves', async () => {
  const last = saying(
    ({ messages }) =>
      `{"move": ${messages
        .at(-1)
        .content.match(/^\{"type".*?\}(?= {2}|$)/gm)
        .at(-1)}}`,
  );
  const wordy = saying(
    ({ messages }) => `{"move": ${/Your legal moves:\n(\{.*?\})( {2}|\n)/.exec(messages.at(-1).content)[1]}}`,
  );
  const mock = await mockModel([wordy], last);
  const args = [
    'play',
    'model:m',
    'bot:random',
    '--base-url',
    mock.url,
    '--history',
    'turn',
    '--no-play-forced',
    '--max-moves',
    '30',
  ];
  const { game, seat } = jsonOf(await parlor(args));
  const { moves } = await server.get(`/api/games/${game}/record`);
  let run = 0;
  const earlierInTurn = moves.flatMap((move) => (move.seat === seat ? [run++] : ((run = 0), [])));
  expect(Math.max(...earlierInTurn)).toBeGreaterThan(0);
  expect(mock.requests.map(({ messages }) => messages.length / 2 - 1)).toEqual(earlierInTurn);
});

test('a forced move is marked and not asked for, and one process plays every game', async () => {
  const args = [
    'duel',
    `run:${program('stay')}`,
    'bot:timid',
    '--play-forced',
    '--pairs',
    '1',
    '--parallel',
    '1',
  ];
  const { games, players } = jsonOf(await parlor([...args, ...SHORT_GAME]));
  const records = await Promise.all(games.map(({ game }) => server.get(`/api/games/${game}/record`)));
  const notes = records.flatMap(({ moves }) => moves.flatMap(({ note }) => note ?? []));
  expect(notes.filter((note) => note.startsWith('[forced]'))).toHaveLength(1);
  expect(new Set(notes.filter((note) => note.startsWith('{')).map((note) => JSON.parse(note).pid)).size).toBe(
    1,
  );
  expect(players[0].usage).toMatchObject({ forced: 1, requests: 3, inputTokens: 15, cost: 1.5 });
});

test('a game whose resignation never reached the arena is not reported as given up', async () => {
  let isResigning = false;
  const arena = await listen(async ({ method, url, headers, body }, response) => {
    if (url.endsWith('/resign')) return void (isResigning = true);
    const { host, connection, upgrade, ...sent } = headers;
    const reply = await fetch(server.url + url, { method, headers: sent, body: body || undefined });
    response.writeHead(reply.status).end(await reply.text());
  });
  const mock = await mockModel([saying('Hm.')]);
  const args = [
    'play',
    'model:m',
    '--base-url',
    mock.url,
    '--attempts',
    '1',
    '--url',
    arena,
    '--json',
    ...SHORT_GAME,
  ];
  const killed = parlorIn(folder, args);
  await eventually(() => expect(isResigning).toBe(true));
  killed.child.kill('SIGKILL');
  await killed;
  expect(jsonOf(await parlorIn(folder, args))).toMatchObject({
    gaveUp: null,
    result: { reason: 'last-stone' },
  });
});
