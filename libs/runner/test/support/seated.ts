import { listen, sendJson } from '../../../client/test/support/http';
import { playerOf } from '../../src/player-of';

export const KEY = 'a-long-secret-key';
export const move = { type: 'take', count: 1 };
export const ANSWER = JSON.stringify({ move });
export const view = {
  game: 'g',
  seat: 0,
  version: 1,
  log: [],
  legal: [move],
  terms: { seats: 2 },
  stones: 4,
};
export const grammar = {
  type: 'object',
  properties: { type: { const: 'take' }, count: { type: 'integer' } },
};

/** A model player at a mock endpoint. `reply` is a body, or a function of the response, the request's body and its path. */
export async function seated(api, reply, options = {}, context = {}) {
  const [requests, calls] = [[], []];
  const baseUrl = await listen(({ url, headers, body }, response) => {
    requests.push({ url, headers, body: JSON.parse(body) });
    if (typeof reply === 'function') reply(response, JSON.parse(body), url);
    else sendJson(response, 200, reply);
  });
  const entry = { player: 'model:m', api, baseUrl, keyEnv: 'KEY', retries: 0, ...options };
  const player = playerOf(entry, { environment: { KEY }, keyVariables: [] }, 'A');
  const memory = { read: () => undefined, write: () => undefined };
  const chooser = (
    await player.prepare({ game: {}, rules: 'Be kind.', grammar: async () => grammar, memory, ...context })
  )();
  const stop = new AbortController();
  const answer = (refusal?, version = 1) =>
    chooser.answer({ ...view, version }, refusal, stop.signal, (call) => calls.push(call));
  return { answer, chooser, requests, calls, stop };
}
