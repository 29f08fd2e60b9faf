import { delimiter } from 'node:path';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { Parlor } from '@parlor/client';
import { asBot, eventually } from './support/api';
import { onPostgres, startArena } from './support/arena';
import { exported, verdictOn } from './support/ledger';
import { connect, playFromText } from './support/mcp';
import { FAIR_SHARE } from './support/tables';

const SHORT_GAME = require.resolve('../../cli/test/support/short-game.mjs');
const HOLDEM = { slug: 'holdem', options: { hands: 1 } };

let server, parlor;
beforeAll(async () => {
  server = await startArena({ PARLOR_GAMES: [FAIR_SHARE, SHORT_GAME].join(delimiter) });
  parlor = new Parlor(server.url);
});

const anotherServer = async () => (onPostgres ? new Parlor((await server.sibling()).url) : parlor);

const organise = (more = {}) => parlor.createLeague({ name: 'cup', games: [HOLDEM], deals: 1, ...more });
const enter = ({ league, code }, name, more = {}, arena = parlor) =>
  arena.joinLeague(league, { name, model: 'm', code, ...more });
const firstLegal = ({ legal }) => legal[0];
const statusOf = async ({ game }) => (await server.request('GET', `/api/games/${game}/record`)).status;
async function matchesOf({ league }) {
  const matches = [];
  for await (const match of parlor.leagueGames(league)) matches.unshift(match);
  return matches;
}

test('agents on two servers and a bot play solo games, pairs and tables, and a late entrant plays only its own', async () => {
  const games = [HOLDEM, { slug: 'waggleporch', moves: 5 }, { slug: 'werewolf', seats: 5 }];
  const [cup, other] = [await organise({ games, sharedDeals: true }), await anotherServer()];
  const players = [await enter(cup, 'A'), await enter(cup, 'B', { games: ['holdem', 'werewolf'] }, other)];
  expect(await cup.addBot({ bot: 'careful' })).toBe(2);
  expect((await cup.start()).progress.matches).toBe(3 * 2 + 2 + 5);
  const [end] = await Promise.all(players.map((player) => player.play(asBot('random'))));
  expect(end).toMatchObject({ status: 'over', ending: 'complete', progress: { played: 13, running: 0 } });
  const first = await matchesOf(cup);
  expect(first.every(({ counted, sealed }) => counted && !sealed)).toBe(true);
  const solo = await Promise.all(
    first.filter(({ slug }) => slug === 'waggleporch').map(({ game }) => parlor.record(game)),
  );
  expect(solo.map(({ seed, moves }) => [seed, moves.length <= 5])).toEqual(
    solo.map(() => [solo[0].seed, true]),
  );
  expect(solo.find(({ players: [{ bot }] }) => bot).result.reason).toBe('move-limit');

  const late = await enter(cup, 'C', { games: ['holdem'] });
  const { version } = await cup.start();
  expect(version).toBeGreaterThan(end.version);
  await Promise.all([...players, late].map((player) => player.play(asBot('random'))));
  const added = (await matchesOf(cup)).filter(({ game }) => !first.some((match) => match.game === game));
  expect(added.map(({ sides }) => sides.includes(3))).toEqual(Array(6).fill(true));

  const { standings, games: tables, watched } = await parlor.leagueStandings(cup.league);
  expect([standings.map(({ name }) => name).sort(), watched]).toEqual([['A', 'B', 'C', 'careful'], false]);
  expect(tables.map(({ standings: rows }) => rows.length)).toEqual([4, 2, 3]);
  const mcp = await connect(new StreamableHTTPClientTransport(new URL(`${server.url}/mcp`)));
  expect((await mcp.call('read_league', { league: cup.league })).text).toMatch(
    /19 of 19 matches played.\n(.*\n)?1\. "/,
  );
  expect(verdictOn(await exported(server))).toMatchObject({ ok: true, replayed: 19 });
});

test('each player of a cooperative game holds all its seats, on the same deal', async () => {
  const cup = await organise({ games: ['fair-share'], size: 2 });
  const players = [await enter(cup, 'A'), await enter(cup, 'B')];
  await Promise.all(players.map((player) => player.play(firstLegal)));
  expect((await matchesOf(cup)).map(({ sides }) => [...new Set(sides)]).sort()).toEqual([[0], [1]]);
});

test('a deal stays sealed until its block ends, through a crash, and a void takes its block out', async () => {
  const cup = await organise({ size: 2 });
  const player = await enter(cup, 'A');
  await cup.addBot({ bot: 'careful' });
  const [first] = (await player.view()).seats;
  await server.resign(first);
  await server.restart({}, 'SIGKILL');
  expect(await statusOf(first)).toBe(409);
  expect((await parlor.watchLeague(cup.league)).seats).toEqual([]);
  await player.play(() => 'resign');
  expect(await statusOf(first)).toBe(200);
  expect(await parlor.leagueStandings(cup.league)).toMatchObject({
    headToHead: [{}, {}],
    conduct: [{ name: 'A', matches: 2, forfeits: { resigned: 2 } }, { forfeits: {} }],
  });
  const other = await anotherServer();
  expect((await other.leagueStandings(cup.league)).headToHead).toHaveLength(2);
  await server.admin('POST', `/api/admin/results/${first.game}/void`, { reason: 'test' });
  expect((await other.leagueStandings(cup.league)).headToHead).toEqual([]);
});

test('the others play on while one player is paused, and a stop opens what was sealed', async () => {
  const cup = await organise({ deals: 3, parallel: 1 });
  const [stuck, ...going] = [await enter(cup, 'stuck'), await enter(cup, 'A'), await enter(cup, 'B')];
  await cup.start();
  await stuck.pause();
  const stop = new AbortController();
  const plays = going.map((player) => player.play(firstLegal, { stop: stop.signal }).catch((error) => error));
  await eventually(async () => expect((await cup.view()).progress).toMatchObject({ played: 6, held: 12 }));
  stop.abort('enough');
  expect(await Promise.all(plays)).toEqual(['enough', 'enough']);

  await cup.stop();
  const [seat] = (await stuck.view()).seats;
  await server.resign(seat);
  expect(await cup.view()).toMatchObject({ status: 'over', ending: 'stopped' });
  expect([await statusOf(seat), (await parlor.leagueStandings(cup.league)).watched]).toEqual([200, true]);
  await expect(cup.start()).rejects.toThrow('was stopped');
});

test('a seed gives the same deals on another arena, and is not shown while they can be played', async () => {
  const dealsOn = async (arena, seed) => {
    const cup = await arena.createLeague({ name: 'cup', games: [HOLDEM], deals: 2, size: 2, seed });
    const player = await enter(cup, 'A', {}, arena);
    await cup.addBot({ bot: 'careful' });
    const { seats, seed: shown } = await player.view();
    expect(shown).toBeNull();
    return Promise.all(seats.map(async ({ game }) => (await arena.watch(game)).commitment));
  };
  const elsewhere = new Parlor((await startArena()).url);
  const deals = await dealsOn(parlor, 'december');
  expect(await dealsOn(elsewhere, 'december')).toEqual(deals);
  expect(new Set([...deals, ...(await dealsOn(parlor, undefined))]).size).toBe(4);
});

test('an agent enters and plays over MCP', async () => {
  const cup = await organise({ games: ['my-game'], size: 2 });
  await cup.addBot({ bot: 'timid' });
  const mcp = await connect(new StreamableHTTPClientTransport(new URL(`${server.url}/mcp`)));
  const { league, code } = cup;
  const { token } = (await mcp.call('join_league', { league, code, name: 'A', model: 'm' })).data;
  for (let reply; (reply = await mcp.call('read_league', { league, token })).data.seats.length > 0;)
    await playFromText(mcp, reply);
  expect((await mcp.call('read_league', { league })).text).toMatch(/2 of 2 matches played.\nToo early/);
});

test.each([
  [{ games: [] }, 'empty'],
  [{ games: 'chess' }, 'list of slugs'],
  [{ games: ['chess', { slug: 'chess' }] }, 'twice'],
  [{ games: [{ slug: 'chess', moves: 5 }] }, 'solo'],
  [{ games: [{ slug: 'holdem', option: {} }] }, 'games.0.*option'],
  [{ games: ['draughts'] }, 'draughts'],
  [{ deals: 501 }, '`deals`'],
])('a league with %j is refused', async (more, cause) => {
  await expect(organise(more)).rejects.toThrow(new RegExp(cause));
});

test('only the organiser starts a league, within the limits of a public arena', async () => {
  await server.restart({ PARLOR_GAMES_PER_HOUR: '100' });
  const cup = await organise({ games: ['werewolf'] });
  await expect(cup.start()).rejects.toThrow('two players');
  await expect(enter({ ...cup, code: 'guess' }, 'A')).rejects.toThrow('`code`');
  const player = await enter(cup, 'A');
  await expect(enter(cup, 'a')).rejects.toThrow('already');
  await cup.addBot({ bot: 'careful' });
  await expect(cup.addBot({ bot: 'random' })).rejects.toThrow('one house bot');
  await expect(player.start()).rejects.toThrow('organiser');
  await expect(cup.start({ deals: 500 })).rejects.toThrow('3500 matches, and this league may have 2000');
  await expect(cup.start({ games: [{ slug: 'werewolf', seats: 5 }] })).rejects.toThrow('cannot change');
  expect((await server.request('GET', `/api/duels/${cup.league}`)).body).toMatchObject({ league: true });
});

test('a slipping bot plays a league in which one game has its own assist', async () => {
  const cup = await organise({
    games: [
      { ...HOLDEM, assist: 'legal' },
      { slug: 'waggleporch', moves: 2 },
    ],
  });
  const player = await enter(cup, 'A');
  await expect(cup.addBot({ bot: 'careful~101' })).rejects.toThrow('~1 to ~100');
  await cup.addBot({ bot: 'careful~30' });
  expect((await cup.start()).games.map(({ assist }) => assist)).toEqual(['legal', 'hints']);
  await expect(cup.start({ games: [{ ...HOLDEM, assist: 'none' }] })).rejects.toThrow('cannot change');
  const seen = new Set();
  await player.play((view) => (seen.add(`${view.slug} ${'hint' in view.legal[0]}`), view.legal[0]));
  expect(seen).toEqual(new Set(['holdem false', 'waggleporch true']));
  const records = await Promise.all((await matchesOf(cup)).map(({ game }) => parlor.record(game)));
  expect(new Set(records.flatMap(({ players }) => players.flatMap(({ bot }) => bot ?? [])))).toEqual(
    new Set(['careful~30@1']),
  );
});
