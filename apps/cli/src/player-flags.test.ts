import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { asFormerly, modelSettings, ONE_MOVE_PROMPT } from '@parlor/runner';
import { tempFolder } from '../../server/test/support/arena';
import { playersOf, optionsFrom } from './player-flags';

const environment = { OPENAI_BASE_URL: 'http://127.0.0.1:8000/v1', PARLOR_AGENT_KEY: 'agent' };
const read = (specs, flags = {}, env = environment) =>
  playersOf(specs, { attempts: 3, retries: 0, ...flags }, env, tempFolder());

test.each([
  [
    ['run:TOKEN=a.bc python3 -u bots/new.py --key k.ey', 'run:./old'],
    ['new.py', 'old'],
  ],
  [
    ['model:llama3:8b', 'model:llama3:8b'],
    ['llama3:8b (A)', 'llama3:8b (B)'],
  ],
  [
    ['bot:random', 'human'],
    ['random (local)', 'human'],
  ],
])('%j are named %j', (specs, names) => {
  expect(read(specs).map(({ introduction }) => introduction.name)).toEqual(names);
});

test.each([
  [['gpt'], {}, /"gpt" is no player/],
  [['run:'], {}, /is no player/],
  [['human', 'human'], {}, /each other's hands/],
  [['model:m', 'bot'], { promptB: 'p.txt' }, /player B, "bot"/],
  [['model:m'], { prompt: 'missing.txt' }, /Cannot read the prompt missing.txt \(ENOENT\)/],
  [['model:m', 'run:x'], { historyB: 'turn' }, /player B/],
  [['model:m'], { reasoning: 'lots' }, /^--reasoning: Give none, /],
  [['model:m'], { reasoning: '2000' }, /chat API has no reasoning setting 2000/],
  [['model:m'], { price: '{"input": 1}' }, /^--price, output: /],
  [['model:m'], { historyChars: '0' }, /^--history-chars: /],
  [['model:m'], { params: '[1]' }, /JSON object/],
  [['model:m'], { keyEnv: 'sk-typed-here' }, /^(?!.*typed-here).*its name, not the key/],
  [['model:m'], { baseUrl: 'http://me:hunter2@127.0.0.1/v1' }, /^(?!.*hunter2).*no password/],
])('%j with %j is misuse', (specs, flags, message) => {
  expect(() => read(specs, flags)).toThrow(
    expect.objectContaining({ exitCode: 2, message: expect.stringMatching(message) }),
  );
});

test('a model has no default host', () => {
  expect(() => read(['model:m'], {}, { OPENAI_API_KEY: 'key' })).toThrow(/give --base-url/);
});

test("an agent's key is the first player's, and only for a named arena", () => {
  const keys = (flags) => read(['human', 'run:x'], flags).map(({ agentKey }) => agentKey);
  expect(keys({ url: 'http://127.0.0.1:3000' })).toEqual(['agent', undefined]);
  expect(keys({})).toEqual([undefined, undefined]);
});

test('a prompt is the same text in UTF-16, and is refused in Windows-1252', () => {
  const prompt = join(tempFolder(), 'prompt.txt');
  const savedAs = (text, encoding) => {
    writeFileSync(prompt, text, encoding);
    return read(['model:m'], { prompt })[0].introduction.meta;
  };
  expect(savedAs('\ufeffSé bold.', 'utf16le')).toEqual(savedAs('Sé bold.', 'utf8'));
  expect(() => savedAs('Sé bold.', 'latin1')).toThrow(/Windows-1252/);
});

test('a model with no newer option is the player that the release knew, so its resume files are found', () => {
  const promptSha256 = createHash('sha256').update(ONE_MOVE_PROMPT).digest('hex');
  const [{ introduction, identity }] = read(['model:m'], {
    price: '{"input": 1, "output": 2}',
    systemRole: true,
    plans: true,
  }).map(asFormerly);
  expect(JSON.stringify([introduction, identity])).toBe(
    JSON.stringify([
      { name: 'm', model: 'm', label: 'default prompt', meta: { promptSha256, params: {} } },
      environment.OPENAI_BASE_URL,
    ]),
  );
});

test('plans and forced moves can be turned off, for one player or both', () => {
  const players = read(['model:m', 'model:m'], { plans: true, plansB: false, playForced: false });
  expect(
    players.map(({ introduction, plans, playForced }) => [introduction.name, plans, playForced]),
  ).toEqual([
    ['m', true, false],
    ['m (no plans)', false, false],
  ]);
});

test('the ledger is told how a model is run', () => {
  const flags = { reasoning: 'high', moveByA: 'tool', history: 'turn', systemRoleA: false, playForced: true };
  expect(read(['model:m'], flags)[0].introduction).toMatchObject({
    name: 'm (reasoning high, by tool, turn history, no system role)',
    meta: { reasoning: 'high', moveBy: 'tool', history: 'turn', systemRole: false, playForced: true },
  });
});

test.each([
  [{}, 'openai', '8000'],
  [{ baseUrl: 'http://127.0.0.1:1' }, 'openai', '1'],
  [{ baseUrlB: 'http://127.0.0.1:1' }, undefined, '1'],
  [{ api: 'anthropic' }, 'anthropic', '9000'],
  [{ api: 'anthropic', baseUrl: 'http://127.0.0.1:1' }, 'anthropic', '1'],
  [{ apiB: 'anthropic', baseUrl: 'http://127.0.0.1:1', keyEnv: 'OPENAI_API_KEY' }, 'anthropic', '9000'],
  [{ apiB: 'anthropic', baseUrlB: 'http://127.0.0.1:1' }, undefined, '1'],
  [{ apiB: 'gemini', baseUrlB: 'http://127.0.0.1:1' }, undefined, '1'],
])('with %j the second player sends the key %s to port %s', (flags, key, port) => {
  const env = {
    ...environment,
    OPENAI_API_KEY: 'openai',
    ANTHROPIC_API_KEY: 'anthropic',
    ANTHROPIC_BASE_URL: 'http://127.0.0.1:9000',
  };
  const settings = modelSettings('m', optionsFrom('model:m', 'B', flags, env), env, '');
  expect([settings.key, new URL(settings.baseUrl).port]).toEqual([key, port]);
});

test('a template is the same with any line ends', () => {
  const template = join(tempFolder(), 'template.txt');
  const [unix, windows] = ['\n', '\r\n'].map((end) => {
    writeFileSync(template, `{{position}}${end}{{legal}}`);
    return read(['model:m'], { template })[0].introduction.meta.templateSha256;
  });
  expect([unix, windows]).toEqual([expect.any(String), unix]);
});

// These only read settings: nothing is sent to a provider's address.
const KEYS = Object.fromEntries(
  ['OPENAI', 'ANTHROPIC', 'GEMINI', 'OPENROUTER', 'DEEPSEEK', 'AZURE_OPENAI', 'OWN'].map((name) => [
    `${name}_API_KEY`,
    name,
  ]),
);
const OWN = 'http://127.0.0.1:1';

test.each([
  [{ provider: 'openai' }, 'responses', 'https://api.openai.com/v1', 'OPENAI'],
  [{ provider: 'anthropic' }, 'anthropic', 'https://api.anthropic.com', 'ANTHROPIC'],
  [{ provider: 'google' }, 'gemini', 'https://generativelanguage.googleapis.com', 'GEMINI'],
  [
    { provider: 'google', api: 'chat' },
    'chat',
    'https://generativelanguage.googleapis.com/v1beta/openai',
    'GEMINI',
  ],
  [{ provider: 'openrouter' }, 'chat', 'https://openrouter.ai/api/v1', 'OPENROUTER'],
  [{ provider: 'deepseek', keyEnv: 'OWN_API_KEY' }, 'chat', 'https://api.deepseek.com', 'OWN'],
  [{ provider: 'azure' }, 'chat', 'https://mine.example/openai/v1', 'AZURE_OPENAI'],
  [{ provider: 'azure', baseUrl: OWN }, 'chat', `${OWN}/openai/v1`, 'AZURE_OPENAI'],
  [{ provider: 'ollama' }, 'chat', 'http://127.0.0.1:11434/v1', undefined],
  [{ provider: 'openai', keyEnv: 'OWN_API_KEY', baseUrlB: OWN }, 'chat', OWN, undefined],
  [
    { providerB: 'deepseek', api: 'gemini', baseUrl: OWN, keyEnv: 'OWN_API_KEY' },
    'chat',
    'https://api.deepseek.com',
    'DEEPSEEK',
  ],
  [{ providerA: 'deepseek' }, 'chat', environment.OPENAI_BASE_URL, 'OPENAI'],
])('with %j the second player speaks %s to %s with the key %s', (flags, api, baseUrl, key) => {
  const env = { ...environment, ...KEYS, AZURE_OPENAI_ENDPOINT: 'https://mine.example/' };
  expect(modelSettings('m', optionsFrom('model:m', 'B', flags, env), env, '')).toMatchObject({
    api,
    baseUrl,
    key,
  });
});

test.each([
  [{ provider: 'deepseek' }, /Set DEEPSEEK_API_KEY, in the environment or in \.env/],
  [{ provider: 'azure' }, /give --base-url, or set AZURE_OPENAI_ENDPOINT/],
  [{ provider: 'deepseek', api: 'gemini' }, /No address of deepseek is known for the gemini API/],
])('a provider with %j says what is missing', (flags, message) => {
  expect(() => read(['model:m'], flags)).toThrow(message);
});
