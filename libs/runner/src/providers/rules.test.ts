// Endpoints that each hold a request to one rule of a real provider.
import { sendJson } from '../../../client/test/support/http';
import { ANSWER, move, seated, view } from '../../test/support/seated';

const TOKENS = { prompt_tokens: 100, completion_tokens: 10 };
const chat = (message, usage = {}) => ({
  choices: [{ message, finish_reason: 'stop' }],
  usage: { ...TOKENS, ...usage },
});
const called = (more = {}) => [{ id: 'c', function: { name: 'make_move', arguments: ANSWER }, ...more }];
const refuse = (response, message, more = {}) => sendJson(response, 400, { error: { message, ...more } });
const repliesIn = ({ messages }) => messages.filter(({ role }) => role === 'assistant');

beforeAll(() => jest.spyOn(process.stderr, 'write').mockReturnValue(true));
afterAll(() => jest.restoreAllMocks());

test.each([
  [{ cost: 0, is_byok: true, cost_details: { upstream_inference_cost: 0.5 } }, { cost: 0.5 }],
  [{ cost: 0.25, is_byok: true, cost_details: { upstream_inference_cost: 0.5 } }, { cost: 0.75 }],
  [{ cost: 0.5, is_byok: false, cost_details: { upstream_inference_cost: 0.5 } }, { cost: 0.5 }],
  [{ cost: 0.25, is_byok: true }, { cost: undefined }],
  [{ cost: 0 }, { cost: undefined }],
  [{ prompt_tokens_details: { cache_write_tokens: 60 } }, { inputTokens: 100, cacheWriteTokens: 60 }],
])('usage with %j is %j', async (usage, expected) => {
  const { answer, calls } = await seated('chat', chat({ content: ANSWER }, usage));
  await answer();
  expect({ cost: undefined, ...calls[0].usage }).toMatchObject(expected);
});

test.each([
  [429, false],
  [504, true],
])('a request that got a %d may be billed: %s', async (status, mayBeBilled) => {
  const { answer, calls } = await seated('chat', (response) => sendJson(response, status, {}));
  await expect(answer()).rejects.toThrow(String(status));
  expect(calls).toMatchObject([{ mayBeBilled }]);
});

test.each([
  { tool_calls: called({ extra_content: { google: { thought_signature: 'signed' } } }) },
  { tool_calls: called(), reasoning: 'Hm.', reasoning_details: [{ type: 'reasoning.encrypted', data: 'x' }] },
  { tool_calls: called(), reasoning: 'Hm.' },
  { content: ANSWER, reasoning_content: 'Hm.' },
])('a chat reply goes back with the fields that it came with, and no others (%#)', async (message) => {
  const { answer, requests } = await seated('chat', chat(message), { moveBy: 'tool', history: 'turn' });
  await answer();
  await answer(undefined, 2);
  const [sent] = repliesIn(requests[1].body);
  expect(sent).toMatchObject(message);
  expect(new Set(Object.keys(sent))).toEqual(new Set(['role', 'content', ...Object.keys(message)]));
});

test('a forced move is given thinking for a server that wants it on every reply', async () => {
  const { answer, chooser } = await seated(
    'chat',
    (response, body) =>
      repliesIn(body).every(({ reasoning_content }) => reasoning_content)
        ? sendJson(response, 200, chat({ content: ANSWER }))
        : refuse(response, 'The `reasoning_content` must be passed back.'),
    { moveBy: 'tool', history: 'game' },
  );
  chooser.forced(view, move);
  expect(await answer(undefined, 2)).toMatchObject({ move });
});

test('a server with no schemas is asked for JSON', async () => {
  const { answer } = await seated(
    'chat',
    (response, { response_format }) =>
      response_format.type === 'json_object'
        ? sendJson(response, 200, chat({ content: ANSWER }))
        : refuse(response, 'This response_format type is unavailable now'),
    { moveBy: 'schema' },
  );
  expect(await answer()).toMatchObject({ move });
});

test("Anthropic's thinking goes back only after the messages that it is bound to", async () => {
  const { answer, requests } = await seated(
    'anthropic',
    (response, { messages }) => {
      const past = (end) =>
        String(JSON.stringify(messages.slice(0, end), ['role', 'content', 'text', 'id']).length);
      if (
        messages.some(({ content }, at) =>
          content.some(({ signature }) => signature && signature !== past(at)),
        )
      )
        return refuse(response, 'The block is bound to a different conversation.');
      const content = [
        { type: 'thinking', thinking: 'Hm.', signature: past(Infinity) },
        { type: 'tool_use', id: `c${requests.length}`, name: 'make_move', input: { move } },
      ];
      sendJson(response, 200, {
        type: 'message',
        content,
        stop_reason: 'tool_use',
        usage: { input_tokens: 9, output_tokens: 9 },
      });
    },
    { moveBy: 'tool', history: 'game', historyChars: 4000 },
  );
  for (let version = 1; version <= 17; version++)
    expect(await answer(undefined, version)).toMatchObject({ move });
  const lengths = requests.map(({ body }) => body.messages.length);
  const trimmed = lengths.findIndex((length, at) => length < lengths[at - 1]);
  expect(lengths[trimmed]).toBeGreaterThan(1);
  expect(JSON.stringify(requests[trimmed + 1].body)).toContain('"signature"');
});

const failed = { code: 'tool_use_failed', failed_generation: ANSWER };
test.each([
  ['gemini', { candidates: [{ finishReason: 'MALFORMED_FUNCTION_CALL' }] }],
  ['chat', (response) => refuse(response, 'Failed to call a function.', failed)],
  ['chat', (response) => response.end(`event: error\ndata: ${JSON.stringify({ error: failed })}\n\n`)],
  [
    'chat',
    { choices: [{ message: {}, finish_reason: 'error', native_finish_reason: 'MALFORMED_FUNCTION_CALL' }] },
  ],
])('%s: a malformed call is a bad answer (%#)', async (api, reply) => {
  const { answer, calls } = await seated(api, reply, { moveBy: 'tool', retries: 3 });
  expect(await answer()).toEqual({ problem: expect.stringContaining('malformed') });
  expect(calls).toMatchObject([{ outcome: 'finished', mayBeBilled: true }]);
});

const cutOff = { choices: [{ message: { content: 'So' }, finish_reason: 'length' }] };
test.each([
  ['chat', cutOff, {}, '{"max_tokens":8000}'],
  ['chat', cutOff, { provider: 'openai' }, '{"max_completion_tokens":8000}'],
  [
    'responses',
    { output: [], incomplete_details: { reason: 'max_output_tokens' } },
    {},
    '{"max_output_tokens":8000}',
  ],
  [
    'gemini',
    { candidates: [{ finishReason: 'MAX_TOKENS' }] },
    {},
    '{"generationConfig":{"maxOutputTokens":8000}}',
  ],
])('%s: the advice on a limit uses its own name (%#)', async (api, reply, options, params) => {
  const { answer } = await seated(api, reply, { attempts: 1, ...options });
  await expect(answer()).rejects.toThrow(params);
});

describe('counts of tokens', () => {
  const rules = 'Take one stone, or else take two. '.repeat(600);
  const size = (messages, chars = 3.7) =>
    Math.round(messages.map(({ content }) => content).join('').length / chars);
  const counting = (count, content = ANSWER) =>
    seated(
      'chat',
      (response, { messages }) =>
        sendJson(response, 200, chat({ content }, { prompt_tokens: count(messages) })),
      { retries: 6 },
      { rules },
    );

  test.each([4096, 2050, 3000])(
    'a prompt that is cut to %d stops the game, and names the fix',
    async (kept) => {
      const { answer, calls } = await counting(() => kept);
      await expect(answer()).rejects.toThrow(/cut the prompt short.*OLLAMA_CONTEXT_LENGTH/);
      expect(calls).toMatchObject([{ outcome: 'outage' }, { outcome: 'outage' }]);
    },
  );

  test('so does one that lost its earlier messages', async () => {
    const fitted = (messages) => size(size(messages) > 6500 ? [messages[0], messages.at(-1)] : messages);
    const { answer } = await counting(fitted, 'Let me see. '.repeat(400));
    await answer();
    await expect(answer('No move.')).rejects.toThrow(/cut the prompt short/);
  });

  test('figures that are the same for every request, and fit no reply, are no sign of a cut', async () => {
    const fixed = chat({ content: ANSWER }, { prompt_tokens: 2000, completion_tokens: 500 });
    const { answer, calls } = await seated('chat', fixed, {}, { rules });
    for (const version of [1, 2, 3]) expect(await answer(undefined, version)).toMatchObject({ move });
    expect(calls).toHaveLength(4);
  });

  let seen = 0;
  test.each([
    ['a usual tokenizer', size, 3],
    ['a very good one', (messages) => size(messages, 9), 4],
    [
      'a count that is a power of two by chance',
      (messages) => 8192 + (/only checks/.test(messages[1].content) ? 30 : 0),
      4,
    ],
    [
      'a cache that is left out of the count',
      (messages) => (seen++ ? 300 + size(messages.slice(1)) : size(messages)),
      4,
    ],
  ])('%s raises no alarm', async (_what, count, requests) => {
    const { answer, calls } = await counting(count);
    for (const version of [1, 2, 3]) expect(await answer(undefined, version)).toMatchObject({ move });
    expect(calls).toHaveLength(requests);
  });
});
