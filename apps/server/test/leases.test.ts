// Leases and shared accounts, on the wire. The commands that use them are in apps/cli/test/join.test.ts.
import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from './support/api';
import { startArena } from './support/arena';

const LEASE_MS = 1500;
let arena;
beforeAll(async () => {
  arena = await startArena({}, { overrides: { intervals: { leaseMs: LEASE_MS } } });
});

/** Two agents at chess. `machine(token)` gives a function that renews, and keeps all that it was lent. */
async function league(more = {}) {
  const made = await arena.post('/api/leagues', { name: 'L', games: ['chess'], deals: 4, size: 2, ...more });
  const path = `/api/leagues/${made.league}`;
  const tokens = [];
  for (const name of ['a', 'b'])
    tokens.push((await arena.post(`${path}/join`, { name, model: 'm', code: made.code })).token);
  let machines = 0;
  const machine = (token, sides) => {
    const own = { machine: `m${++machines}`, count: 0, keep: [] };
    const players = sides.map((side) => ({ token: tokens[side], model: 'm' }));
    return async (body = {}) => {
      own.count++;
      const { body: reply } = await arena.request('POST', `${path}/lease`, {
        token,
        players,
        sides,
        ...own,
        ...body,
      });
      own.keep = reply.seats?.map(({ lease }) => lease) ?? own.keep;
      return reply;
    };
  };
  return { path, tokens, organiser: made.token, machine };
}
const gamesIn = ({ seats }) => seats.map(({ game }) => game).sort();

test("machines share a side's seats, and a silent one's go to the other for good", async () => {
  const { path, tokens, machine } = await league();
  const [one, two] = [machine(tokens[0], [0]), machine(tokens[0], [0])];
  const all = await one();
  expect([all.seats.length, (await two()).seats]).toEqual([4, []]);
  expect(await one({ keep: all.seats.slice(0, 1).map(({ lease }) => lease) })).toMatchObject({
    seats: [{}, {}],
  });
  const [first, second] = await Promise.all([one(), two()]);
  expect([...gamesIn(first), ...gamesIn(second)].sort()).toEqual(gamesIn(all));

  await eventually(async () => expect((await two()).seats).toHaveLength(4));
  await two({ stopped: 'interrupted' });
  expect((await arena.get(`${path}/machines`)).sides).toEqual([
    { side: 0, running: 0, stopped: 'interrupted' },
  ]);
  const leases = (await one()).seats.map(({ lease }) => lease);
  expect([leases.length, first.seats.filter(({ lease }) => leases.includes(lease))]).toEqual([4, []]);
  await sleep(LEASE_MS);
  expect((await arena.get(`${path}/machines`)).sides).toEqual([{ side: 0, running: 0, stopped: 'lost' }]);
});

test("an organiser's players share its account and budget, which no other side sees", async () => {
  const { tokens, organiser, machine } = await league();
  const [own, helper, rival] = [machine(organiser, [0]), machine(tokens[0], [0]), machine(tokens[1], [1])];
  await own({ budget: 10, sums: { cost: 1 }, peaks: { dearest: 1 } });
  await own({ sums: { cost: 3 }, held: 2 });
  expect(await own({ count: 1, sums: { cost: 1 } })).toMatchObject({ error: 'bad-request' });
  expect(await helper({ budget: 99, sums: { cost: 4 }, peaks: { dearest: 0.5 } })).toMatchObject({
    budget: 10,
    others: { held: 2, sums: { cost: 3 }, peaks: { dearest: 1 } },
  });
  await sleep(LEASE_MS);
  expect(await machine(organiser, [0])({ noBudget: true })).toMatchObject({
    budget: null,
    others: { running: 0, held: 0, sums: { cost: 7 } },
  });
  expect((await rival()).others).toEqual({ running: 0, held: 0, sums: {}, peaks: {} });
});

test('a machine is lent only its own side, as the player that entered', async () => {
  const { tokens, organiser, machine } = await league();
  const errorOf = async (token, body) => (await machine(token, [0])(body)).message;
  expect(await errorOf(tokens[1])).toMatch(/not for your side/);
  expect(await errorOf(organiser, { players: [] })).toMatch(/not in `players`/);
  expect(await errorOf(tokens[0], { players: [{ token: tokens[0], model: 'n' }] })).toMatch(/other settings/);
  expect(await errorOf(tokens[0], { sums: { cost: -1 } })).toMatch(/sums.cost/);
  const sums = Object.fromEntries(Array.from({ length: 5001 }, (_, at) => [at, 1]));
  expect(await errorOf(tokens[0], { sums })).toMatch(/at most 5000/);
});

test('a seat loses on time only while its machine is there', async () => {
  const { path, tokens, machine } = await league({ deals: 1, moveSeconds: 2 });
  const resultNow = async () => (await arena.get(`${path}/games`)).games.at(-1).result;
  await machine(tokens[0], [0])();
  await machine(tokens[1], [1])();
  await sleep(5000);
  expect(await resultNow()).toBeNull();

  const [back, began] = [[machine(tokens[0], [0]), machine(tokens[1], [1])], Date.now()];
  await eventually(async () => {
    await Promise.all(back.map((renew) => renew()));
    expect(await resultNow()).toMatchObject({ reason: 'idle' });
  });
  expect(Date.now() - began).toBeGreaterThan(2000);
});
