import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder } from '../../server/test/support/arena';
import { parseLines } from '../../server/test/support/ledger';
import { jsonOf, parlorIn } from './support/contest';
import { mockModel } from './support/mock-model';

const SHORT_GAME = join(__dirname, 'support/short-game.mjs');

let folder;
beforeEach(() => {
  folder = tempFolder();
});

const rate = (...words) => parlorIn(folder, ['rate', ...words, '--port', '0']);
const folderOf = (name) => {
  const players = join(folder, 'ratings/players');
  return join(
    players,
    readdirSync(players).find((each) => each.startsWith(name)),
  );
};
const exportOf = (name) => parseLines(readFileSync(join(folderOf(name), 'games.ndjson'), 'utf8'));

test('a model stops at its budget, goes on to its margin, and is the rival of the next player in one report', async () => {
  const mock = await mockModel();
  const common = ['--games', 'decoherence', '--margin', '500', '--seed', 'test', '--json'];
  const model = [
    'model:first',
    '--base-url',
    mock.url,
    '--price',
    '{"input": 10000, "output": 0}',
    ...common,
  ];
  const cut = jsonOf(await rate(...model, '--budget', '3'));
  expect(cut).toMatchObject({ name: 'first', rating: null, ending: 'budget' });
  expect(cut.spent).toBeLessThanOrEqual(3);

  const first = jsonOf(await rate(...model, '--budget', '1000'));
  expect(first).toMatchObject({
    ending: 'settled',
    spent: mock.requests.length,
    games: [{ rating: first.rating }],
  });
  expect([first.low < first.rating, first.rating < first.high, first.rating < 1000]).toEqual([
    true,
    true,
    true,
  ]);
  expect(exportOf('first').every(({ players }) => players.filter(({ bot }) => bot).length === 1)).toBe(true);

  const gated = await rate('bot:careful', ...common, '--require-lead', '-1000', '--against', 'first');
  expect([gated.code, jsonOf(gated).gate]).toMatchObject([
    0,
    { name: 'careful', opponent: 'first', outcome: 'passed' },
  ]);
  expect(mock.requests).toHaveLength(first.spent);
  expect(readFileSync(join(folder, 'ratings/report/league.js'), 'utf8')).toMatch(/first.*careful/);
  expect(existsSync(join(folder, 'ratings-private'))).toBe(true);

  const { rating, low, high, gate } = jsonOf(gated);
  const report = (...sources) => parlorIn(folder, ['report', ...sources, '--out', 'again', '--json']);
  expect(jsonOf(await report(folderOf('careful')))).toMatchObject({
    placement: {
      overall: { rating: expect.closeTo(rating), low: expect.closeTo(low), high: expect.closeTo(high) },
    },
    gate: { opponent: gate.opponent, outcome: gate.outcome },
  });
  const joined = await report(folderOf('careful'), folderOf('first'));
  expect([joined.code, joined.stderr]).toEqual([2, expect.stringContaining('stands alone')]);
}, 240_000);

test('a solo game is played with no hints and no rung, and a cap leaves a gate undecided', async () => {
  const gate = ['--require-lead', '0', '--against', 'careful', '--deals', '3', '--seed', 'test'];
  const { code, stdout } = await rate('bot:careful', '--games', 'waggleporch', '--name', 'twin', ...gate);
  expect([code, stdout]).toEqual([4, expect.stringMatching(/twin is rated (9|10)\d\d /)]);
  expect(exportOf('twin').map(({ assist }) => assist)).toEqual(['legal', 'legal', 'legal']);
  const refitted = await parlorIn(folder, ['ratings', join(folderOf('twin'), 'games.ndjson'), '--duels']);
  expect(refitted.stdout).toContain(/ is rated .*/.exec(stdout)[0]);
});

test.each([
  [['bot:random', '--game', SHORT_GAME], 'has no house scale'],
  [['bot:random', '--games', 'ches'], '"chess"'],
  [['bot:bold', '--games', 'chess'], 'cannot play chess'],
  [['bot:random', '--require-lead', '0', '--against', 'nobody'], 'is not rated in this --out'],
])('%j is refused before anything is written', async (words, message) => {
  const { code, stderr } = await rate(...words);
  expect([code, stderr, readdirSync(folder)]).toEqual([2, expect.stringContaining(message), []]);
});
