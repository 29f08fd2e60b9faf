import { createRequire } from 'node:module';
import { BUILT_IN_GAMES } from '../../src/play/games/registry';

// The built class, since a thread can only run JavaScript.
const { WorkerPool } = createRequire(__filename)('../../../../dist/apps/server/src/play/bots/worker-pool');

const [game] = BUILT_IN_GAMES;
const { slug, rules } = game.facts;
const legal = game.legal(game.start('seed'), 0);
const task = { slug, rules, seed: 'seed' };
const question = { ...task, bot: 'random', stream: '0', seat: 0, observation: {}, legal };
const payer = { address: 'one' };
const record = { ...task, players: [{}, {}], moves: [], result: { winner: 0, reason: 'resigned' } };

const failures = [];
const threads = new WorkerPool([], 0, (error) => failures.push(error));
afterAll(async () => {
  await threads.close();
  expect(failures).toEqual([]);
});

/** How many live moves were answered before luck that was asked for ahead of half of them. */
async function movesBeforeLuck(patience) {
  jest.spyOn(AbortSignal, 'timeout').mockReturnValueOnce(patience);
  const started = jest.spyOn(threads.open(), 'run');
  const ask = () => Array.from({ length: 20 }, () => threads.choose(payer, () => question));
  const work = [...ask(), threads.weigh(record)];
  await new Promise(process.nextTick);
  await Promise.all([...work, ...ask()]);
  const place = started.mock.calls.findIndex(([, { name }]) => name === 'weigh');
  started.mockRestore();
  return place;
}

test('a match’s luck lets later live moves go first', async () => {
  expect(await movesBeforeLuck(new AbortController().signal)).toBe(40);
});

test('luck that has waited long enough goes after the moves that have begun', async () => {
  expect(await movesBeforeLuck(AbortSignal.abort())).toBeLessThanOrEqual(4);
});

test('live moves beyond the bound are refused, and the pool goes on', async () => {
  const answers = await Promise.allSettled(
    Array.from({ length: 300 }, () => threads.choose(payer, () => question)),
  );
  expect(answers[0].status).toBe('fulfilled');
  expect(answers.at(-1)).toMatchObject({ reason: { code: 'unavailable' } });
  expect(legal).toContainEqual(await threads.choose(payer, () => question));
});

test.each([
  ['another address', { address: 'other' }, 60],
  ['an unattended league', { unattended: 'league' }, 500],
])('a move does not wait for all those of %s', async (_who, other, count) => {
  let answered = 0;
  const crowd = Array.from({ length: count }, () =>
    threads.choose(other, () => question).then(() => answered++),
  );
  await threads.choose(payer, () => question);
  expect(answered).toBeLessThan(count / 2);
  await Promise.all(crowd);
});

test.each([
  ['linux', 10],
  ['darwin', 0],
  ['win32', 0],
])('on %s, threads are made nicer by %i', async (platform, increment) => {
  const own = new WorkerPool([], 10, (error) => failures.push(error));
  const real = process.platform;
  Object.defineProperty(process, 'platform', { value: platform });
  const { options } = own.open();
  Object.defineProperty(process, 'platform', { value: real });
  await own.close();
  expect(options.niceIncrement).toBe(increment);
});

test('a thread that dies as it starts fails its task, and the next task gets a new one', async () => {
  const causes = [];
  const own = new WorkerPool([], 0, (error) => causes.push(error.message));
  own.open().options.filename = '/no/such/thinker.js';
  await expect(own.choose(payer, () => question)).rejects.toThrow();
  expect(causes[0]).toContain('/no/such/thinker.js');
  expect(legal).toContainEqual(await own.choose(payer, () => question));
  await own.close();
});
