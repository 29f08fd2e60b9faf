// Every game's moves, against the schema that each provider is left with.
import { chess } from '@parlor/chess';
import { decoherence } from '@parlor/decoherence';
import { holdem } from '@parlor/holdem';
import { waggleporch } from '@parlor/waggleporch';
import { werewolf } from '@parlor/werewolf';
import Ajv from 'ajv';
import { listen, sendJson } from '../../../client/test/support/http';
import { Endpoint, textRequest } from './endpoint';
import { portableSchema } from './schemas';

const fits = (schema) => new Ajv({ strict: false }).compile(schema);
const wrapped = (move) => ({
  type: 'object',
  properties: { move },
  required: ['move'],
  additionalProperties: false,
});

/** Applies `change` to each node of a schema. */
function everywhere(schema, change) {
  const { anyOf, properties, items } = schema;
  const fields = Object.entries(properties ?? {}).map(([name, field]) => [name, everywhere(field, change)]);
  return change({
    ...schema,
    ...(anyOf && { anyOf: anyOf.map((each) => everywhere(each, change)) }),
    ...(properties && { properties: Object.fromEntries(fields) }),
    ...(items && { items: everywhere(items, change) }),
  });
}
const COMMON = ['anyOf', 'type', 'items', 'description', 'enum', 'properties', 'required'];
const keeping = (words) => (node) =>
  Object.fromEntries(Object.entries(node).filter(([word]) => words.includes(word)));
const ollama = keeping(COMMON);
const gemini = keeping([...COMMON, 'additionalProperties', 'minimum', 'maximum', 'minItems', 'maxItems']);
function anthropic(node) {
  expect(Object.keys(node).filter((word) => ![...COMMON, 'additionalProperties'].includes(word))).toEqual([]);
  expect(Boolean(node.anyOf)).not.toBe(Boolean(node.type));
  return node;
}
const whole = (node) => node;

const WAYS = [
  ['chat', 'tool', (body) => body.tools[0].function.parameters, ollama],
  ['chat', 'schema', (body) => body.response_format.json_schema.schema, whole],
  ['responses', 'tool', (body) => body.tools[0].parameters, ollama],
  ['responses', 'schema', (body) => body.text.format.schema, whole],
  ['anthropic', 'tool', (body) => body.tools[0].input_schema, ollama],
  ['anthropic', 'schema', (body) => body.output_config.format.schema, anthropic],
  ['gemini', 'tool', (body) => body.tools[0].functionDeclarations[0].parametersJsonSchema, gemini],
  ['gemini', 'schema', (body) => body.generationConfig.responseJsonSchema, gemini],
];

let baseUrl;
beforeAll(async () => {
  baseUrl = await listen((_request, response) => sendJson(response, 401, {}));
  jest.spyOn(process.stderr, 'write').mockReturnValue(true);
});
afterAll(() => jest.restoreAllMocks());

async function sent(api, by, schema) {
  const endpoint = new Endpoint({ api, model: 'm', baseUrl, params: {}, timeoutSeconds: 60, retries: 0 });
  const format =
    by === 'tool'
      ? { tools: [{ type: 'function', name: 'make_move', inputSchema: schema }] }
      : { responseFormat: { type: 'json', schema } };
  let body;
  const request = { ...textRequest([{ role: 'user', content: 'Play.' }]), ...format };
  const error = await endpoint
    .complete(request, new AbortController().signal, (call) => (body = call.request))
    .catch((cause) => cause);
  if (!body) throw error;
  return body;
}

/** The legal moves along a few games. */
function movesOf(game) {
  const seen = new Map();
  for (const seed of ['a', 'b', 'c']) {
    let state = game.start(seed);
    for (let step = 0; step < 40 && game.toMove(state) !== null; step++) {
      const seat = game.toMove(state);
      const legal = game.legal(state, seat);
      for (const move of legal) seen.set(JSON.stringify(move), move);
      ({ state } = game.apply(state, seat, legal[(step * 7 + seed.charCodeAt(0)) % legal.length]));
    }
  }
  return [...seen.values()];
}

describe.each(Object.entries({ chess, decoherence, holdem, waggleporch, werewolf }))('%s', (_slug, game) => {
  const moves = movesOf(game);

  test.each(WAYS)('%s by %s admits every legal move, and no unknown kind', async (api, by, find, keep) => {
    expect(moves.length).toBeGreaterThan(3);
    for (const grammar of [game.facts.actionGrammar, { enum: moves.slice(0, 40) }]) {
      const admits = fits(everywhere(find(await sent(api, by, wrapped(grammar))), keep));
      expect((grammar.enum ?? moves).filter((move) => !admits({ move }))).toEqual([]);
      expect(admits({ move: { ...moves[0], type: 'dance' } })).toBe(false);
    }
  });
});

test("a plug-in's references, shared fields and mixed values are written out", () => {
  const schema = portableSchema({
    $defs: {
      cell: { enum: [1, 'pass', null, [0, 1]] },
      tree: { type: 'array', items: { $ref: '#/$defs/tree' } },
    },
    type: 'object',
    properties: { type: { type: 'string' }, at: { $ref: '#/$defs/cell' } },
    required: ['type'],
    oneOf: [
      { properties: { type: { const: 'put' } }, required: ['at'] },
      { properties: { type: { const: 'grow' }, tree: { $ref: '#/$defs/tree' } } },
    ],
  });
  expect(JSON.stringify(schema)).not.toMatch(/\$ref|oneOf|allOf|const/);
  const good = [
    ...[1, 'pass', null, [0, 1]].map((at) => ({ type: 'put', at })),
    { type: 'grow', tree: [[[]]] },
  ];
  expect([...good, { type: 'put' }, { type: 'put', at: 2 }].filter((move) => fits(schema)(move))).toEqual(
    good,
  );
});

test('Anthropic is not sent a schema under which a model could only answer {}', async () => {
  await expect(sent('anthropic', 'schema', wrapped({ type: 'object' }))).rejects.toThrow(
    /--move-by tool or text/,
  );
});
