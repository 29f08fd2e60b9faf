import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { Parlor } from '@parlor/client';
import { entryHash } from '@parlor/ledger';
import { GAME_FAILED } from '@parlor/protocol';
import { eventually } from './support/api';
import { OWN_PROCESS, startArena, tempFolder } from './support/arena';
import { exported, keyOf, runParlor } from './support/ledger';
import { connect } from './support/mcp';
import { runSql } from './support/sql';

const TALLY = require.resolve('./support/outside-game.cjs');
const slug = 'tally';
const add = (amount, more = {}) => ({ type: 'add', add: amount, ...more });

let arena;
beforeAll(async () => {
  arena = await startArena({ PARLOR_GAMES: TALLY }, OWN_PROCESS);
});

const recordOf = ({ game }) => arena.get(`/api/games/${game}/record`);

async function played(...moves) {
  const seats = await arena.pair({ slug });
  let view;
  for (const [place, move] of moves.entries()) view = await arena.move(seats[place % 2], move);
  return { ...seats[0], seats, view };
}

async function verified(lines, ...flags) {
  const file = join(tempFolder(), 'export.ndjson');
  writeFileSync(file, lines.map((line) => JSON.stringify(line)).join('\n'));
  return runParlor('verify', file, ...flags);
}

test('a match is played, refused, rebuilt after its engine restarts, and rated', async () => {
  const [ann, bob] = await Promise.all(
    ['ann', 'bob'].map((name) => arena.post('/api/agents', { name, model: 'm' })),
  );
  const host = await arena.post('/api/games', { slug, opponent: 'open' }, keyOf(ann));
  const guest = await arena.post(`/api/games/${host.game}/join`, {}, keyOf(bob));
  const [first, second] = host.seat === 0 ? [host, guest] : [guest, host];
  expect((await arena.tryMove(first, add(3))).body.message).toBe('Add 1 or 2.');
  await arena.move(first, add(2, { then: 'restart' }));
  expect(await arena.move(second, add(1))).toMatchObject({ board: 'Total: 3\n+2+1', toMove: 0 });
  expect((await arena.move(first, add(2))).result).toEqual({ winner: 0, reason: 'reached' });
  const record = await recordOf(host);
  expect(record).toMatchObject({ format: 3, rated: true, rules: 'engine-1' });
  expect(
    new Set([record.opening, ...record.moves.map(({ position }) => position)].map(({ hash }) => hash)).size,
  ).toBe(4);
});

test("the engine's own bot plays, and a resignation is a step of the record", async () => {
  const seat = await arena.create({ slug, options: { goal: 50 } });
  expect((await arena.move(seat, add(2))).board).toMatch(/\+2\+1$/);
  expect((await arena.resign(seat)).result).toEqual({ winner: 1 - seat.seat, reason: 'resigned' });
  expect((await recordOf(seat)).moves.at(-1)).toMatchObject({ forfeit: 'resigned', position: {} });
});

test.each([
  ['raise', "The game's code failed."],
  ['hang', "The game's code did not answer in time."],
  ['die', "The game's process kept stopping."],
  ['drift', 'The game did not repeat itself from the same seed and moves.'],
])('an engine that is made to %s voids its own match, and no other', async (then, cause) => {
  const other = await played(add(2));
  const { view, ...match } = await (then === 'raise'
    ? played(add(2), add(1, { then: 'break' }), add(2, { then }))
    : played(add(2), add(1), add(2, { then })));
  expect(view).toMatchObject({ status: 'over', result: { winner: null, reason: 'engine-fault' } });
  expect(view.log.at(-1)).toBe(`${cause} The match is void, and nobody has lost it.`);
  expect(JSON.stringify(view)).not.toContain('Traceback');
  expect(await recordOf(match)).toMatchObject({
    rated: false,
    unratedReason: GAME_FAILED,
    voided: { reason: cause },
    forfeits: [],
  });
  expect((await arena.move(other.seats[1], add(1))).status).toBe('playing');
  if (then === 'raise')
    await eventually(() => expect(arena.process.output()).toContain('Traceback: secret-'));
});

test('a losing seat cannot void the match with a move of its own that the game raises on', async () => {
  const { seats } = await played(add(2));
  const { status, body } = await arena.tryMove(seats[1], add(1, { then: 'raise' }));
  expect([status, body.error, body.view.board]).toEqual([422, 'illegal-move', 'Total: 2\n+2']);
  expect(JSON.stringify(body)).not.toContain('Traceback');
  expect((await arena.move(seats[1], add(1))).board).toBe('Total: 3\n+2+1');
});

test('a league leaves out the blocks whose game failed, and goes on', async () => {
  const parlor = new Parlor(arena.url);
  const cup = await parlor.createLeague({ name: 'cup', games: [slug], deals: 3, parallel: 1 });
  const player = await parlor.joinLeague(cup.league, { name: 'A', model: 'm', code: cup.code });
  await cup.addBot({ bot: 'ones' });
  await cup.start();
  let moves = 0;
  const end = await player.play(() => add(2, moves++ === 0 ? { then: 'break' } : {}));
  expect(end).toMatchObject({ status: 'over', ending: 'complete' });
  const matches = [];
  for await (const match of parlor.leagueGames(cup.league)) matches.push(match);
  expect([
    matches.length,
    ...['counted', 'voided'].map((it) => matches.filter((match) => match[it]).length),
  ]).toEqual([6, 4, 1]);
  expect((await parlor.leagueStandings(cup.league)).standings.map(({ games }) => games)).toEqual([4, 4]);
});

test('a game that cannot begin is void too, and still opens', async () => {
  const seat = await arena.create({ slug, options: { broken: 'start' } });
  expect(seat.view.result.reason).toBe('engine-fault');
  expect((await arena.get(`/api/games/${seat.game}/replay`)).frames).toHaveLength(1);
  expect((await arena.get(`/api/games/${seat.game}/digest`)).players[0].critique).toBe(GAME_FAILED);
});

test("the engine's time is given back to a seat whose move it refuses, and is no part of its thinking", async () => {
  const seats = await arena.pair({ slug, options: { goal: 1 } });
  const deadline = async () => Date.parse((await arena.view(seats[0])).deadline);
  const [before, began] = [await deadline(), Date.now()];
  expect((await arena.tryMove(seats[0], add(3, { ms: 600 }))).body.error).toBe('illegal-move');
  expect((await deadline()) - before).toBeGreaterThanOrEqual(550);
  await arena.move(seats[0], add(1, { ms: 600 }));
  const { players, createdAt, endedAt } = await recordOf(seats[0]);
  expect(Date.parse(endedAt)).toBeGreaterThan(began);
  expect(players[0].thinkingMs).toBeLessThanOrEqual(Date.parse(endedAt) - Date.parse(createdAt) - 1100);
});

test('verify replays through the engine, and without it neither vouches nor accuses', async () => {
  const { game } = await played(add(2), add(1), add(2));
  const lines = await exported(arena);
  const withEngine = await verified(lines, '--game', TALLY, '--json');
  expect(JSON.parse(withEngine.stdout)).toMatchObject({ ok: true, replayed: 9, voids: 6, notLoaded: {} });

  // The last line is rewritten with its hash, as only the arena itself could.
  const last = lines.at(-1);
  expect(last.game).toBe(game);
  const forged = { ...last, moves: last.moves.with(1, { ...last.moves[1], move: add(1, { odd: true }) }) };
  const rewritten = [...lines.slice(0, -1), { ...forged, hash: entryHash(forged) }];
  expect((await verified(rewritten, '--game', TALLY)).stdout).toContain(
    'moves.1.position is not the position that the engine gives.',
  );
  const without = await verified(rewritten);
  expect(without.stdout).toMatch(/^OK: 15 games, 0 replayed/);
  expect(without.stdout).toContain(
    'Not checked: the moves and results of 9 games of tally under rules engine-1.',
  );
});

test('a game with no bot is played at a table, from the queue and in a duel, and says so where one is needed', async () => {
  const [game, who] = [{ slug: 'tally-botless' }, (name) => ({ name, model: 'm' })];
  expect((await arena.pair(game))[0].view.slug).toBe(game.slug);
  const queue = (name, more) => arena.post('/api/queue', { ...game, ...who(name), botAfter: 0, ...more });
  const { ticket, status } = await queue('a', { wait: 0 });
  expect(status).toBe('waiting');
  const [first, second] = await Promise.all([arena.post('/api/queue', { ticket }), queue('b')]);
  expect([first.status, first.game]).toEqual(['matched', second.game]);
  expect((await arena.post('/api/duels', { ...game, ...who('a'), opponent: 'open' })).code).toBeTruthy();

  const refusal = async (path, body) => (await arena.request('POST', path, body)).body.message;
  expect(await refusal('/api/games', { ...game, ...who('a'), opponent: 'bot' })).toMatch(/has no house bot/);
  const parlor = new Parlor(arena.url);
  const cup = await parlor.createLeague({ name: 'cup', games: [{ ...game, seats: 3 }] });
  for (const name of ['a', 'b']) await parlor.joinLeague(cup.league, { ...who(name), code: cup.code });
  await expect(cup.start()).rejects.toThrow('2 players cannot share its 3 seats evenly');
});

test("with a library's worth of games, the lists stay short and each game can be found", async () => {
  const guide = await arena.get('/llms.txt');
  expect(guide.length).toBeLessThan(10_000);
  expect(guide).toMatch(/\[152 more\].*, tally-149\n/);
  const index = await arena.request('GET', '/api/games');
  expect([index.body.games.length, index.headers.get('content-encoding')]).toEqual([157, 'gzip']);
  const mcp = await connect(new StreamableHTTPClientTransport(new URL(`${arena.url}/mcp`)));
  expect(JSON.stringify(await mcp.call('list_games')).length).toBeLessThan(20_000);
  expect((await mcp.call('list_games', { search: 'Tally-149' })).text).toMatch(
    /^tally-149 \(two seats; .*bots: ones, random/,
  );
});

test('without the engine, matches open, no seat runs out of time, and play goes on once it is back', async () => {
  const finished = await played(add(2), add(1), add(2));
  const long = await arena.pair({ slug, options: { goal: 99 } });
  for (let move = 0; move < 40; move++) await arena.move(long[move % 2], add(1));
  const short = (await played(add(2))).seats;
  const shown = async () => [
    ...(await Promise.all([...long, ...short].map((seat) => arena.view(seat)))).map((view) => ({
      ...view,
      deadline: 0,
    })),
    await arena.get(`/api/games/${finished.game}/replay?view=all`),
    await recordOf(finished),
  ];
  const before = await shown();
  const postponed = async ({ game }) => {
    const deadline = Date.parse((await arena.get(`/api/games/${game}`)).deadline);
    expect(deadline).toBeGreaterThan(Date.now());
  };

  for (const env of [{ TALLY_MISSING: 'yes' }, { PARLOR_GAMES: '' }]) {
    await arena.stop();
    await runSql(arena.env, 'update arena set downtime_ms = downtime_ms - 86400000');
    await arena.start(env);
    await eventually(() => Promise.all([long[0], short[0]].map(postponed)));
    expect(await shown()).toEqual(before);
    expect((await arena.tryMove(short[1], add(1))).status).toBe(503);
  }
  await arena.restart({ PARLOR_GAMES: TALLY, TALLY_MISSING: '' });
  expect((await arena.move(long[0], add(2))).board).toMatch(/^Total: 42/);
});
