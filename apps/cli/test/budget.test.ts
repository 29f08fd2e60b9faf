// --budget for a duel and a game, through the built command. A league's is in league.test.ts.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { startArena, tempFolder } from '../../server/test/support/arena';
import { parseLines } from '../../server/test/support/ledger';
import { jsonOf, parlorIn, program } from './support/contest';
import { firstMove, mockModel, saying } from './support/mock-model';

/** A dollar for each of the mock's replies. */
const PRICE = ['--price', '{"input": 10000, "output": 0}'];

let server, folder;
const parlor = (...args) => parlorIn(folder, [...args, '--slug', 'my-game', '--url', server.url]);

beforeAll(async () => {
  server = await startArena({ PARLOR_GAMES: join(__dirname, 'support/short-game.mjs') });
});
beforeEach(() => {
  folder = tempFolder();
});

test('a duel stops within its budget, passes no gate, and forgets nothing with its log', async () => {
  const mock = await mockModel();
  const args = [
    'duel',
    'model:a',
    'model:b',
    '--base-url',
    mock.url,
    ...PRICE,
    '--pairs',
    '4',
    '--parallel',
    '8',
  ];
  const duel = (budget) => parlor(...args, '--json', '--budget', budget, '--require-lead', '-9999');
  const stopped = await duel('7.5');
  expect(stopped).toMatchObject({
    code: 3,
    stderr: expect.stringMatching(/\$7.00 of the budget[^]*Raise --budget/),
  });
  const report = JSON.parse(stopped.stdout);
  expect(report).toMatchObject({ ending: 'budget', spent: 7, gate: null });

  rmSync(report.attempts);
  expect((await duel('7.5')).code).toBe(3);
  expect(mock.requests).toHaveLength(7);
  const whole = JSON.parse((await duel('1000')).stdout);
  expect(whole).toMatchObject({ duel: report.duel, played: 4, spent: mock.requests.length });
});

test('a model with no price is refused before a request, unless it is free or in the table', async () => {
  const mock = await mockModel();
  const play = (model, ...more) => parlor('play', model, '--base-url', mock.url, ...more);
  const refused = await play('model:mine', '--budget', '1');
  expect([refused.code, refused.stderr, mock.requests]).toEqual([2, expect.stringContaining('--price'), []]);
  const free = await play('model:mine', '--budget', '0', '--price', '{"input": 0, "output": 0}', '--json');
  expect(jsonOf(free)).toMatchObject({ status: 'over', spent: 0 });
  const { stdout } = await play('model:gpt-4o', '--budget', '1');
  expect(stdout).toContain('price: $2.5 in and $10 out a million tokens (openai/gpt-4o in genai-prices)');
});

test('replies with no count of tokens are estimated, and marked so', async () => {
  const mock = await mockModel(
    [],
    saying((request) => `{"move": ${firstMove(request)}}`, { usage: null }),
  );
  const found = jsonOf(await parlor('play', 'model:m', '--base-url', mock.url, ...PRICE, '--json'));
  const { cost, estimatedCost, estimated } = found.players[found.seat].usage;
  const estimates = parseLines(readFileSync(found.attempts, 'utf8')).map(({ estimate }) => estimate.cost);
  expect([cost > 1, estimatedCost, estimated]).toEqual([true, cost, mock.requests.length]);
  expect(estimates.reduce((sum, each) => sum + each)).toBe(cost);
});

test('a request that times out is paid for, so its retries stop at the budget', async () => {
  const mock = await mockModel([], () => undefined);
  // A dollar for the reply that it is taken to have.
  const flags = ['--price', '{"input": 0, "output": 1000}', '--timeout', '1', '--budget', '1'];
  const { code, stderr } = await parlor('play', 'model:m', '--base-url', mock.url, ...flags);
  expect([code, stderr]).toEqual([3, expect.stringContaining('$1.00 of the budget')]);
  expect(stderr).toContain('($1.00 estimated); price: $0 in and $1000 out');
  expect(mock.requests).toHaveLength(1);
});

test('a program that reports its cost is held too', async () => {
  const { code, stdout } = await parlor('duel', `run:${program('stay')}`, 'bot', '--budget', '2', '--json');
  expect([code, JSON.parse(stdout).spent]).toEqual([3, 2]);
});
