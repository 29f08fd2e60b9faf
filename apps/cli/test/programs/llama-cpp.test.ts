// Whole games against llama.cpp's own server, over each protocol that it speaks.
import { execFileSync, spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cleanEnvironment, findProgram, freePort } from '../../../../scripts/processes.cjs';
import { eventually } from '../../../server/test/support/api';
import { atEnd, startArena, tempFolder } from '../../../server/test/support/arena';
import { parseLines } from '../../../server/test/support/ledger';
import { jsonOf, parlorIn } from '../support/contest';

const ANSWER = '{"move":{"type":"take","count":1}}';
const TRAINED = 'HuggingFaceTB/SmolLM2-135M-Instruct';
const KEY = 'a-key-for-llama';

let arena, endpoint;

function play(api, more = [], key = KEY, url = endpoint) {
  const players = ['model:tiny', 'bot:timid', '--api', api, '--base-url', `${url}/v1`, '--key-env', 'KEY'];
  const args = [
    'play',
    ...players,
    '--slug',
    'my-game',
    '--url',
    arena.url,
    '--retries',
    '0',
    '--json',
    ...more,
  ];
  return parlorIn(tempFolder(), args, { env: { KEY: key } });
}

const callsOf = ({ attempts }) =>
  readFileSync(attempts, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter(({ type }) => type === 'call');

/** Serves the model that a script writes. */
async function serve(script, model, ...inputs) {
  const port = await freePort();
  execFileSync(findProgram('python3'), [join(__dirname, script), model, ...inputs]);
  const args = [
    '--model',
    model,
    '--host',
    '127.0.0.1',
    '--port',
    `${port}`,
    '--threads',
    '1',
    '--api-key',
    KEY,
  ];
  const server = spawn(findProgram('llama-server'), args, { env: cleanEnvironment(), stdio: 'ignore' });
  atEnd(() => server.kill('SIGKILL'));
  const url = `http://127.0.0.1:${port}`;
  await eventually(async () => expect((await fetch(`${url}/health`)).status).toBe(200));
  return url;
}

beforeAll(async () => {
  endpoint = await serve('tiny-model.py', join(tempFolder(), 'tiny.gguf'), ANSWER);
  arena = await startArena({ PARLOR_GAMES: join(__dirname, '../support/short-game.mjs') });
});

test.each([
  ['chat', 'stop', ['--move-by', 'schema']],
  ['responses', 'completed', ['--history', 'game']],
  ['anthropic', 'end_turn', ['--history', 'game']],
])('a game over %s is played to its end', async (api, finishReason, more) => {
  // The second move may be the only legal one.
  const report = jsonOf(await play(api, [...more, '--no-play-forced']));
  expect(report).toMatchObject({ status: 'over', gaveUp: null });
  const call = {
    outcome: 'finished',
    request: { stream: true },
    finishReason,
    text: ANSWER,
    modelVersion: expect.stringContaining('tiny'),
  };
  expect(callsOf(report)).toMatchObject([call, call]);
  const { inputTokens, cachedTokens, outputTokens } = callsOf(report)[1].usage;
  expect(outputTokens).toBe(2);
  expect(cachedTokens).toBeGreaterThan(200);
  expect(inputTokens).toBeGreaterThan(cachedTokens);
});

test.each([
  ['chat', 'max_tokens'],
  ['responses', 'max_output_tokens'],
  ['anthropic', 'max_tokens'],
])('a reply over %s that reaches %s is cut off, and not played', async (api, limit) => {
  const report = jsonOf(await play(api, ['--params', `{"${limit}": 1}`, '--attempts', '1']));
  expect([report.gaveUp, callsOf(report)]).toMatchObject(['cut-off', [{ outcome: 'cut-off' }]]);
});

let trained;
const serveTrained = () => (trained ??= serve('trained-model.py', join(tempFolder(), 'smol.gguf'), TRAINED));

test('a trained model that is held to the legal moves plays a whole game, with no answer refused', async () => {
  const url = await serveTrained();
  // A fault in converting the weights would leave it legal, but witless.
  const question = {
    messages: [{ role: 'user', content: 'What is the capital of France?' }],
    max_tokens: 10,
    temperature: 0,
  };
  const headers = { authorization: `Bearer ${KEY}` };
  const answer = await fetch(`${url}/v1/chat/completions`, {
    method: 'POST',
    headers,
    body: JSON.stringify(question),
  });
  expect((await answer.json()).choices[0].message.content).toContain('Paris');

  const report = jsonOf(
    await play('chat', ['--move-by', 'schema', '--params', '{"temperature": 0}'], KEY, url),
  );
  expect(report).toMatchObject({ status: 'over', gaveUp: null });
  const { usage } = report.players.find(({ name }) => name.startsWith('tiny'));
  expect(usage).toMatchObject({ refused: 0, lenient: 0, outages: 0 });
  expect(usage.requests).toBeGreaterThan(0);
}, 600_000);

test("it plays one of TextArena's games and one of OpenSpiel's in a league, which verifies", async () => {
  const [folder, games] = [tempFolder(), ['textarena:TicTacToe-v0', 'openspiel:kuhn_poker']];
  const smol = { name: 'smol', player: 'model:smol', baseUrl: `${await serveTrained()}/v1`, keyEnv: 'KEY' };
  const players = [
    { ...smol, moveBy: 'schema', plans: false, concurrency: 1, params: { temperature: 0, max_tokens: 60 } },
    { name: 'dice', player: 'bot:random' },
  ];
  writeFileSync(join(folder, 'league.jsonc'), JSON.stringify({ players, games, deals: 1, seed: 'smol' }));
  const env = { KEY, PARLOR_PYTHON: process.env.PARLOR_PYTHON ?? 'python3' };
  const parlor = async (...args) => jsonOf(await parlorIn(folder, [...args, '--json'], { env }));
  await parlor('league', 'league.jsonc', '--out', 'out', '--port', '0');
  const records = parseLines(readFileSync(join(folder, 'out/games.ndjson'), 'utf8')).filter(
    ({ slug }) => slug,
  );
  expect(records.map(({ slug, result }) => `${slug} ${result.reason}`).sort()).toEqual([
    ...Array(2).fill('openspiel-kuhn-poker finished'),
    ...Array(2).fill('textarena-tictactoe-v0 finished'),
  ]);
  const verdict = await parlor('verify', 'out/games.ndjson', ...games.flatMap((game) => ['--game', game]));
  expect(verdict).toMatchObject({ ok: true, games: 4, replayed: 4 });
}, 600_000);

test("a wrong key stops the game with the server's own words", async () => {
  expect(await play('anthropic', [], 'wrong')).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('401 Invalid API Key'),
  });
});
