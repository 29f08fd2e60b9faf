// A model's plans, from its reply to the rules of real games.
import { chess } from '@parlor/chess';
import { decoherence } from '@parlor/decoherence';
import { moversOf, startOf } from '@parlor/game-kit';
import { holdem } from '@parlor/holdem';
import { waggleporch } from '@parlor/waggleporch';
import { werewolf } from '@parlor/werewolf';
import Ajv from 'ajv';
import { listen, sendJson } from '../../client/test/support/http';
import { asFormerly, playerOf } from '../src/player-of';
import { readReply } from '../src/replies/read';
import { Runner } from '../src/runner';
import { after, seatAt, until } from './positions';

const plan = (...moves) => JSON.stringify({ moves });
const [FEED, MISO, BISCUIT, GARDEN] = [
  { type: 'care' },
  { type: 'select', petId: 'miso' },
  { type: 'select', petId: 'biscuit' },
  { type: 'scene', scene: 'garden' },
];

/** A model that gives `replies` in turn, at a table whose other seats play their first legal move. */
async function table(game, replies, { assist = 'hints', start = startOf(game, 'plans'), ...options } = {}) {
  const [requests, log, sent, stored] = [[], [], [], new Map()];
  const baseUrl = await listen(({ body }, response) => {
    requests.push(JSON.parse(body));
    const content = replies.shift();
    const call = { id: 'c', type: 'function', function: { name: 'make_move', arguments: content } };
    const message = options.moveBy === 'tool' ? { tool_calls: [call] } : { content };
    const choices = [{ index: 0, message: { role: 'assistant', ...message }, finish_reason: 'stop' }];
    sendJson(response, 200, { choices, usage: { prompt_tokens: 100, completion_tokens: 7 } });
  });
  const around = { environment: {}, keyVariables: [], findGame: async () => game };
  const player = playerOf({ player: 'model:m', baseUrl, retries: 0, ...options }, around, 'A');
  const memory = {
    read: (key) => structuredClone(stored.get(key)),
    write: (key, data) => stored.set(key, structuredClone(data)),
    forget: (key) => stored.delete(key),
  };
  const { facts } = game;
  const context = { game: facts, rules: '', grammar: async () => facts.actionGrammar, memory };
  const prepared = { openMoves: facts.openMoves, newChooser: await player.prepare(context) };
  const recorder = { log: (entry) => log.push(entry), badAnswers: () => 0 };
  const newRunner = () => new Runner({ ...player, name: 'm' }, new Map([[facts.slug, prepared]]), recorder);
  const seat = game.toMove(start);
  let [state, version, runner] = [start, 1, newRunner()];
  const view = () => ({
    ...seatAt(game, state, assist).view,
    ...{ game: 'g', slug: facts.slug, version, log: [], players: [], terms: { seats: facts.seats } },
  });
  const choose = (refusals = []) => runner.choose(view(), { refusals, signal: new AbortController().signal });
  async function move(refusals = []) {
    const choice = await choose(refusals);
    const parsed = game.parse(choice.move);
    const applied = parsed.ok ? game.apply(state, seat, parsed.move) : parsed;
    if (!applied.ok) return move([...refusals, applied.reason]);
    sent.push(choice);
    for (state = applied.state, version++; !moversOf(game, state).includes(seat); version++)
      state = game.apply(state, game.toMove(state), game.legal(state, game.toMove(state))[0]).state;
  }
  return {
    ...{ requests, log, sent, stored, choose },
    types: () => log.map(({ type }) => type).join(' '),
    restart: () => (runner = newRunner()),
    leave: () => runner.leave(view()),
    async play(count) {
      for (let made = 0; made < count; made++) await move();
    },
  };
}

test.each(['text', 'tool', 'schema'])(
  'a plan by %s is one request, paid for on its first move',
  async (moveBy) => {
    const moves = [FEED, MISO, FEED];
    const reply = {
      text: { moves },
      tool: { moves },
      schema: { move: { type: 'care', petId: 'biscuit', requestId: 'd1:biscuit:0', care: 'feed' }, moves },
    }[moveBy];
    const { play, types, log, sent, requests } = await table(waggleporch, [JSON.stringify(reply)], {
      moveBy,
    });
    await play(3);
    expect(types()).toBe('call planned planned');
    expect(log[2]).toMatchObject({ decision: 'g-0-3', from: 'g-0-1', step: 3, attempt: 1 });
    expect(sent[2]).toMatchObject({
      move: { requestId: 'd1:miso:0' },
      note: expect.stringMatching(/^\[planned]/),
    });
    expect(sent.map(({ selfReported }) => selfReported?.usage.inputTokens)).toEqual([
      100,
      undefined,
      undefined,
    ]);
    const [{ messages, tools, response_format: format }] = requests;
    expect(messages[1].content).toContain('A plan is played in order');
    const schema = tools?.[0].function.parameters ?? format?.json_schema.schema ?? {};
    expect(new Ajv().validate(schema, reply)).toBe(true);
  },
);

test.each([
  ['hints', 'call planned call'],
  ['none', 'call planned planned call'],
])(
  'with assist %s, a later move that does not fit ends the plan and is no bad answer',
  async (assist, logged) => {
    const replies = [plan(MISO, GARDEN, GARDEN, BISCUIT), plan(BISCUIT)];
    const { play, types, requests } = await table(waggleporch, replies, { assist, attempts: 1 });
    await play(3);
    expect(types()).toBe(logged);
    expect(JSON.stringify(requests[1])).not.toContain('refused');
  },
);

test('an illegal first move is a bad answer, and its plan is dropped', async () => {
  const { play, types } = await table(waggleporch, [plan(BISCUIT, GARDEN), plan(MISO), plan(BISCUIT)]);
  await play(2);
  expect(types()).toBe('call refusal call call');
});

test("a plan stops at another seat's move", async () => {
  const { play, types } = await table(chess, [plan('e4', 'd4', 'c4'), plan('h3')]);
  await play(2);
  expect(types().replaceAll(' lenient', '')).toBe('call call');
});

test('a plan survives a stop, whether or not its last move arrived, and is gone with its game', async () => {
  const it = await table(waggleporch, [plan(FEED, MISO, FEED, BISCUIT, GARDEN)]);
  await it.play(1);
  it.restart();
  await it.choose();
  it.restart();
  await it.play(2);
  it.restart();
  await it.play(1);
  expect(it.sent.map(({ move }) => move.type)).toEqual(['care', 'select', 'care', 'select']);
  expect(it.requests).toHaveLength(1);
  it.leave();
  expect(it.stored.size).toBe(0);
});

test("a turn's history runs on through a plan", async () => {
  const replies = [plan(FEED, MISO, FEED), plan(BISCUIT)];
  const { play, requests, restart } = await table(waggleporch, replies, { history: 'turn' });
  await play(2);
  restart();
  await play(2);
  expect(requests[1].messages.map(({ role }) => role)).toEqual(['system', 'user', 'assistant', 'user']);
});

test('without plans, none is offered or played', async () => {
  const replies = [plan(FEED, MISO), JSON.stringify({ move: MISO })];
  const { play, types, requests } = await table(waggleporch, replies, { plans: false });
  await play(1);
  expect(types()).toBe('call refusal call');
  expect(JSON.stringify(requests[0])).not.toMatch(/plan/i);
});

test.each([
  [undefined, 'forced'],
  [false, 'call'],
])('with playForced %s, the only legal move is a %s', async (playForced, logged) => {
  const { state, view } = until(decoherence, (_, legal) => legal.length === 1);
  const { play, types } = await table(decoherence, [plan(view.legal[0])], { start: state, playForced });
  await play(1);
  expect(types()).toBe(logged);
});

test('the ledger is told how a model is asked, and its identity under release 0.1 is kept', () => {
  const made = (options) => playerOf(options, { environment: {}, keyVariables: [] }, 'A');
  const model = made({ player: 'model:m', baseUrl: 'http://127.0.0.1:1' });
  expect(model.introduction.meta).toMatchObject({ plans: true, playForced: true });
  expect(JSON.stringify(asFormerly(model).introduction.meta)).toBe(
    '{"promptSha256":"41c9371a3c3e94607caded965e256d860a33c87b1615d4c5654005c8d89f92c6","params":{}}',
  );
  expect(made({ player: 'run:program' }).playForced).toBe(false);
});

describe('what is read', () => {
  const read = ({ view, notation }, text) => readReply({ text }, view, { ...notation, plans: true });

  test('a field is filled in only where one legal move could fill it', () => {
    const porch = after(waggleporch, []);
    expect(read(porch, plan({ type: 'select', petId: null }))).toEqual({ move: MISO });
    expect(read(porch, plan({ type: 'scene' })).move).not.toHaveProperty('scene');
  });

  test('an amount or a speech is never filled in from an example', () => {
    const day = until(werewolf, (_, legal) => legal.some((move) => 'text' in move));
    expect(read(day, plan({ type: 'say' })).move ?? {}).not.toHaveProperty('text');
    const { view, notation } = after(holdem, []);
    const legal = view.legal.filter(({ type }) => type === 'raise').slice(0, 1);
    const raise = read({ view: { ...view, legal }, notation }, plan({ type: 'raise' }));
    expect(raise.move ?? {}).not.toHaveProperty('to');
  });

  test("a copy of the position's own list is no plan", () => {
    const knights = after(
      chess,
      ['Nf3', 'Nf6', 'Ng1', 'Ng8'].map((san) => ({ type: 'move', san })),
    );
    expect(read(knights, JSON.stringify({ moves: knights.view.moves }))).toHaveProperty('problem');
  });

  test('a plan that does not begin with the move beside it is left out', () => {
    const reply = JSON.stringify({ move: MISO, moves: [GARDEN, BISCUIT] });
    expect(read(after(waggleporch, []), reply)).toEqual({ move: MISO });
  });

  test('words after a plan may name its later moves', () => {
    const reply = `${plan(MISO, GARDEN)}\nThen I go to the garden.`;
    expect(read(after(waggleporch, []), reply)).toMatchObject({ move: MISO, later: [GARDEN] });
  });
});
