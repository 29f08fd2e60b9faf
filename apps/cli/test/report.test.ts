import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Parlor } from '@parlor/client';
import { startArena, tempFolder } from '../../server/test/support/arena';
import { parseLines } from '../../server/test/support/ledger';
import { jsonOf, parlorIn } from './support/contest';

const GAME = join(__dirname, 'support/short-game.mjs');
let server, folder, autumn, winter;

const parlor = (...args) => parlorIn(folder, [...args, '--game', GAME, '--json']);
const read = (name) => readFileSync(join(folder, name), 'utf8');
const figures = ({ standings }) =>
  standings.map(({ name, rank, games, rating, low }) => [
    name,
    rank,
    games,
    rating.toFixed(3),
    low.toFixed(3),
  ]);

/** Each player is a name, a model and the place of its move among the legal ones. */
async function league(name, players) {
  const client = new Parlor(server.url);
  const organiser = await client.createLeague({ name, games: ['my-game'], deals: 3, size: players.length });
  const play = async ([player, model, place]) => {
    const side = await client.joinLeague(organiser.league, { name: player, model, code: organiser.code });
    await side.play(({ legal }) => legal.at(place));
  };
  await Promise.all(players.map(play));
  return `${server.url}/leagues/${organiser.league}`;
}

beforeAll(async () => {
  [server, folder] = [await startArena({ PARLOR_GAMES: GAME }), tempFolder()];
  const [shared, mine] = [
    ['shared', 'm', 0],
    ['mine', 'first', -1],
  ];
  await server.playOut(await server.create({ opponent: 'bot' }));
  [autumn, winter] = await Promise.all([
    league('autumn', [shared, mine]),
    league('winter', [shared, ['mine', 'second', -1], ['new', 'm', 0]]),
  ]);
});

test("a league's address, its folder and its export give the arena's ranking", async () => {
  const wanted = figures(await server.get(`/api${new URL(winter).pathname}/standings`));
  const ofAddress = jsonOf(await parlor('report', winter, '--out', 'winter'));
  expect(ofAddress).toMatchObject({ name: 'winter', ending: 'complete', exports: [{ isPart: true }] });
  expect(parseLines(read('winter/games.ndjson'))).toHaveLength(18);
  expect([wanted.length, figures(ofAddress)]).toEqual([3, wanted]);
  const [replay] = readdirSync(join(folder, 'winter/report/games')).map((name) => `report/games/${name}`);
  const script = read(`winter/${replay}`);
  writeFileSync(join(folder, 'winter', replay), `${script}console.log('more than data');\n`);
  for (const source of ['winter', 'winter/games.ndjson']) {
    const again = jsonOf(await parlor('report', source, '--out', 'again'));
    expect([figures(again), again.ending]).toEqual([wanted, 'complete']);
    expect(again.conduct).toEqual(expect.arrayContaining(ofAddress.conduct));
  }
  expect(readdirSync(join(folder, 'again/report/games'))).toHaveLength(18);
  expect(read(`again/${replay}`)).toBe(script);
});

test('sources are joined by the players that they share, and not by a name alone', async () => {
  const both = jsonOf(await parlor('report', autumn, 'winter', '--without', 'new', '--out', 'both'));
  const played = Object.fromEntries(both.standings.map(({ name, games }) => [name, games]));
  // Each meeting plays one pair of games over and over, which counts once.
  expect(played).toEqual({ shared: 4, mine: 2, 'mine (2)': 2 });
  expect(both.warnings).toEqual([
    expect.stringMatching(/^mine \(2\) has another/),
    expect.stringMatching(/: new\.$/),
  ]);
  expect(both.exports.map(({ file }) => parseLines(read(`both/${file}`)).length)).toEqual([6, 18]);
});

test.each([
  [() => [autumn, '--out', 'winter'], /has 18 games that this run lacks/],
  [() => [winter, 'winter', '--out', 'none'], /Two sources have the games of "winter"/],
  [() => ['winter', '--without', 'nev', '--out', 'none'], /No player is called "nev".*"new"/],
])('a mistake is named, and writes nothing (%#)', async (args, message) => {
  const before = read('winter/games.ndjson');
  expect(await parlor('report', ...args())).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(message),
  });
  expect([read('winter/games.ndjson'), existsSync(join(folder, 'none/games.ndjson'))]).toEqual([
    before,
    false,
  ]);
});

test("one league's export is vouched for by the whole ledger, and by no head", async () => {
  const lines = parseLines(read('winter/games.ndjson'));
  const verify = async (...args) => JSON.parse((await parlor('verify', ...args)).stdout);
  const skipped = lines.at(-1).seq - 18;
  expect(await verify(winter)).toMatchObject({ ok: true, replayed: 18, skipped });
  expect((await verify('winter/games.ndjson', '--head', lines.at(-1).hash)).faults).toMatchObject([
    { problem: expect.stringContaining('no head can vouch') },
  ]);
  expect(await verify('winter/games.ndjson', '--ledger', server.url)).toMatchObject({
    ok: true,
    skipped: 0,
    reached: 25,
  });

  const [first, hidden, next, ...rest] = lines;
  const cut = [first, { ...next, skipped: next.seq - first.seq - 1 }, ...rest];
  writeFileSync(join(folder, 'cut.ndjson'), cut.map((line) => JSON.stringify(line)).join('\n'));
  expect((await verify('cut.ndjson', '--ledger', server.url)).faults).toMatchObject([{ game: hidden.game }]);
  expect((await server.request('GET', '/api/results/export?league=none')).status).toBe(404);
});
