import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createDatabase, query, startPostgres, startRedis } from '../../../../scripts/processes.cjs';
import { jsonOf, parlorIn } from '../../../cli/test/support/contest';
import { mockModel, playing } from '../../../cli/test/support/mock-model';
import { eventually } from '../support/api';
import { atEnd, OWN_PROCESS, startArena, tempFolder } from '../support/arena';
import { parseLines } from '../support/ledger';

const SHORT_GAME = join(__dirname, '../../../cli/test/support/short-game.mjs');
/** A dollar for each of the mock's replies. */
const PRICE = { input: 10_000, output: 0 };
const DEALS = 10;
/** It plays, unless it finds a file that tells it to hang. It then leaves its pid there. */
const PROGRAM = `const fs = require('fs');
require('readline').createInterface(process.stdin).on('line', (line) => {
  if (fs.existsSync('hang')) fs.writeFileSync('hang', String(process.pid));
  else console.log(JSON.stringify({ move: JSON.parse(line).view.legal[0] }));
});`;

/** A model that answers only as many requests as it is allowed to, so that a kill loses no answer on its way. */
async function rationedModel() {
  const model = { allowed: 0, answered: [], waiting: new Set() };
  const serve = () => {
    for (const asked of [...model.waiting].slice(0, Math.max(0, model.allowed - model.answered.length))) {
      model.waiting.delete(asked);
      model.answered.push(asked[0].headers.authorization);
      playing(...asked);
    }
  };
  const mock = await mockModel([], (...asked) => {
    model.waiting.add(asked);
    asked[1].on('close', () => model.waiting.delete(asked));
    serve();
  });
  const allow = (more) => {
    model.allowed += more;
    serve();
  };
  return Object.assign(model, { mock, allow });
}

test('a league played from two machines on two servers finishes through a kill of each kind of process', async () => {
  const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
  atEnd(() => Promise.all([postgres.remove(), redis.remove()]));
  const database = await createDatabase(postgres.url);
  const a = await startArena(
    { DATABASE_URL: database, REDIS_URL: redis.url, PARLOR_GAMES: SHORT_GAME },
    OWN_PROCESS,
  );
  const b = await a.sibling();
  const [here, there, model] = [tempFolder(), tempFolder(), await rationedModel()];
  writeFileSync(join(here, 'agent.cjs'), PROGRAM);
  const players = [
    {
      name: 'model',
      player: 'model:m',
      baseUrl: model.mock.url,
      keyEnv: 'KEY',
      price: PRICE,
      playForced: false,
    },
    { name: 'program', player: `run:exec "${process.execPath}" agent.cjs` },
    { name: 'bot', player: 'bot:timid' },
    { name: 'idle', player: 'entrant' },
  ];
  const organise = (own = players) => {
    const file = {
      plugIns: [SHORT_GAME],
      games: ['my-game'],
      deals: DEALS,
      budget: 1000,
      players: own,
    };
    writeFileSync(join(here, 'cup.json'), JSON.stringify(file));
    return parlorIn(here, ['league', 'cup.json', '--url', a.url, '--out', 'out', '--json'], {
      env: { KEY: 'key-from-here' },
    });
  };

  let organiser = organise();
  const [, league, code] = await eventually(() => [
    ...organiser.output.stderr.match(/leagues\/(\S+) PLAYER --code (\S+)/),
  ]);
  const path = `/api/leagues/${league}`;
  await b.post(`${path}/join`, { name: 'idle', model: 'none', code });
  const { token } = JSON.parse(readFileSync(join(here, 'out-private/league.json'), 'utf8')).places[
    'player:model'
  ];
  const flags = [
    '--token',
    token,
    '--base-url',
    model.mock.url,
    '--key-env',
    'KEY',
    '--price',
    JSON.stringify(PRICE),
  ];
  const help = () =>
    parlorIn(
      there,
      ['join', `${b.url}/leagues/${league}`, 'model:m', ...flags, '--no-play-forced', '--json'],
      {
        env: { KEY: 'key-from-there' },
      },
    );
  let helper = help();

  const running = () => query(database, 'select id, count from league_machine where stopped is null');
  const allStored = () =>
    eventually(async () => {
      const [{ entries }] = await query(
        database,
        "select string_agg(entries::text, '') as entries from match_log",
      );
      const stored = entries.split('It looks fine.').length - 1;
      expect({ answered: model.answered.length, stored }).toEqual({
        answered: model.allowed,
        stored: model.allowed,
      });
    });
  /** Until both machines have renewed their leases, the model has made more moves, and all of those are stored. */
  const playOn = async (machines = 2) => {
    const before = new Map((await eventually(running)).map(({ id, count }) => [id, count]));
    await eventually(async () => {
      // Twice, since only then has it read the first answer, and called off its requests for any seats that it lost.
      const renewed = (await running()).filter(({ id, count }) => count > (before.get(id) ?? 0) + 1);
      expect(renewed).toHaveLength(machines);
    });
    model.allow(8);
    await allStored();
  };
  const kill = (command) => (command.child.kill('SIGKILL'), command);

  await playOn();
  for (const [killed, signal] of [
    [redis, 'SIGKILL'],
    [a, 'SIGKILL'],
    [postgres, 'SIGQUIT'],
  ]) {
    await killed.stop(signal);
    await sleep(500);
    await killed.start();
    await playOn();
  }
  await kill(helper);
  helper = help();
  await playOn();

  await kill(organiser);
  await eventually(async () =>
    expect((await b.get(`${path}/machines`)).sides).toMatchObject([
      { side: null, stopped: 'lost' },
      { running: 1 },
    ]),
  );
  await playOn(1);
  const hang = join(here, 'hang');
  writeFileSync(hang, '');
  organiser = organise();
  model.allow(Infinity);
  const pid = await eventually(() => Number(/\d+/.exec(readFileSync(hang, 'utf8'))[0]));
  rmSync(hang);
  process.kill(pid, 'SIGKILL');
  await eventually(() => expect(organiser.output.stderr).toMatch(/program cannot go on/));
  model.allowed = model.answered.length;
  await allStored();
  await kill(organiser);

  model.allow(Infinity);
  // The others finish among themselves, while the idle entrant's clock has hours to run.
  const counted = async () => (await b.get(`${path}/games?limit=200`)).games.filter((game) => game.counted);
  organiser = organise();
  await eventually(async () => expect(await counted()).toHaveLength(3 * 2 * DEALS));
  organiser.child.kill('SIGINT');
  expect((await organiser).code).toBe(130);
  expect((await b.get(`${path}/machines`)).sides[0]).toMatchObject({ stopped: 'interrupted' });
  const report = jsonOf(await organise(players.slice(0, 3)));
  expect(report.ending).toBe('complete');
  expect(report.standings.map(({ name }) => name).sort()).toEqual(['bot', 'model', 'program']);
  expect(report.conduct.slice(0, 3).map(({ forfeits }) => forfeits)).toEqual([{}, {}, {}]);
  expect(jsonOf(await helper).ending).toBe('complete');

  const games = parseLines(readFileSync(join(here, 'out/games.ndjson'), 'utf8'));
  const moves = games.flatMap(({ players: seats, moves = [] }) =>
    moves.filter(({ seat }) => seats[seat].name === 'model'),
  );
  expect([model.answered.length, new Set(model.answered).size]).toEqual([moves.length, 2]);
  // A request that a kill cut off may have been charged for.
  expect(report.spent).toBeGreaterThanOrEqual(model.answered.length);
  expect(report.spent - report.players[0].totals.estimatedCost).toBeLessThanOrEqual(model.answered.length);
  const verdict = jsonOf(
    await parlorIn(here, ['verify', 'out/games.ndjson', '--game', SHORT_GAME, '--json']),
  );
  expect([verdict.ok, verdict.replayed >= 3 * 2 * DEALS, existsSync(report.report)]).toEqual([
    true,
    true,
    true,
  ]);
}, 600_000);
