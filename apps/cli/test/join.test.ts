// `league --url` and `join` at one arena. Kills on two servers are in the server's cluster/league.test.ts.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '../../server/test/support/api';
import { startArena, tempFolder } from '../../server/test/support/arena';
import { jsonOf, parlorIn, program } from './support/contest';
import { failing, mockModel, playing } from './support/mock-model';

const SHORT_GAME = join(__dirname, 'support/short-game.mjs');
/** A dollar for each of the mock's replies. */
const PRICE = JSON.stringify({ input: 10_000, output: 0 });

let arena;
beforeAll(async () => {
  arena = await startArena({ PARLOR_GAMES: SHORT_GAME }, { overrides: { intervals: { leaseMs: 4000 } } });
});

const asModel = ({ url }) => ['model:m', '--base-url', url, '--price', PRICE, '--no-play-forced', '--json'];
const requestsTo = (mock) => mock.requests.length;

/** A league of a house bot and one place. */
async function opened(deals, more = {}) {
  const { league, token, code } = await arena.post('/api/leagues', {
    name: 'L',
    games: ['my-game'],
    deals,
    size: 2,
    ...more,
  });
  await arena.post(`/api/leagues/${league}/bots`, { token, bot: 'timid' });
  return { league, code, address: `${arena.url}/leagues/${league}` };
}

function tokenIn(folder) {
  const joined = join(folder, '.parlor-private/joined');
  return JSON.parse(readFileSync(join(joined, readdirSync(joined)[0], 'side.json'), 'utf8')).places.side
    .token;
}

test('two machines keep to one budget, which no deleted folder forgets, and pay for each move once', async () => {
  const [{ league, code, address }, here, there] = [await opened(8), tempFolder(), tempFolder()];
  const held = [];
  const mock = await mockModel([playing], (...asked) => held.push(asked));
  const first = parlorIn(
    here,
    ['join', address, ...asModel(mock), '--code', code, '--budget', '15', '--key-env', 'KEY'],
    {
      env: { KEY: 'key-of-the-first' },
    },
  );
  await eventually(() => expect(held.length).toBeGreaterThan(0));
  const env = { PARLOR_LEAGUE_TOKEN: tokenIn(here) };
  const second = parlorIn(there, ['join', address, ...asModel(mock)], { env });
  const machines = async () => (await arena.get(`/api/leagues/${league}/machines`)).sides;
  await eventually(() => expect(second.output.stderr).toMatch(/of 16 matches.* of \$15.00 spent/));
  expect(await machines()).toEqual([{ side: 1, running: 2, stopped: null }]);
  mock.otherwise = (...asked) => setTimeout(() => playing(...asked), 100);
  for (const asked of held) playing(...asked);
  const stopped = { ending: 'budget', spent: 15, budget: 15 };
  expect([jsonOf(await first), jsonOf(await second)]).toMatchObject([stopped, stopped]);
  expect(new Set(mock.requests.map(({ headers }) => headers.authorization)).size).toBe(2);
  expect([requestsTo(mock), await machines()]).toEqual([15, [{ side: 1, running: 0, stopped: 'budget' }]]);

  for (const folder of [here, there]) rmSync(join(folder, '.parlor-private'), { recursive: true });
  const again = (...more) => parlorIn(here, ['join', address, ...asModel(mock), ...more], { env });
  expect([jsonOf(await again()).spent, requestsTo(mock)]).toEqual([15, 15]);
  expect(await again('--params', '{"temperature": 1}')).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/entered this league with other settings/),
  });
  // It takes one stone at a time, as the bot does: two moves in each of 16 matches.
  expect(jsonOf(await again('--budget', '100'))).toMatchObject({ ending: 'complete', spent: 32 });
  expect(requestsTo(mock)).toBe(32);
});

test('a machine that was frozen asks for none of the moves that another made meanwhile', async () => {
  const [{ code, address }, folder] = [await opened(2), tempFolder()];
  const mock = await mockModel([() => undefined]);
  const args = ['join', address, ...asModel(mock), '--code', code, '--concurrency', '1'];
  const frozen = parlorIn(folder, args);
  await eventually(() => expect(requestsTo(mock)).toBe(1));
  frozen.child.kill('SIGSTOP');
  expect(jsonOf(await parlorIn(folder, args))).toMatchObject({ ending: 'complete' });
  frozen.child.kill('SIGCONT');
  expect(jsonOf(await frozen)).toMatchObject({
    ending: 'complete',
    conduct: [{ forfeits: {} }, { forfeits: {} }],
  });
  expect(requestsTo(mock)).toBe(1 + 8);
});

test('an endpoint that fails for longer than a move may take loses no game', async () => {
  const { code, address } = await opened(1, { moveSeconds: 4 });
  const mock = await mockModel([failing(503, '8')]);
  const { ending, conduct } = jsonOf(
    await parlorIn(tempFolder(), ['join', address, ...asModel(mock), '--code', code]),
  );
  expect([ending, conduct.map(({ forfeits }) => forfeits)]).toEqual(['complete', [{}, {}]]);
});

test('a file keeps a place for an entrant, deals in secret, and withdraws whoever is taken out', async () => {
  const folder = tempFolder();
  const mock = await mockModel();
  const players = [
    { name: 'mine', player: 'model:m', baseUrl: mock.url, price: JSON.parse(PRICE), playForced: false },
    { name: 'dice', player: 'bot:timid' },
    { name: 'guest', player: 'entrant' },
  ];
  const organise = (own) => {
    const file = { plugIns: [SHORT_GAME], games: ['my-game'], deals: 1, players: own };
    writeFileSync(join(folder, 'cup.json'), JSON.stringify(file));
    return parlorIn(folder, ['league', 'cup.json', '--url', arena.url, '--json']);
  };
  const organiser = organise(players);
  const [, address, code] = await eventually(() => [
    ...organiser.output.stderr.match(/join (\S+) PLAYER --code (\S+)/),
  ]);
  const enter = (player, ...more) => parlorIn(folder, ['join', address, player, '--name', 'ann', ...more]);
  expect(await enter('bot:keen', '--code', 'wrong')).toMatchObject({
    stderr: expect.stringMatching(/not this league's/),
  });
  expect(await enter(`run:${program('crash')}`, '--code', code)).toMatchObject({ code: 3 });
  expect(await enter(`run:${program('first')}`, '--code', code)).toMatchObject({ code: 0 });
  const whole = jsonOf(await organiser);
  expect(whole).toMatchObject({ ending: 'complete', spent: 8, progress: { played: 6 } });
  expect(whole.conduct.map(({ name, forfeits }) => [name, forfeits])).toEqual([
    ['mine', {}],
    ['dice', {}],
    ['ann', {}],
  ]);

  const path = `/api/leagues/${whole.league}`;
  await arena.post(`${path}/join`, { name: 'gatecrasher', model: 'm', code });
  const other = { name: 'other', player: `run:${program('first')}` };
  expect(jsonOf(await organise([players[0], other]))).toMatchObject({ ending: 'complete', spent: 12 });
  const view = await arena.get(path);
  expect([
    view.sharedDeals,
    view.players.filter(({ withdrawn }) => !withdrawn).map(({ name }) => name),
  ]).toEqual([false, ['mine', 'other']]);
  expect((await arena.get(`${path}/machines`)).sides[0]).toEqual({
    side: null,
    running: 0,
    stopped: 'finished',
  });
  expect(await organise([...players, other])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/"dice" was withdrawn/),
  });
});

test('an entrant that runs out of time and stays away is named, and holds up no report', async () => {
  const folder = tempFolder();
  const players = [
    { name: 'dice', player: 'bot:timid' },
    { name: 'idle', player: 'entrant' },
  ];
  const file = { plugIns: [SHORT_GAME], games: ['my-game'], deals: 1, moveSeconds: 1, players };
  writeFileSync(join(folder, 'cup.json'), JSON.stringify(file));
  const organiser = parlorIn(folder, ['league', 'cup.json', '--url', arena.url]);
  const [, league, code] = await eventually(() => [
    ...organiser.output.stderr.match(/leagues\/(\S+) PLAYER --code (\S+)/),
  ]);
  await arena.post(`/api/leagues/${league}/join`, { name: 'idle', model: 'm', code });
  expect(await organiser).toMatchObject({
    code: 3,
    stdout: expect.stringMatching(/idle ran out of time and has not come back/),
  });
});
