// What the arena sends of a game with secret roles and speech.
import { REDACTED } from '@parlor/protocol';
import { eventually } from './support/api';
import { onPostgres, startArena } from './support/arena';
import { exported, verdictOn } from './support/ledger';
import { openSocket } from './support/socket';
import { firstLegal, moveAll, seatTable, viewsOf } from './support/tables';

const WORDS = 'Something vile';
let server, other;

beforeAll(async () => {
  server = await startArena({ PARLOR_GAMES: require.resolve('./support/password-game.cjs') });
  other = onPostgres ? await server.sibling() : server;
});

const redact = (game, speaker) =>
  server.admin('POST', '/api/admin/redactions', { reason: 'abuse', game, speaker });

/** Everyone says `WORDS`, until `isDone` holds for the spectator's view. */
async function playUntil(seats, isDone) {
  while (!isDone(await server.get(`/api/games/${seats[0].game}`))) {
    for (const seat of seats) {
      const view = await server.view(seat);
      if (view.toMove !== seat.seat) continue;
      const text = `${WORDS} of seat ${seat.seat}`;
      await server.move(seat, view.phase === 'talk' ? { type: 'say', text } : firstLegal(view));
    }
  }
}

test("the night's moves tell a villager and a spectator nothing, on any server", async () => {
  const seats = await seatTable(server, { slug: 'werewolf' });
  const views = await viewsOf(server, seats);
  const [villager, sleeper] = seats.filter(({ seat }) => views[seat].role === 'villager');
  const socket = await openSocket(other);
  const follows = [socket.follow(villager), socket.follow({ game: villager.game })];
  const seen = () => Promise.all([other.view(villager), other.get(`/api/games/${villager.game}`)]);
  const before = await seen();
  expect(before.map(({ table }) => table.filter(({ role }) => role).length)).toEqual([1, 0]);
  await Promise.all(follows.map((follow) => follow.reach(before[0].version)));

  await moveAll(
    server,
    seats.filter((seat) => seat !== villager && seat !== sleeper),
  );
  // The deadline is left out, since downtime on a busy machine moves it.
  expect(await seen()).toEqual(before.map((view) => ({ ...view, deadline: expect.any(String) })));

  await moveAll(server, [villager, sleeper]);
  const dawn = await other.get(`/api/games/${villager.game}`);
  await follows[1].reach(dawn.version);
  expect(follows[1].versions()).toEqual([before[1].version, dawn.version]);
});

test("a seat's speech is taken down while the game runs and after it, and the export verifies", async () => {
  const seats = await seatTable(server, { slug: 'werewolf', seats: 5 });
  const { game } = seats[0];
  await playUntil(seats, ({ speeches }) => speeches.length >= 2);
  const [first, second] = (await other.get(`/api/games/${game}`)).speeches.map(({ speaker }) => speaker);
  const published = async (...paths) =>
    (await Promise.all(paths.map((path) => other.request('GET', path)))).map(({ text }) => text).join();

  expect((await redact(game, first)).body).toEqual({ games: 1, agents: 0 });
  const running = await published(`/api/games/${game}`);
  expect(running).not.toContain(`${WORDS} of seat ${first}`);
  expect(running).toContain(REDACTED);

  await playUntil(seats, ({ status }) => status === 'over');
  const head = await server.get('/api/results/head');
  const paths = ['', '/record', '/replay', '/digest'].map((part) => `/api/games/${game}${part}`);
  expect(await published(...paths)).toContain(`${WORDS} of seat ${second}`);
  expect((await redact(game, second)).body).toEqual({ games: 1, agents: 0 });
  await eventually(async () =>
    expect(await published(...paths, '/api/results/export')).not.toContain(`${WORDS} of seat ${second}`),
  );
  expect(verdictOn(await exported(other), head)).toMatchObject({ faults: [], replayed: 1, redactions: 1 });
});

test('words that the rules depend on are not taken down', async () => {
  const seat = await server.create({ slug: 'password' });
  for (const text of ['one', 'another']) await server.move(seat, { text });
  expect(await redact(seat.game, 0)).toMatchObject({
    status: 400,
    body: { message: expect.stringContaining('would not replay') },
  });
  expect((await server.get(`/api/games/${seat.game}/record`)).moves[0].move).toEqual({ text: 'one' });
});

test("speech that a plug-in's deeds quote leaves its boards too", async () => {
  const seat = await server.create({ slug: 'password', name: 'speaker' });
  for (const text of [WORDS, WORDS]) await server.move(seat, { text });
  const board = async () => (await server.request('GET', '/api/leaderboards/game-password:said')).text;
  await eventually(async () => expect(await board()).toContain(WORDS));
  expect((await redact(seat.game, 0)).status).toBe(200);
  await eventually(async () => expect(await board()).not.toContain(WORDS));
});
