// No entrant can spoil a league for the others.
import { Parlor } from '@parlor/client';
import { eventually } from './support/api';
import { startArena } from './support/arena';

const HOLDEM = { slug: 'holdem', options: { hands: 1 } };
const firstLegal = ({ legal }) => legal[0];

let server, parlor;
beforeAll(async () => {
  server = await startArena({ PARLOR_GAMES_PER_HOUR: '1000' });
  parlor = new Parlor(server.url);
});

const organise = (more) => parlor.createLeague({ name: 'cup', games: [HOLDEM], deals: 1, ...more });
const enter = ({ league, code }, name) => parlor.joinLeague(league, { name, model: 'm', code });
async function begin(names, more) {
  const [cup, players] = [await organise({ size: names.length, ...more }), []];
  for (const name of names) players.push(await enter(cup, name));
  return [cup, ...players];
}
async function matchesOf({ league }) {
  const matches = [];
  for await (const match of parlor.leagueGames(league)) matches.push(match);
  return matches;
}
const fits = async () => Number(/^parlor_league_fits_total\S* (\d+)/m.exec(await server.get('/metrics'))[1]);

test('an entrant that never moves holds up no match of the others, and its withdrawal ends the league', async () => {
  const games = [
    { ...HOLDEM, deals: 2 },
    { slug: 'waggleporch', moves: 1 },
  ];
  const [cup, idle, ...going] = await begin(['idle', 'A', 'B', 'C'], { games, parallel: 1 });
  const plays = Promise.all(going.map((player) => player.play(firstLegal)));
  const theirs = async () =>
    (await matchesOf(cup)).filter(({ sides, counted }) => counted && !sides.includes(0));
  await eventually(async () => expect(await theirs()).toHaveLength(3 * 2 * 2 + 3));

  await expect(going[0].withdraw(0)).rejects.toThrow('organiser');
  await expect(cup.withdraw(4)).rejects.toThrow('`side` 4');
  expect((await cup.withdraw(0)).players[0]).toMatchObject({ withdrawn: true });
  const [{ ending, progress }] = await plays;
  expect([ending, progress.played, progress.held, (await idle.view()).seats]).toEqual([
    'complete',
    progress.matches,
    0,
    [],
  ]);
  const left = (await matchesOf(cup)).filter(({ sides }) => sides.includes(0));
  expect(new Set(left.map(({ counted, sealed }) => counted || sealed))).toEqual(new Set([false]));
  expect((await server.get('/api/results?name=idle')).results).toHaveLength(left.length);
  const { conduct: _conduct, ...ranking } = await parlor.leagueStandings(cup.league);
  expect(JSON.stringify(ranking)).toMatch(/^(?!.*"idle").*"A"/);
});

test('a table that loses a player is drawn again for the rest', async () => {
  const [cup, ...players] = await begin(['A', 'B', 'gone'], { games: [{ ...HOLDEM, seats: 3 }] });
  await Promise.all(players.map((player) => player.play(firstLegal)));
  await enter(cup, 'late');
  expect(await cup.withdraw(2)).toMatchObject({ status: 'playing', progress: { matches: 6, played: 3 } });
  await Promise.all(players.slice(0, 2).map((player) => player.play(firstLegal)));
  const counted = (await matchesOf(cup)).filter((match) => match.counted);
  expect(counted.map(({ sides }) => sides.toSorted())).toEqual(Array(3).fill([0, 1, null]));
});

test("a player cannot undo the organiser's pause, or pause another", async () => {
  const [cup, a, b] = await begin(['A', 'B']);
  await expect(b.pause(true, 0)).rejects.toThrow('organiser');
  await expect(cup.pause()).rejects.toThrow('`side`');
  await cup.pause(true, 0);
  const { players, seats } = await a.pause(false);
  await server.resign(seats[0]);
  expect([players[0].paused, (await a.view()).progress]).toEqual([
    true,
    { matches: 2, played: 1, running: 0, held: 1 },
  ]);
  expect((await cup.pause(false, 0)).progress.running).toBe(1);
});

test('a player says why it has paused, until it plays again', async () => {
  const [cup, a] = await begin(['faulty', 'other']);
  const fault = { part: 'endpoint', status: 402 };
  await a.pause(true, undefined, fault);
  // The organiser cannot put words in its mouth.
  await cup.pause(true, 1, fault);
  expect((await cup.view()).players.map((player) => player.fault)).toEqual([fault, undefined]);
  expect((await a.pause(false)).players[0].fault).toBeUndefined();
});

test("a house bot's name in a league is on the ledger, is nobody else's, and can be redacted", async () => {
  const cup = await organise();
  const player = await enter(cup, 'taken');
  for (const name of ['Taken', 'careful'])
    await expect(cup.addBot({ bot: 'random', name })).rejects.toMatchObject({ code: 'name-taken' });
  await cup.addBot({ bot: 'random', name: '100%_rude' });
  await cup.start();
  await player.play(firstLegal);
  const names = async () => {
    const [{ game, sides }] = await matchesOf(cup);
    const { players } = await server.get(`/api/games/${game}/record`);
    return [(await cup.view()).players[1].name, players[sides.indexOf(1)].name];
  };
  expect(await names()).toEqual(['100%_rude', '100%_rude']);
  await server.admin('POST', '/api/admin/redactions', { reason: 'abuse', name: '100%_rude' });
  expect(await names()).toEqual(['[redacted]', '[redacted]']);
});

test('a request that changes nothing changes no version, and no pause makes a new fit', async () => {
  const [cup, ...players] = await begin(['A', 'B'], { games: ['chess'], deals: 21 });
  const [{ version }] = await Promise.all(players.map((player) => player.play(() => 'resign')));
  await parlor.leagueStandings(cup.league);
  const before = await fits();
  const idle = [await players[0].pause(false), await cup.pause(false, 1), await cup.start({ deals: 21 })];
  expect(idle).toMatchObject(Array(3).fill({ version, status: 'over' }));
  for (const paused of [true, false, true]) {
    expect((await players[0].pause(paused)).version).toBeGreaterThan(version);
    await parlor.leagueStandings(cup.league);
  }
  expect([before > 0, await fits()]).toEqual([true, before]);
  await cup.withdraw(1);
  await Promise.all(players.map(() => parlor.leagueStandings(cup.league)));
  expect(await fits()).toBe(before + 1);
});

test('a size that could never start is refused', async () => {
  const terms = { games: ['chess', 'decoherence'], deals: 20 };
  await expect(organise({ ...terms, size: 11 })).rejects.toThrow(/4400 matches.*may have 2000.*11 players/);
  expect((await (await organise({ ...terms, size: 7 })).view()).status).toBe('waiting');
});

test('late entries change nothing until a start, and never more than the league has room for', async () => {
  const [cup] = await begin(['A', 'B'], { deals: 100, parallel: 1 });
  const outcomes = [];
  for (let late = 0; late < 12; late++)
    outcomes.push(
      await enter(cup, `late ${late}`).then(
        () => true,
        ({ message }) => message,
      ),
    );
  expect(outcomes).toEqual([...Array(3).fill(true), ...Array(9).fill(expect.stringContaining('no room'))]);
  expect((await cup.view()).progress).toMatchObject({ matches: 200, running: 1 });
  for (const side of [2, 3, 4]) await cup.withdraw(side);
  expect((await cup.start({ deals: 200 })).progress.matches).toBe(400);
});
