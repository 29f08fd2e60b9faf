import { FairShare } from './fair-share';

function sharing() {
  let now = 0;
  const [share, order] = [new FairShare(1, () => now), []];
  const run = (key, ms) => share.run(key, async () => void (order.push(key), (now += ms)));
  return { share, order, run, many: (key, ms, count) => Array.from({ length: count }, () => run(key, ms)) };
}

test('time is shared equally, whatever the number and the cost of the tasks', async () => {
  const { order, many } = sharing();
  await Promise.all([...many('costly', 10, 500), ...many('cheap', 1, 50)]);
  expect(order.lastIndexOf('cheap')).toBeLessThanOrEqual(55);
  expect(order.slice(0, 50).filter((key) => key === 'costly')).toHaveLength(5);
});

test('newcomers wait for no backlog, and an endless stream of them does not starve it', async () => {
  const { order, run, many } = sharing();
  const backlog = many('backlog', 10, 500);
  const stream = async (name) => {
    for (let count = 0; count < 20; count++) await run(`${name} ${count}`, 10);
  };
  await Promise.all([...backlog, stream('a'), stream('b'), stream('c')]);
  const last = order.findLastIndex((key) => key !== 'backlog');
  expect(last).toBeGreaterThan(65);
  expect(last).toBeLessThan(125);
});

test('a task that fails gives up its place', async () => {
  const { share, run } = sharing();
  await expect(share.run('a', () => Promise.reject(new Error('No.')))).rejects.toThrow('No.');
  await run('a', 1);
  expect(share.load('a')).toBe(0);
});
