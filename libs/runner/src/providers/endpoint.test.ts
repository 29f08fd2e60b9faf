import timers from 'undici/lib/util/timers';
import { eventually } from '../../../../apps/server/test/support/api';
import { listen, sendJson } from '../../../client/test/support/http';
import { failing, mockModel, saying } from '../../../../apps/cli/test/support/mock-model';
import { Endpoint, textRequest } from './endpoint';

const key = 'sk-a-long-key';
let told, calls;

beforeEach(() => {
  calls = [];
  told = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
});
afterEach(() => told.mockRestore());

function ask({ url }, settings = {}) {
  const endpoint = new Endpoint({
    api: 'chat',
    model: 'm',
    baseUrl: url,
    key,
    params: {},
    timeoutSeconds: 60,
    retries: 0,
    ...settings,
  });
  const request = textRequest([{ role: 'user', content: 'Hello' }]);
  return endpoint.complete(request, new AbortController().signal, (call) => calls.push(call));
}

test('outlasts a 429 and a 500, as Retry-After says, and never shows the key', async () => {
  const mock = await mockModel([failing(429), failing(500)], saying(`Hi ${key}`, { reasoning_content: key }));
  expect(await ask(mock, { retries: 2, params: { temperature: 0 } })).toMatchObject({
    text: 'Hi [key]',
    reasoning: '[key]',
    truncated: false,
  });
  expect(calls).toMatchObject([
    { outcome: 'outage', status: 429 },
    { outcome: 'outage' },
    { usage: { inputTokens: 100, outputTokens: 7 } },
  ]);
  expect(JSON.stringify(calls)).not.toContain(key);
  expect(mock.requests[2]).toMatchObject({ temperature: 0, headers: { authorization: `Bearer ${key}` } });
  expect(told.mock.calls.join()).toMatch(/429 Not for Bearer \[key\]\nTrying again in 0 s/);
});

test.each([
  ['a 401', failing(401)],
  ['a long Retry-After', failing(429, '86400')],
])('stops at once for %s', async (_what, reply) => {
  const mock = await mockModel([], reply);
  await expect(ask(mock, { retries: 5 })).rejects.toThrow(/endpoint of m .* Not for Bearer \[key\]/);
  expect(mock.requests).toHaveLength(1);
});

test('names the option to use when a key is wanted and none was sent', async () => {
  const asked = ask(await mockModel([failing(401)]), { key: undefined, keyFlag: '--key-env-b' });
  await expect(asked).rejects.toThrow(/401.*\nNo key was sent: name its variable with --key-env-b\.$/);
});

test('asks again after a reply that is no completion', async () => {
  const mock = await mockModel(
    [(_request, response) => sendJson(response, 200, { error: 'busy' })],
    saying('Hi'),
  );
  expect((await ask(mock, { retries: 1 })).text).toBe('Hi');
  expect(told.mock.calls.join()).toContain('no completion, but {"error":"busy"}');
});

test.each([null, 'error'])('an empty reply that finished with %j is an outage', async (finish_reason) => {
  await expect(ask(await mockModel([saying(null, { finish_reason })]))).rejects.toThrow(/no completion/);
});

test.each([
  ['never begins', () => undefined],
  [
    'stalls halfway',
    (_request, response) => response.writeHead(200, { 'content-type': 'application/json' }).write('{'),
  ],
])('a reply that %s is timed out', async (_what, reply) => {
  await expect(ask(await mockModel([], reply), { timeoutSeconds: 0.2 })).rejects.toThrow(/no reply in 0.2 s/);
});

test('takes a reply in parts, or with no count of tokens, from an endpoint with no key', async () => {
  const mock = await mockModel([saying([{ type: 'text', text: 'Hi' }], { usage: null })]);
  expect(await ask(mock, { key: undefined })).toMatchObject({ text: 'Hi' });
  expect(calls[0].usage).toBeUndefined();
  expect(mock.requests[0].headers).not.toHaveProperty('authorization');
});

const sending = (status, body) => (_request, response) => sendJson(response, status, body);

test.each([
  ['outage', /network_error/, saying('Counting the pile, I', { finish_reason: 'network_error' })],
  ['outage', /finish reason null/, saying('Counting the pile, I', { finish_reason: null })],
  ['outage', /reasoning parser/, saying(null, { reasoning_content: 'So I take one.' })],
  ['filtered', /filtered.*content_filter/, saying(null, { finish_reason: 'content_filter' })],
  ['filtered', /filtered.*I will not/, saying(null, { refusal: 'I will not.' })],
])('%s: a reply that gives %s is asked for again, and never judged', async (outcome, message, reply) => {
  const mock = await mockModel([], (request, response) =>
    reply(request, response.setHeader('retry-after', '0')),
  );
  await expect(ask(mock, { retries: 1 })).rejects.toThrow(message);
  expect(calls).toMatchObject([{ outcome }, { outcome }]);
});

test.each([
  [/--reasoning-parser/, saying(null, { reasoning_content: '{"move":{"type":"take","count":1}}' })],
  [/400 Bad model$/, sending(400, { object: 'error', message: 'Bad model' })],
  [/404 Not Found$/, sending(404, { detail: 'Not Found' })],
  [/400 Bad key$/, sending(400, [{ error: { message: 'Bad key' } }])],
  [/422 .*"field required"/, sending(422, { detail: [{ msg: 'field required' }] })],
  [/403 <h1>Blocked/, (_request, response) => response.writeHead(403).end('<h1>Blocked</h1>')],
  [/429 Pay up/, sending(429, { error: { message: 'Pay up', code: 'insufficient_quota' } })],
  [
    /429 Capped/,
    sending(429, { error: { message: 'Capped', details: { error_code: 'enforced_spend_limit_reached' } } }),
  ],
  [/429 Tomorrow/, sending(429, { error: { message: 'Tomorrow', details: [{ retryDelay: '4000s' }] } })],
])('stops at once, and says %s', async (message, reply) => {
  await expect(ask(await mockModel([], reply), { retries: 5 })).rejects.toThrow(message);
  expect(calls).toHaveLength(1);
});

test.each([
  [{ total_tokens: 1010 }, { outputTokens: 910, reasoningTokens: 900 }],
  [
    { total_tokens: 110, completion_tokens_details: { reasoning_tokens: 4 } },
    { outputTokens: 10, reasoningTokens: 4 },
  ],
  [
    { prompt_tokens_details: { cached_tokens: 80 }, cost: 0.25 },
    { inputTokens: 100, cachedTokens: 80, cost: 0.25 },
  ],
])('usage with %j is %j', async (more, usage) => {
  await ask(
    await mockModel([saying('Hi', { usage: { prompt_tokens: 100, completion_tokens: 10, ...more } })]),
  );
  expect(calls[0].usage).toMatchObject(usage);
});

test("a reply may take longer than the HTTP client's own limit of 300 s", async () => {
  let reply;
  const mock = await mockModel([(...exchange) => (reply = () => saying('Hi')(...exchange))]);
  const asked = ask(mock, { timeoutSeconds: 900 });
  await eventually(() => expect(reply).toBeDefined());
  // The first tick starts undici's timers.
  for (const ms of [1000, 320_000]) timers.tick(ms);
  reply();
  expect((await asked).text).toBe('Hi');
});

test('HTTP_PROXY is used, but not for 127.0.0.1', async () => {
  const proxied = [];
  const proxy = await listen((request, response) => {
    proxied.push(request.url);
    saying('From the proxy')(request, response);
  });
  const env = jest.replaceProperty(process, 'env', { HTTP_PROXY: proxy });
  try {
    const mock = await mockModel([saying('Direct')]);
    const url = mock.url.replace('127.0.0.1', '127.0.0.2');
    expect([(await ask({ url })).text, (await ask(mock)).text]).toEqual(['From the proxy', 'Direct']);
    expect(proxied).toEqual([`${url}/chat/completions`]);
  } finally {
    env.restore();
  }
});
