import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { sendJson } from '../../../client/test/support/http';
import { ANSWER, KEY, move, seated } from '../../test/support/seated';

const [START, END] = [ANSWER.slice(0, 9), ANSWER.slice(9)];
const delta = (fields, finish_reason = null) => ({ choices: [{ index: 0, delta: fields, finish_reason }] });
const part = (piece, more = {}) => ({
  candidates: [{ content: { parts: [piece] }, ...more }],
  usageMetadata: { promptTokenCount: 100, candidatesTokenCount: 'finishReason' in more ? 30 : 1 },
});
const block = (index, content_block, ...deltas) => [
  { type: 'content_block_start', index, content_block },
  ...deltas.map((each) => ({ type: 'content_block_delta', index, delta: each })),
  { type: 'content_block_stop', index },
];
const claude = (last) => [
  {
    type: 'message_start',
    message: { type: 'message', content: [], usage: { input_tokens: 100, output_tokens: 1 } },
  },
  { type: 'ping' },
  ...block(
    0,
    { type: 'thinking', thinking: '' },
    { type: 'thinking_delta', thinking: 'Hm…' },
    { type: 'signature_delta', signature: 'signed' },
  ),
  ...last,
  { type: 'message_delta', delta: { stop_reason: 'end_turn' }, usage: { output_tokens: 30 } },
];
const usage = { prompt_tokens: 100, completion_tokens: 30 };

/** In each, only the last event says that the reply has ended. */
const EVENTS = {
  chat: [
    delta({ role: 'assistant', reasoning: 'Hm…' }),
    delta({ content: START }),
    delta({ content: END }),
    { ...delta({}, 'stop'), usage },
  ],
  responses: [
    { type: 'response.created', response: { status: 'in_progress', output: [] } },
    { type: 'response.reasoning_summary_text.delta', delta: 'Hm…' },
    ...[START, END].map((text) => ({ type: 'response.output_text.delta', delta: text })),
    {
      type: 'response.completed',
      response: { status: 'completed', usage: { input_tokens: 100, output_tokens: 30 } },
    },
  ],
  anthropic: claude(
    block(1, { type: 'text', text: '' }, ...[START, END].map((text) => ({ type: 'text_delta', text }))),
  ),
  gemini: [
    part({ text: 'Hm…', thought: true }),
    part({ text: START }),
    part({ text: END }),
    part({ text: '' }, { finishReason: 'STOP' }),
  ],
};
const sse = (events) => events.map((event) => `data: ${JSON.stringify(event)}\r\n\r\n`).join('');
const streaming = (events) => (response) => response.end(sse(events));

beforeAll(() => jest.spyOn(process.stderr, 'write').mockReturnValue(true));
afterAll(() => jest.restoreAllMocks());

describe.each(Object.keys(EVENTS))('%s', (api) => {
  const unfinished = sse(EVENTS[api].slice(0, -1));

  test('asks for a stream, and reads one that is split within a letter', async () => {
    const bytes = Buffer.from(`: waiting\n\n${sse(EVENTS[api])}data: [DONE]`);
    const split = bytes.indexOf('…') + 1;
    const { answer, requests, calls } = await seated(api, (response) =>
      response.write(bytes.subarray(0, split), () =>
        setTimeout(() => response.end(bytes.subarray(split)), 10),
      ),
    );
    expect(await answer()).toMatchObject({ move, note: `Hm…\n\n${ANSWER}` });
    expect(calls).toMatchObject([{ outcome: 'finished', usage: { inputTokens: 100, outputTokens: 30 } }]);
    const asked = {
      chat: { body: { stream: true, stream_options: { include_usage: true } } },
      gemini: { url: '/v1beta/models/m:streamGenerateContent?alt=sse' },
    };
    expect(requests).toMatchObject([asked[api] ?? { body: { stream: true } }]);
  });

  test.each([
    ['ends early', (response) => response.end(unfinished)],
    ['is dropped', (response) => response.write(unfinished, () => setTimeout(() => response.destroy(), 50))],
    [
      'ends in an error',
      (response) => response.end(unfinished + sse([{ error: { message: 'Overloaded' } }])),
    ],
    [
      'loses an event',
      (response) => response.end(`${unfinished}data: {"cho\n\n${sse(EVENTS[api].slice(-1))}`),
    ],
  ])('a stream that %s is an outage, even after a whole move', async (_what, reply) => {
    const { answer, calls } = await seated(api, reply);
    await expect(answer()).rejects.toThrow(/endpoint of m/);
    expect(calls).toMatchObject([{ outcome: 'outage', text: ANSWER, reasoning: 'Hm…', mayBeBilled: true }]);
    expect(calls[0].usage).toBeUndefined();
  });

  test('a cancelled request is closed, and reported with what had come', async () => {
    let closed;
    const { answer, calls, stop } = await seated(api, (response) => {
      closed = once(response, 'close');
      response.write(unfinished, () => setTimeout(() => stop.abort(new Error('Stop.')), 200));
    });
    await expect(answer()).rejects.toThrow('Stop.');
    await closed;
    expect(calls).toMatchObject([{ outcome: 'interrupted', text: ANSWER, mayBeBilled: true }]);
  });

  test('an endpoint that refuses streams is asked for whole replies from then on', async () => {
    const { answer, requests } = await seated(api, (response, body, url) =>
      body.stream || body.stream_options || url.includes('stream')
        ? sendJson(response, 400, {
            error: api === 'gemini' ? 'No such route.' : 'You must be verified to stream.',
          })
        : streaming(EVENTS[api])(response),
    );
    expect([await answer(), await answer()]).toMatchObject([{ move }, { move }]);
    expect(requests).toHaveLength(3);
  });
});

test('the time-out is on silence: a long think lives, and a silent request is closed and repeated only once', async () => {
  const slow = await seated(
    'chat',
    async (response) => {
      for (let beat = 0; beat < 8; beat++) await sleep(100, response.write(': thinking\n\n'));
      streaming(EVENTS.chat)(response);
    },
    { timeout: 0.5 },
  );
  const closed = [];
  const silent = await seated(
    'chat',
    (response) => {
      closed.push(once(response, 'close'));
      response.setHeader('retry-after', '0').write(sse(EVENTS.chat.slice(0, 1)));
    },
    { timeout: 0.3, retries: 6 },
  );
  expect(await slow.answer()).toMatchObject({ move });
  await expect(silent.answer()).rejects.toThrow(/fell silent for 0.3 s/);
  expect(await Promise.all(closed)).toHaveLength(2);
  expect(silent.calls).toMatchObject(
    Array(2).fill({ outcome: 'outage', mayBeBilled: true, reasoning: 'Hm…' }),
  );
});

test('a stream has a limit on its size, and one on its time', async () => {
  const filler = `:${'x'.repeat(2 ** 20)}\n`;
  const endless = await seated('chat', (response) =>
    response.on('drain', () => response.write(filler)).write(filler),
  );
  await expect(endless.answer()).rejects.toThrow(/passed 128 MiB/);
  const timers = jest.spyOn(globalThis, 'setTimeout');
  const idle = await seated('chat', () => timers.mock.calls.find(([, ms]) => ms === 7_200_000)[0]());
  await expect(idle.answer()).rejects.toThrow(/had not ended after 7200 s/);
});

test('a key that comes in pieces is hidden', async () => {
  const pieces = [KEY.slice(0, 5), KEY.slice(5)].map((content) => delta({ content }));
  const { answer, calls } = await seated('chat', streaming([...pieces, delta({}, 'stop')]));
  await answer();
  expect(JSON.parse(calls[0].reply).choices[0].message.content).toBe('[key]');
});

const detail = (fields) => delta({ reasoning_details: [{ type: 'reasoning.text', index: 0, ...fields }] });
test.each([
  [
    'chat',
    [
      ...[{ text: 'H' }, { text: 'm.' }, { signature: 'signed' }].map(detail),
      delta({ tool_calls: [{ index: 0, id: 'c', function: { name: 'make_move', arguments: START } }] }),
      delta({ tool_calls: [{ index: 0, function: { arguments: END } }] }, 'tool_calls'),
    ],
    '"text":"Hm.","signature":"signed"',
  ],
  [
    'anthropic',
    claude(
      block(
        1,
        { type: 'tool_use', id: 'c', name: 'make_move', input: {} },
        ...[START, END].map((partial_json) => ({ type: 'input_json_delta', partial_json })),
      ),
    ),
    '"thinking":"Hm…","signature":"signed"',
  ],
  [
    'gemini',
    [
      part({ functionCall: { name: 'make_move', args: { move } }, thoughtSignature: 'signed' }),
      EVENTS.gemini.at(-1),
    ],
    '"thoughtSignature":"signed"',
  ],
])('%s: a streamed call of the tool is played, and goes back signed', async (api, events, signed) => {
  const { answer, requests } = await seated(api, streaming(events), { moveBy: 'tool' });
  expect(await answer()).toMatchObject({ move });
  await answer('No.');
  expect(JSON.stringify(requests[1].body)).toContain(signed);
});
