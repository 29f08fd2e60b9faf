// What spectators, and players who remember, can learn of a deal that is still to be played.
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { Parlor } from '@parlor/client';
import { ExportedBlocks } from '@parlor/ratings';
import { eventually } from './support/api';
import { startArena } from './support/arena';
import { exported, verdictOn } from './support/ledger';
import { connect } from './support/mcp';
import { openSocket } from './support/socket';
import { follow } from './support/wire';

/** Each game, and what gives its deal away. */
const HIDDEN = [
  [{ slug: 'werewolf', seats: 5 }, /"teams"|villager|seer|doctor|village wins|won with/i],
  [{ slug: 'holdem', options: { hands: 1 } }, /\b[2-9JQK][shdc]\b/],
  [{ slug: 'waggleporch', moves: 2 }, /queue/i],
];
const passive = ({ legal }) => legal.find(({ type }) => type === 'check' || type === 'call') ?? legal[0];

let server, parlor, socket, mcp;
beforeAll(async () => {
  server = await startArena({ PARLOR_GAMES: require.resolve('./support/solo-passes-game.cjs') });
  parlor = new Parlor(server.url);
  socket = await openSocket(server);
  mcp = await connect(new StreamableHTTPClientTransport(new URL(`${server.url}/mcp`)));
});

let count = 0;
async function begin(games, more) {
  const cup = await parlor.createLeague({ name: 'cup', games, deals: 1, size: 2, ...more });
  const names = [`A${++count}`, `B${count}`];
  const players = [];
  for (const name of names)
    players.push(await parlor.joinLeague(cup.league, { name, model: 'm', code: cup.code }));
  return { cup, players, names };
}

const playAll = (players) => Promise.all(players.map((player) => player.play(passive)));
const text = async (path) => (await server.request('GET', path)).text;

/** By route, what anyone can read of a finished match. */
async function shown(game, league, names) {
  const root = `/api/games/${game}`;
  const stream = await follow(server, `${root}/events?scene=true`);
  const followed = socket.follow({ game }, { scene: true });
  const [end] = await Promise.all([followed.ended, stream.ended]);
  const found = { events: JSON.stringify(stream.events()), socket: JSON.stringify([followed.views(), end]) };
  const parts = [
    '',
    '?scene=true',
    '/digest',
    '/record',
    '/replay',
    '/outline',
    '/replay?view=all',
    '/notation',
  ];
  for (const path of [...parts.map((part) => root + part), `/games/${game}`]) found[path] = await text(path);
  for (const tool of ['wait_for_turn', 'read_digest'])
    found[tool] = JSON.stringify(await mcp.client.callTool({ name: tool, arguments: { game } }));
  // Lists hold other matches too.
  const own = (rows) => rows.filter((row) => row.includes(game)).join();
  for (const path of ['/api/results/export', '/api/results/export.csv'])
    found[path] = own((await text(path)).split('\n'));
  for (const path of [
    '/api/results',
    ...names.map((name) => `/api/results?name=${name}`),
    `/api/leagues/${league}/games`,
  ]) {
    const { results, games } = await server.get(path);
    found[path] = own((results ?? games).map((row) => JSON.stringify(row)));
  }
  found.ledger = own((await text('/games')).split('<tr>'));
  for (const path of [`/api/leagues/${league}`, `/leagues/${league}`]) found[path] = await text(path);
  found.league = (await mcp.call('read_league', { league })).text;
  return found;
}

const routesWith = (found, tell) => Object.keys(found).filter((route) => tell.test(found[route]));

test.each(HIDDEN)('no route shows a shared deal of %j until its last match is over', async (event, tell) => {
  const { cup, players, names } = await begin([event], { sharedDeals: true });
  await Promise.all(players.map((player) => player.pause()));
  const seats = (await Promise.all(players.map((player) => player.view()))).flatMap((view) => view.seats);
  const [{ game }] = seats;
  expect(await parlor.watch(game)).toMatchObject({ status: 'playing', sealed: true, log: [] });
  const sitting = seats.filter((seat) => seat.game === game).map((seat) => parlor.seat(seat));
  const [last] = await Promise.all(sitting.map((seat) => seat.play(passive)));
  // Those who sat in it lose nothing.
  expect(JSON.stringify(last)).toMatch(tell);
  expect(await server.get(`/api/games/${game}/digest?token=${sitting[0].token}`)).toMatchObject({
    result: last.result,
  });
  await Promise.all(players.map((player) => player.pause(false)));
  await server.get('/api/results/head');

  const before = await shown(game, cup.league, names);
  expect(routesWith(before, tell)).toEqual([]);
  if (last.result.teams) {
    // Who won is who the werewolves were.
    expect(routesWith(before, new RegExp(`"payoffs"|${last.result.reason}`))).toEqual([]);
    expect([before['/api/results'], before['/api/results/export'], before.ledger]).toEqual(['', '', '']);
    expect(await text(`/api/profile/results?name=${names[0]}&model=m`)).not.toContain('werewolf');
  }

  await playAll(players);
  const { secret, seed } = await parlor.record(game);
  expect(routesWith(before, new RegExp(`${secret}|${seed}`))).toEqual([]);
  const after = await shown(game, cup.league, names);
  expect(routesWith(after, tell)).toEqual(
    expect.arrayContaining(['events', 'socket', 'wait_for_turn', `/api/games/${game}`]),
  );
  expect(after[`/api/results?name=${names[0]}`]).toContain(game);
  expect(verdictOn(await exported(server))).toMatchObject({ faults: [], ok: true, sealed: 0 });
});

test('a player that remembers gains nothing by default, and the export still has each block', async () => {
  const { cup, players } = await begin([...HIDDEN.map(([event]) => event), 'decoherence', 'chess']);
  const live = new Map();
  await Promise.all(
    players.map((player) =>
      player.play(async ({ game, slug }) => {
        if (!live.has(game)) live.set(game, { slug, ...(await parlor.watch(game)) });
        return 'resign';
      }),
    ),
  );
  expect([...live.values()].filter(({ sealed }) => sealed)).toEqual([]);
  const lines = (await exported(server)).filter(({ duel }) => duel === cup.league);
  const seedsOf = (slug) => new Set(lines.filter((line) => line.slug === slug).map(({ seed }) => seed)).size;
  expect(['werewolf', 'holdem', 'waggleporch', 'decoherence', 'chess'].map(seedsOf)).toEqual([5, 2, 2, 2, 1]);

  const blocks = new ExportedBlocks(false);
  for (const line of lines) blocks.read(line);
  const found = blocks.finish();
  expect([found.blocks.map(({ matches }) => matches.length).sort(), found.unfinished]).toEqual([
    [1, 1, 2, 2, 2, 5],
    0,
  ]);
  expect(verdictOn(await exported(server))).toMatchObject({ faults: [], ok: true });
});

test('a late entrant gets no solo deal whose games are published, even one that hides nothing', async () => {
  const games = ['waggleporch', 'solo-passes'].map((slug) => ({ slug, moves: 2 }));
  const { cup, players } = await begin(games);
  await Promise.all(players.map((player) => player.play(() => 'resign')));
  const late = await parlor.joinLeague(cup.league, { name: 'late', model: 'm', code: cup.code });
  await cup.start();
  await late.play(() => 'resign');
  await eventually(async () => {
    const lines = (await exported(server)).filter(({ duel, sealed }) => duel === cup.league && !sealed);
    expect([lines.length, new Set(lines.map(({ seed }) => seed)).size]).toEqual([6, 6]);
  });
});

test.each([
  [{}, 2],
  [{ sharedDeals: true }, 1],
  [{ seed: 'x' }, 1],
  [{ publicSeed: 'x' }, 1],
  [{ seed: 'x', sharedDeals: false }, 2],
])("with %j, a duel's pair has %i deals", async (more, deals) => {
  const side = await parlor.createDuel({ name: 'A', model: 'm', opponent: 'bot', pairs: 1, ...more });
  const { games, sharedDeals } = await side.play(() => 'resign');
  const records = await eventually(() => Promise.all(games.map(({ game }) => parlor.record(game))));
  expect([new Set(records.map(({ deal }) => JSON.stringify(deal))).size, sharedDeals]).toEqual([
    deals,
    deals === 1,
  ]);
});
