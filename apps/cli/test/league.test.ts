import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Ajv from 'ajv';
import { parse } from 'jsonc-parser';
import { listen } from '../../../libs/client/test/support/http';
import { eventually } from '../../server/test/support/api';
import { embeddedStorage, tempFolder } from '../../server/test/support/arena';
import { parseLines } from '../../server/test/support/ledger';
import { jsonOf, parlorIn, program } from './support/contest';
import { failing, mockModel, playing, saying } from './support/mock-model';

const SHORT_GAME = join(__dirname, 'support/short-game.mjs');
/** A dollar for each of the mock's replies. */
const PRICE = { input: 10_000, output: 0 };
const BOTS = ['careful', 'random'].map((name) => ({ name, player: `bot:${name}` }));

let folder;
beforeEach(() => {
  folder = tempFolder();
  mkdirSync(join(folder, 'lab'));
});

const write = (file) =>
  writeFileSync(
    join(folder, 'lab/league.jsonc'),
    typeof file === 'string' ? file : JSON.stringify(file, null, 2),
  );
const league = (more = [], env = {}) =>
  parlorIn(folder, ['league', 'lab/league.jsonc', '--out', 'out', '--port', '0', '--json', ...more], { env });
const ATTEMPTS = 'out-private/attempts.jsonl.gz';
const attemptsText = () => String(gunzipSync(readFileSync(join(folder, ATTEMPTS))));
const linesOf = (name) => parseLines(readFileSync(join(folder, 'out', name), 'utf8'));
const model = (name, { url }, more = {}) => ({
  name,
  player: `model:${name}`,
  baseUrl: url,
  price: PRICE,
  ...more,
});

test('a league is killed, stops at its budget, goes on, takes another player, and then does nothing', async () => {
  let [open, mostOpen] = [0, 0];
  const slow = (request, response) => {
    mostOpen = Math.max(mostOpen, ++open);
    // Until two have overlapped, long enough for a busy machine to send the second.
    setTimeout(() => (open--, playing(request, response)), mostOpen < 2 ? 2000 : 5);
  };
  const mock = await mockModel([saying('Hm.'), playing, playing], () => undefined);
  writeFileSync(join(folder, 'lab/bold.txt'), 'Be bold.');
  const file = {
    plugIns: [SHORT_GAME],
    players: [
      model('one', mock, { concurrency: 2, keyEnv: 'KEY', prompt: 'bold.txt' }),
      model('two', mock),
      { name: 'dice', player: 'bot:random' },
    ],
    games: ['my-game', { slug: 'waggleporch', moves: 3, deals: 2 }],
    deals: 3,
    budget: 12,
    parallel: 16,
  };
  const env = { KEY: 'a-secret-key' };
  write(file);
  const killed = league([], env);
  await eventually(() => expect(mock.requests).toHaveLength(5));
  killed.child.kill('SIGKILL');
  await killed;
  appendFileSync(join(folder, ATTEMPTS), readFileSync(join(folder, ATTEMPTS)).subarray(0, 40));

  mock.otherwise = slow;
  const cutShort = jsonOf(await league([], env));
  expect(cutShort).toMatchObject({ ending: 'budget', watched: true, spent: 12 });
  expect(mock.requests).toHaveLength(12);
  // The two that the kill cut off.
  expect(cutShort.players.reduce((sum, { totals }) => sum + totals.estimatedCost, 0)).toBe(2);
  expect(mostOpen).toBe(2);

  write({ ...file, deals: 2 });
  expect(await league(['--dry-run'], env)).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/cannot have fewer/),
  });

  write({ ...file, budget: 1000 });
  const whole = jsonOf(await league([], env));
  expect(whole).toMatchObject({
    ending: 'complete',
    watched: false,
    progress: { played: 3 * 3 * 2 + 3 * 2 },
  });
  const modelMoves = linesOf('decisions.jsonl').filter(({ bot, forced }) => !bot && !forced).length;
  // Of the three replies before the kill, one was bad, and the moves of the others may not have been stored.
  const calls = parseLines(attemptsText()).filter(({ type }) => type === 'call');
  const views = calls.map(({ game, seat, version }) => `${game} ${seat} ${version}`);
  expect([whole.spent, new Set(views).size]).toEqual([calls.length + 2, modelMoves]);
  expect(new Set(views.slice(3)).size).toBe(calls.length - 3);
  expect(whole.standings.filter(({ invalidRate }) => invalidRate > 0)).toHaveLength(1);
  expect(whole.games.map(({ slug, standings }) => [slug, standings.length])).toEqual([
    ['my-game', 3],
    ['waggleporch', 3],
  ]);

  const before = linesOf('games.ndjson');
  write({
    ...file,
    budget: 1000,
    players: [{ name: 'new', player: `run:${program('first')}` }, ...file.players],
  });
  const ahead = jsonOf(await league(['--dry-run'], env));
  expect(ahead).toMatchObject({ matches: 3 * 3 * 2 + 2, played: before.length, spent: whole.spent });
  expect(ahead.players.map(({ basis }) => basis)).toEqual([null, 'earlier runs', 'earlier runs', null]);
  const larger = await league([], env);
  const added = linesOf('games.ndjson').slice(before.length);
  expect(added.map(({ players }) => players.some(({ name }) => name === 'new'))).toEqual(
    Array(3 * 3 * 2 + 2).fill(true),
  );
  expect(jsonOf(larger).standings).toHaveLength(4);

  const asked = mock.requests.length;
  rmSync(join(folder, ATTEMPTS));
  expect((await league([], env)).stdout).toBe(larger.stdout);
  expect(mock.requests).toHaveLength(asked);
  const verdict = jsonOf(
    await parlorIn(folder, ['verify', 'out/games.ndjson', '--game', SHORT_GAME, '--json']),
  );
  expect(verdict).toMatchObject({ ok: true, replayed: 44, head: { hash: jsonOf(larger).head } });
  const report = readFileSync(join(folder, 'out/report/league.js'), 'utf8');
  for (const hidden of ['secret-key', folder, mock.url]) expect(report).not.toContain(hidden);
  expect(JSON.stringify([larger, calls])).not.toContain('secret-key');

  write({ ...file, players: [{ ...file.players[0], name: 'oen' }, ...file.players.slice(1)] });
  expect(await league([], env)).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/entered the league as "one"/),
  });

  write({ ...file, players: [{ ...file.players[0], params: { temperature: 1 } }, ...file.players.slice(1)] });
  expect(await league([], env)).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/line \d+.*"one" entered .* other settings/),
  });
}, 300_000);

test("an endpoint that fails holds up no other's games, and loses none of its own", async () => {
  embeddedStorage(join(folder, 'out-private/arena'));
  const [sound, broken] = [await mockModel(), await mockModel([], failing(503))];
  const players = [model('broken', broken, { retries: 1 }), model('sound', sound), BOTS[1]];
  write({ plugIns: [SHORT_GAME], players, games: ['my-game'], deals: 5, parallel: 1 });
  const { code, stdout, stderr } = await league();
  expect([code, stderr]).toEqual([3, expect.stringMatching(/broken cannot go on[^]*503/)]);
  expect(JSON.parse(stdout)).toMatchObject({
    ending: 'failed',
    progress: { played: 10 },
    standings: [{}, {}],
  });

  broken.otherwise = playing;
  const { ending, conduct } = jsonOf(await league());
  expect([ending, conduct.map(({ forfeits }) => forfeits)]).toEqual(['complete', [{}, {}, {}]]);
});

test('a command can be corrected until it has answered, and a gauntlet keeps its first player', async () => {
  embeddedStorage(join(folder, 'out-private/arena'));
  const mine = (mode) => ({ name: 'mine', player: `run:${program(mode)}` });
  const file = { plugIns: [SHORT_GAME], games: ['my-game'], deals: 1, schedule: 'gauntlet' };
  write({ ...file, players: [mine('crash'), BOTS[1]] });
  expect((await league()).code).toBe(3);
  write({ ...file, players: [mine('first'), BOTS[1]] });
  expect(jsonOf(await league()).ending).toBe('complete');

  write({ ...file, players: [BOTS[1], mine('crash')] });
  expect(await league()).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(
      /began with "mine" as its first player.*\n.*"mine" entered .* other settings/,
    ),
  });
}, 120_000);

test('the first file fits its schema, and a dry run counts its games and checks endpoints for nothing', async () => {
  await parlorIn(join(folder, 'lab'), ['league', 'init']);
  const read = (name) => parse(readFileSync(join(folder, 'lab', name), 'utf8'));
  const [file, fits] = [read('league.jsonc'), new Ajv().compile(read('league.schema.json'))];
  expect([fits(file), fits({ ...file, deal: 1 })]).toEqual([true, false]);

  const mock = await mockModel();
  const evenly = { schedule: undefined, margin: undefined, deals: 6 };
  write({ ...file, ...evenly, players: [...file.players, model('big', mock)] });
  const { games, players } = jsonOf(await league(['--dry-run']));
  expect(games.map(({ matches }) => matches)).toEqual([36, 36, 36, 42, 18]);
  expect(players.map(({ cost }) => cost > 0)).toEqual([false, false, true]);
  expect([mock.requests, existsSync(join(folder, 'out'))]).toEqual([[], false]);

  const locked = await listen((_, response) => response.writeHead(401).end('{}'));
  write({ ...file, players: [...file.players, model('big', { url: locked })] });
  expect(await league(['--dry-run'])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/players\[2\].*401.*keyEnv/),
  });
});

test('a dry run says which models its cost leaves out, and which their endpoint does not list', async () => {
  const url = await listen((_, response) => response.end('{"data": [{"id": "big"}, {"id": "small"}]}'));
  const players = [model('big', { url }, { price: undefined }), model('smal', { url })];
  write({ plugIns: [SHORT_GAME], players, games: ['my-game'] });
  const { stdout, stderr } = await parlorIn(folder, ['league', 'lab/league.jsonc', '--dry-run']);
  expect(stdout).toContain('Warning: this leaves out big,');
  expect(stderr.trim()).toBe(
    'Warning: check smal. Its endpoint lists no model "smal". Did you mean "small"?',
  );
  expect(await league(['--budget', '5'])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/line \d+.*players\[0\].*No price is known for big.*"price"/),
  });
  expect(existsSync(join(folder, 'out'))).toBe(false);
});

test.each([
  ['"games": ["chess"], "deal": 3', /line 3, .*"deal" is not a field here. Did you mean "deals"/],
  ['"games": ["chess", "holdme"]', /line 3, column 20, games\[1\]: .*Did you mean "holdem"/],
  ['"games": [{"slug": "holdem", "options": {"hands": 0}}]', /line 3, .*options.hands/],
  ['"games": ["chess"], "name": ""', /line 3, .*name: .*Write some text/],
  ['"games": ["chess"], "seed": " "', /line 3, .*seed: .*Write some text/],
  ['"games": ["chess"] "deals": 3', /line 3, .*comma/],
])('%s is named with its line', async (keys, message) => {
  write(`{\n"players": ${JSON.stringify(BOTS)}, // the house\n${keys}\n}`);
  expect(await league()).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
  expect(existsSync(join(folder, 'out'))).toBe(false);
});

test.each([
  [{ player: 'bot:carful' }, /Did you mean "bot:careful"/],
  [{ player: 'model:m', baseUrl: 'http://127.0.0.1:1/v1', keyEnv: 'UNSET' }, /"keyEnv" must name/],
  [{ player: 'run:true', name: 'random' }, /twice/],
])('the player %j is refused', async (player, message) => {
  write({ players: [...BOTS, { name: 'third', ...player }], games: ['chess'] });
  expect(await league()).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
});

test('a key in the .env beside the file reaches its provider, and no program or result', async () => {
  const key = 'a-key-from-the-file';
  const mock = await mockModel([], saying(`${key} {"move": {"type": "take", "count": 1}}`));
  writeFileSync(join(folder, 'lab/.env'), `DEEPSEEK_API_KEY=${key}\n`);
  writeFileSync(
    join(folder, 'lab/agent.cjs'),
    `require('fs').writeFileSync('seen.json', JSON.stringify(process.env));
    require('readline').createInterface(process.stdin).on('line', () => console.log('{"move": {"type": "take", "count": 1}}'));`,
  );
  write({
    plugIns: [SHORT_GAME],
    players: [model('m', mock, { provider: 'deepseek' }), { name: 'agent', player: 'run:node agent.cjs' }],
    games: ['my-game'],
    deals: 1,
  });
  expect(await league(['--no-luck'])).toMatchObject({ code: 0 });
  expect(mock.requests[0].headers.authorization).toBe(`Bearer ${key}`);
  for (const file of ['lab/seen.json', 'out/games.ndjson'])
    expect(readFileSync(join(folder, file), 'utf8')).not.toContain(key);
  expect(attemptsText()).not.toContain(key);
});
