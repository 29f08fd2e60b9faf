import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder } from '../../server/test/support/arena';
import { parseLines } from '../../server/test/support/ledger';
import { jsonOf, parlorIn } from './support/contest';
import { mockModel, saying } from './support/mock-model';

const GAME = join(__dirname, 'support/judged-game.mjs');
const KEY = 'a-secret-key';
let folder, first;

const read = (name) => readFileSync(join(folder, name), 'utf8');

/** With how many moves the judge was asked about. */
async function parlor(args, env = {}) {
  writeFileSync(join(folder, 'calls'), '');
  const ran = await parlorIn(folder, [...args, '--game', GAME], {
    env: { KEY, PARLOR_JUDGE_DEALS: '', JUDGE_LOG: join(folder, 'calls'), ...env },
  });
  return { ...ran, calls: read('calls').length };
}

const report = (source, env, ...flags) =>
  parlor(['report', source, '--out', 'again', '--json', ...flags], env);

beforeAll(async () => {
  folder = tempFolder();
  // It takes one stone, but first asks for nine.
  const mock = await mockModel(
    [],
    saying(({ messages }) => `${KEY} {"move": {"type": "take", "count": ${messages.length > 2 ? 1 : 9}}}`),
  );
  const players = [
    { name: 'model', player: 'model:m', baseUrl: mock.url, keyEnv: 'KEY' },
    { name: 'timid', player: 'bot:timid' },
  ];
  writeFileSync(join(folder, 'league.json'), JSON.stringify({ players, games: ['my-game'], deals: 2 }));
  first = await parlor(['league', 'league.json', '--out', 'out', '--port', '0', '--prompts', '--json']);
});

test("a plug-in's judge gives a profile, with each move judged once and no forced move counted", () => {
  const { profiles, judging } = jsonOf(first);
  expect(judging).toMatchObject([{ judge: { name: 'Counter' }, games: 4, judged: 4, pending: 0 }]);
  expect(first.calls).toBe(16);
  // The second deal repeats the first. Of four moves the last is forced, and the second and third miscount.
  expect(profiles[0]).toMatchObject({
    ...{ name: 'model', slug: 'my-game', decisions: 3, meanLoss: 2 / 3 },
    kinds: [{ words: 'miscounted the stones', count: 2 }],
    misunderstandings: [{ count: 6, games: 4 }],
  });
  expect(profiles[0].misunderstandings[0].examples[0].reply).toMatch(/^\[key\] .*9/);
  expect(profiles[0].worst[0].note).toMatch(/^\[key\] /);
  expect(first.stdout + read('out/results.json') + read('out/report/league.js')).not.toContain(KEY);
});

test('each decision has its loss, kind and better move, and on request its prompt', async () => {
  const rows = parseLines(read('out/decisions.jsonl'));
  const own = rows.filter(({ name }) => name === 'model');
  expect(own.find(({ step }) => step === 2)).toMatchObject({
    ...{ judge: 'Counter 1', loss: 1, serious: true, kind: 'miscounted' },
    better: '{"type":"take","count":3}',
  });
  expect(own.find(({ step }) => step === 4)).toMatchObject({ judge: '', prompt: '{}' });
  expect(JSON.parse(own.find(({ step }) => step === 2).prompt).messages).toHaveLength(2);
  const flags = ['--losses', '--prompts', 'out-private/attempts.jsonl.gz'];
  const { stdout } = await parlor(['export', '--decisions', 'out/games.ndjson', ...flags]);
  expect(stdout).toBe(read('out/decisions.jsonl'));
  expect(stdout).toContain('"loss":1.0,');
});

test('a report judges only what its folders lack under the same judge', async () => {
  const reused = await report('out');
  expect([reused.calls, jsonOf(reused).profiles]).toEqual([0, jsonOf(first).profiles]);
  const newer = await report('out', { JUDGE_VERSION: '2' }, '--judge-deals', '1');
  expect([newer.calls, jsonOf(newer).judging]).toMatchObject([8, [{ judge: { version: '2' }, chosen: 2 }]]);
  rmSync(join(folder, 'again'), { recursive: true });
});

test('a judge that fails costs no verdict', async () => {
  const broken = await report('out/games.ndjson', { JUDGE_VERSION: 'broken' });
  const ranks = (ran) => jsonOf(ran).games.map(({ standings }) => standings);
  expect(ranks(broken)).toEqual(ranks(first));
  expect(jsonOf(broken)).toMatchObject({ judging: [{ failed: 4 }], profiles: [{ meanLoss: null }, {}] });
  expect(broken.stderr).toMatch(/4 games could not be judged.*It cannot count/);
});

test('the private arena says what failed in it, since its user is its operator', async () => {
  const league = ['league', 'league.json', '--out', 'unjudged', '--port', '0', '--judge-deals', 'all'];
  const { code, stderr } = await parlor(league, { JUDGE_VERSION: 'broken' });
  expect([code, stderr]).toEqual([0, expect.stringMatching(/It cannot count.*An analysis failed/)]);
});

test.each([
  [['--judge', 'stockfish'], 'Give uci:COMMAND'],
  [['--judge-deals', 'some'], 'Give a whole number, or all'],
])('%j is refused', async (flags, cause) => {
  expect(await report('out', {}, ...flags)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(cause),
  });
});
