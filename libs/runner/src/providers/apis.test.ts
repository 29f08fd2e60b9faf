// A model player against a mock of each native protocol.
import { listen } from '../../../client/test/support/http';
import { ANSWER, KEY, move, seated } from '../../test/support/seated';

const anthropic = (stop_reason, last = { type: 'text', text: ANSWER }) => ({
  type: 'message',
  model: 'm-1',
  content: [{ type: 'thinking', thinking: 'Hm.', signature: 'signed' }, last],
  stop_reason,
  usage: { input_tokens: 15, cache_read_input_tokens: 80, cache_creation_input_tokens: 5, output_tokens: 30 },
});
const message = (part) => ({ type: 'message', role: 'assistant', id: 'a', content: [part] });
const responses = (
  status,
  reason?,
  last = message({ type: 'output_text', text: ANSWER, annotations: [] }),
) => ({
  model: 'm-1',
  status,
  incomplete_details: reason && { reason },
  output: [
    {
      type: 'reasoning',
      id: 'r',
      encrypted_content: 'signed',
      summary: [{ type: 'summary_text', text: 'Hm.' }],
    },
    last,
  ],
  usage: {
    input_tokens: 100,
    input_tokens_details: { cached_tokens: 80 },
    output_tokens: 30,
    total_tokens: 130,
  },
});
const gemini = (finishReason, last = { text: ANSWER }) => ({
  modelVersion: 'm-1',
  candidates: [{ finishReason, content: { parts: [{ text: 'Hm.', thought: true }, last] } }],
  usageMetadata: {
    promptTokenCount: 100,
    cachedContentTokenCount: 80,
    candidatesTokenCount: 10,
    thoughtsTokenCount: 20,
  },
});
const NORMAL = {
  anthropic: anthropic('end_turn'),
  responses: responses('completed'),
  gemini: gemini('STOP'),
};

beforeAll(() => jest.spyOn(process.stderr, 'write').mockReturnValue(true));
afterAll(() => jest.restoreAllMocks());

test.each([
  ['anthropic', '/v1/messages', { 'x-api-key': KEY }],
  ['responses', '/responses', { authorization: `Bearer ${KEY}` }],
  ['gemini', '/v1beta/models/m:streamGenerateContent?alt=sse', { 'x-goog-api-key': KEY }],
])('%s plays, and its call is kept as it was sent', async (api, url, headers) => {
  const { answer, requests, calls } = await seated(api, NORMAL[api]);
  expect(await answer()).toEqual({ move, note: `Hm.\n\n${ANSWER}` });
  expect(requests).toMatchObject([{ url, headers }]);
  expect(calls).toMatchObject([
    {
      outcome: 'finished',
      modelVersion: 'm-1',
      usage: { inputTokens: 100, cachedTokens: 80, outputTokens: 30 },
    },
  ]);
  expect([calls[0].request, JSON.parse(calls[0].reply)]).toEqual([requests[0].body, NORMAL[api]]);
});

test.each([
  ['anthropic', {}, { system: [{ cache_control: { type: 'ephemeral' } }] }],
  [
    'anthropic',
    { systemRole: false },
    { messages: [{ content: [{ cache_control: { type: 'ephemeral' } }, {}] }] },
  ],
  ['anthropic', { history: 'game' }, { messages: [{ content: [{ cache_control: { type: 'ephemeral' } }] }] }],
  ['anthropic', { reasoning: 2000 }, { thinking: { type: 'enabled', budget_tokens: 2000 } }],
  ['anthropic', { reasoning: 'low' }, { thinking: { type: 'adaptive' }, output_config: { effort: 'low' } }],
  ['anthropic', { moveBy: 'schema' }, { output_config: { format: { schema: { required: ['move'] } } } }],
  ['responses', {}, { store: false, prompt_cache_key: expect.stringMatching(/^\w{64}$/) }],
  ['responses', { reasoning: 'high' }, { reasoning: { effort: 'high' } }],
  ['responses', { moveBy: 'schema' }, { text: { format: { schema: { required: ['move'] } } } }],
  ['gemini', { reasoning: 'none' }, { generationConfig: { thinkingConfig: { thinkingBudget: 0 } } }],
  ['gemini', { moveBy: 'schema' }, { generationConfig: { responseMimeType: 'application/json' } }],
  [
    'gemini',
    { reasoning: 'low', params: { generationConfig: { temperature: 0 } } },
    { generationConfig: { temperature: 0, thinkingConfig: { thinkingLevel: 'low' } } },
  ],
])('%s with %j sends %j', async (api, options, body) => {
  const { answer, requests } = await seated(api, NORMAL[api], options);
  await answer();
  expect(requests[0].body).toMatchObject(body);
});

test.each(
  [
    ['anthropic', 'cut-off', anthropic('max_tokens')],
    ['anthropic', 'cut-off', anthropic('model_context_window_exceeded')],
    ['anthropic', 'filtered', anthropic('refusal')],
    ['anthropic', 'outage', anthropic('pause_turn')],
    ['responses', 'cut-off', responses('incomplete', 'max_output_tokens')],
    ['responses', 'cut-off', responses('completed'), { params: { max_output_tokens: 30 } }],
    ['responses', 'filtered', responses('incomplete', 'content_filter')],
    [
      'responses',
      'filtered',
      responses('completed', undefined, message({ type: 'refusal', refusal: 'No.' })),
    ],
    ['responses', 'outage', responses('incomplete')],
    ['responses', 'outage', responses('failed')],
    ['gemini', 'cut-off', gemini('MAX_TOKENS')],
    ['gemini', 'filtered', gemini('RECITATION')],
    ['gemini', 'filtered', { promptFeedback: { blockReason: 'OTHER' } }],
    ['gemini', 'outage', gemini('OTHER')],
  ].map(([api, outcome, reply, options]) => ({ api, outcome, reply, options })),
)('$api: a reply that is $outcome is not played (%#)', async ({ api, outcome, reply, options }) => {
  const { answer, calls } = await seated(api, reply, options);
  expect(await answer().catch(() => 'stopped')).toEqual(
    outcome === 'cut-off' ? { problem: expect.any(String) } : 'stopped',
  );
  expect(calls).toMatchObject([{ outcome }]);
});

test.each([
  [
    'anthropic',
    anthropic('tool_use', { type: 'tool_use', id: 'c', name: 'make_move', input: { move } }),
    'tool_result',
  ],
  [
    'responses',
    responses('completed', undefined, {
      type: 'function_call',
      id: 'f',
      call_id: 'c',
      name: 'make_move',
      arguments: ANSWER,
    }),
    'function_call_output',
  ],
  [
    'gemini',
    gemini('STOP', { functionCall: { name: 'make_move', args: { move } }, thoughtSignature: 'signed' }),
    'functionResponse',
  ],
])(
  "%s: a tool's call is played, and goes back signed with a refusal as its result",
  async (api, reply, result) => {
    const { answer, requests } = await seated(api, reply, { moveBy: 'tool', reasoning: 'low' });
    expect((await answer()).move).toEqual(move);
    expect(JSON.stringify(requests[0].body.tools)).toContain('make_move');
    await answer('Too few.');
    expect(JSON.stringify(requests[1].body)).toMatch(new RegExp(`"signed".*"${result}".*Too few`));
  },
);

test('a key does not follow a redirect', async () => {
  const strays = [];
  const location = await listen((request, response) => response.end(String(strays.push(request))));
  const { answer } = await seated('anthropic', (response) => response.writeHead(307, { location }).end());
  await expect(answer()).rejects.toThrow(/307/);
  expect(strays).toEqual([]);
});

test('a limit that the user did not set loses no game', async () => {
  const [unset, set] = await Promise.all(
    [{}, { max_tokens: 30 }].map((params) =>
      seated('anthropic', anthropic('max_tokens'), { attempts: 1, params }),
    ),
  );
  await expect(unset.answer()).rejects.toThrow(/limit that you did not set/);
  expect(await set.answer()).toEqual({ problem: expect.stringContaining('cut off') });
});

test("a reply that is cut off well short of the user's limit met the server's", async () => {
  const options = { attempts: 1, params: { max_tokens: 8000 } };
  const { answer } = await seated('anthropic', anthropic('max_tokens'), options);
  await expect(answer()).rejects.toThrow(/limit that you did not set.*before the 8000 tokens/);
});

test('a reply that is cut off after its whole JSON is played only under a schema', async () => {
  const cutOff = anthropic('max_tokens', { type: 'text', text: `${ANSWER}\n\t\t` });
  const answerBy = async (moveBy) => (await seated('anthropic', cutOff, { moveBy })).answer();
  expect(await answerBy('schema')).toMatchObject({ move });
  expect(await answerBy('text')).toEqual({ problem: expect.stringContaining('cut off') });
});
