// Players of known strength: `careful`, slipping into a random move at a given rate. As a program, the rate is its argument.
import { createServer } from 'node:http';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { BUILT_IN_GAMES } from '../../dist/apps/server/src/play/games/registry.js';
import { botNamed, Random } from '../../dist/libs/game-kit/src/index.js';
import { bareMove, observationOf } from '../../dist/libs/protocol/src/index.js';
import { planOf } from './planning.mjs';

/** The same for the same position and `salt`, so that a run can be repeated. */
function choose(game, decision, slips, salt) {
  const random = new Random(JSON.stringify(decision), salt);
  return botNamed(game, slips > 0 ? `careful~${slips}` : 'careful').choose({ ...decision, random });
}

/** Words of `text` in a random order, which repeat no phrase and so compress less than prose does. */
function ramble(text, length, seed) {
  const words = text.match(/\w+/g);
  let [said, state] = ['', seed];
  while (said.length < length) said += `${words[(state = (state * 48_271) % 2_147_483_647) % words.length]} `;
  return said;
}

/**
 * A chat completions endpoint. A model's name ends in its percentage of slips, and may ask for more: `plans-think1500-30`
 * plans where its prompt offers that, and is charged for 1,500 tokens of thinking a request, give or take half.
 */
export async function slippingModels(reasoningCharacters = 0, thinkingMs = 0) {
  const mock = { requests: 0 };
  const server = createServer(async (request, response) => {
    if (request.method === 'GET') return void response.writeHead(404).end();
    const { model, messages } = await json(request);
    if (thinkingMs > 0) await sleep(thinkingMs);
    const [rules, text] = messages.map(({ content }) => content);
    const game = BUILT_IN_GAMES.find(({ facts }) => rules.includes(facts.rulesText.slice(0, 200).trim()));
    const decision = {
      seat: Number(/^You are seat (\d)/.exec(text)[1]),
      observation: JSON.parse(/^The position:\n(.*)$/m.exec(text)[1]),
      legal: [...text.matchAll(/^(\{"type".*?\})(?: {2}|$)/gm)].map(([, move]) => JSON.parse(move)),
    };
    const chosen = (at) => choose(game, at, Number(/\d+$/.exec(model)), text);
    const isPlanning = model.includes('plans') && text.includes('{"moves"');
    const moves = isPlanning ? planOf(game, decision, chosen) : [chosen(decision)];
    const content = JSON.stringify(moves.length > 1 ? { moves } : { move: moves[0] });
    const thinking = (/think(\d+)/.exec(model)?.[1] ?? 0) * (0.5 + new Random(text, model).below(101) / 100);
    const usage = {
      prompt_tokens: Math.round((rules.length + text.length) / 4),
      completion_tokens: Math.round(20 * moves.length + thinking),
    };
    const reasoning = ramble(rules, reasoningCharacters, ++mock.requests) || undefined;
    response.setHeader('content-type', 'application/json');
    response.end(
      JSON.stringify({
        choices: [{ index: 0, message: { role: 'assistant', content, reasoning }, finish_reason: 'stop' }],
        usage,
      }),
    );
  });
  server.on('clientError', (_error, socket) => socket.destroy());
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return Object.assign(mock, { url: `http://127.0.0.1:${server.address().port}/v1` });
}

if (process.argv[1] === import.meta.filename) {
  for await (const line of createInterface({ input: process.stdin })) {
    const { view, result } = JSON.parse(line);
    if (result) continue;
    const game = BUILT_IN_GAMES.find(({ facts }) => facts.slug === view.slug);
    const decision = { seat: view.seat, observation: observationOf(view), legal: view.legal.map(bareMove) };
    const move = choose(game, decision, Number(process.argv[2]), `${view.commitment} ${view.version}`);
    console.log(JSON.stringify({ move, keepAlive: true }));
  }
}
