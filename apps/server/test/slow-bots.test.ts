import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Parlor } from '@parlor/client';
import { MOST_QUESTIONS } from '../src/play/bots/worker-pool';
import { eventually } from './support/api';
import { onPostgres, OWN_PROCESS, startArena, tempFolder } from './support/arena';
import { freshKey } from './support/moves';
import { openSocket } from './support/socket';
import { metric, refusal } from './support/wire';

const PASS = { type: 'pass' };
const MOVE_SECONDS = 3;
const holdFile = join(tempFolder(), 'hold');
const hold = () => writeFileSync(holdFile, '');
const letGo = () => rmSync(holdFile, { force: true });

let server;
beforeAll(async () => {
  const PARLOR_GAMES = ['slow-bot-game', 'sealed-passes-game', 'solo-passes-game']
    .map((name) => require.resolve(`./support/${name}.cjs`))
    .join();
  const PARLOR_ROLE = onPostgres ? 'api' : 'all';
  server = await startArena({ PARLOR_GAMES, PARLOR_ROLE, HOLD_BOTS_FILE: holdFile }, OWN_PROCESS);
  if (onPostgres) await server.sibling({ PARLOR_ROLE: 'worker' });
});
afterEach(letGo);

/** A seat whose next move gives the bot its turn, with the version for that move and the passes after the answer. */
async function beforeTurnOf(bot, moveSeconds = 60) {
  const seat = await server.create({ slug: 'passes', bot, invite: true, moveSeconds });
  const { version, passes } = await server.move(seat, PASS);
  return { ...seat, version, answered: passes + 3 };
}

const untilStored = (seat) =>
  eventually(async () => expect((await server.view(seat)).version).toBe(seat.version + 1));
const recordOf = ({ game }) => eventually(() => server.get(`/api/games/${game}/record`));

test("a slow bot runs no one's clock, delays no other deadline, and its whole answer is in each reply", async () => {
  const seat = await beforeTurnOf('slow', MOVE_SECONDS);
  hold();
  const key = freshKey();
  const send = (headers?) => server.tryMove(seat, PASS, { version: seat.version }, headers);
  const first = send(key);
  await untilStored(seat);
  const replies = Promise.all([first, send(key), send()]);

  // This forfeit comes after the bot has used more than a whole clock.
  const [idler] = await server.pair({ invite: true, moveSeconds: MOVE_SECONDS + 1 });
  expect((await recordOf(idler)).result.reason).toBe('idle');
  expect(await server.view(seat)).toMatchObject({ status: 'playing', toMove: 1 - seat.seat, deadline: null });

  const freedAt = Date.now();
  letGo();
  for (const { body } of await replies) {
    expect(body).toMatchObject({ toMove: seat.seat, passes: seat.answered });
    expect(Date.parse(body.deadline)).toBeGreaterThan(freedAt + MOVE_SECONDS * 1000 - 250);
  }
  const { players, result } = await recordOf(seat);
  expect(result).toMatchObject({ reason: 'idle', winner: 1 - seat.seat });
  expect(players[1 - seat.seat].thinkingMs).toBeGreaterThan(MOVE_SECONDS * 1000);
});

test('a seat that a sealed step asks along with a slow bot is told at once, since its clock runs', async () => {
  const seat = await server.create({ slug: 'sealed-passes', bot: 'slow' });
  hold();
  expect(await server.move(seat, PASS)).toMatchObject({ toMove: seat.seat, passes: 2 });
  const reply = server.move(seat, PASS);
  letGo();
  expect(await reply).toMatchObject({ toMove: seat.seat, passes: 4 });
});

test('a stopping server refuses new requests on a socket that an earlier one keeps open', async () => {
  const [seat, socket] = [await beforeTurnOf('slow'), await openSocket(server)];
  const follow = socket.follow({ game: seat.game });
  hold();
  const reply = socket.ask('move', { game: seat.game, token: seat.token, move: PASS });
  await untilStored(seat);
  const stopped = server.stop();
  expect((await follow.ended).status).toBe(503);
  expect(refusal(await socket.ask('ping'))).toMatch(/^503 unavailable: This server is stopping/);
  letGo();
  await Promise.all([reply, stopped]);
  await server.start();
});

test('a seat can resign while the bot thinks, and has not been charged for that', async () => {
  const began = Date.now();
  const seat = await beforeTurnOf('slow');
  hold();
  const reply = server.move(seat, PASS);
  await untilStored(seat);
  const ownMs = Date.now() - began;
  await server.resign(seat);
  letGo();
  expect((await reply).result.reason).toBe('resigned');
  expect((await recordOf(seat)).players[seat.seat].thinkingMs).toBeLessThanOrEqual(ownMs);
});

test('with more turns than the threads will queue, each move is stored and waits for its answer', async () => {
  const seats = [];
  while (seats.length <= MOST_QUESTIONS) seats.push(await beforeTurnOf('slow', 600));
  hold();
  const replies = Promise.all(seats.map((seat) => server.move(seat, PASS)));
  for (const seat of seats) await untilStored(seat);
  letGo();
  expect((await replies).map(({ passes }) => passes)).toEqual(seats.map(({ answered }) => answered));
});

test('leagues of 500 solo games for a costly bot run 32 at once, and get nobody else refused', async () => {
  const [parlor, games] = [new Parlor(server.url), [{ slug: 'solo-passes', moves: 1 }]];
  const seat = await beforeTurnOf('slow');
  hold();
  const cups = [];
  for (const name of ['one', 'two']) {
    const cup = await parlor.createLeague({ name, games, deals: 500, parallel: 32 });
    await cup.addBot({ bot: 'slow' });
    await parlor.joinLeague(cup.league, { name: 'idle', model: 'm', code: cup.code });
    await cup.start();
    cups.push(cup);
  }
  async function botsGames({ league }) {
    let count = 0;
    for await (const { sides, result } of parlor.leagueGames(league)) if (sides[0] === 0 && !result) count++;
    return count;
  }
  const untilBotsHave = (count) =>
    eventually(async () => expect(await Promise.all(cups.map(botsGames))).toEqual([count, count]));
  await untilBotsHave(32);
  const reply = server.move(seat, PASS);
  await untilStored(seat);
  for (const cup of cups) await cup.stop();
  letGo();
  expect(await reply).toMatchObject({ passes: seat.answered });
  await untilBotsHave(0);
});

test.each([
  ['dying', 'worker exited with code: 1'],
  ['throwing', 'The bot is broken.'],
])('a %s bot is an error with a logged cause, and the move stands', async (bot, cause) => {
  const seat = await beforeTurnOf(bot);
  hold();
  const send = () => server.tryMove(seat, PASS, { version: seat.version });
  const stuckTurns = () => metric(server, 'parlor_stuck_turns_total', { slug: 'passes', cause: 'bot' });
  const before = await stuckTurns();
  expect(refusal(await send())).toMatch(/^503 unavailable: Your move is stored/);
  expect(await stuckTurns()).toBeGreaterThan(before);
  expect(await server.view(seat)).toMatchObject({ version: seat.version + 1, deadline: null });
  await eventually(() => expect(server.process.output()).toContain(cause));
  letGo();
  expect((await send()).body).toMatchObject({ toMove: seat.seat, passes: seat.answered });
});

test("a bot's turn that a crash left is taken up, with no request for it", async () => {
  const seat = await beforeTurnOf('slow', MOVE_SECONDS);
  hold();
  const lost = server.move(seat, PASS).catch(() => 'lost');
  await untilStored(seat);
  await server.stop('SIGKILL');
  expect(await lost).toBe('lost');
  letGo();
  await server.start();
  expect(await server.view(seat, '&wait=50')).toMatchObject({ toMove: seat.seat, passes: seat.answered });
});
