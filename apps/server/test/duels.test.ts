import { asBot, eventually } from './support/api';
import { startArena } from './support/arena';

let server;
beforeAll(async () => {
  server = await startArena();
});

const challenge = (more = {}, headers = {}) =>
  server.post('/api/duels', { name: 'A', model: 'm', opponent: 'bot', ...more }, headers);
const accept = ({ duel, code }, name = 'B') =>
  server.post(`/api/duels/${duel}/join`, { name, model: 'm', code });
const look = ({ duel, token }, query = '') => server.get(`/api/duels/${duel}?token=${token}${query}`);
const tryRecord = ({ game }) => server.request('GET', `/api/games/${game}/record`);
const resign = (seat) => server.resign(seat);

/** Hands each of a side's games to `play`, until the duel is over. */
async function fight(side, play) {
  const started = new Map();
  let view = await look(side);
  while (view.status !== 'over') {
    for (const seat of view.seats) if (!started.has(seat.game)) started.set(seat.game, play(seat));
    view = await look(side, `&after=${view.version}&wait=50`);
  }
  await Promise.all(started.values());
  return view;
}

test('two agents play each deal from both seats, and the games stay off the ratings', async () => {
  const a = await challenge({ opponent: 'open', pairs: 3, parallel: 2, sharedDeals: true });
  expect(a.view).toMatchObject({ status: 'waiting', games: [], difference: null });
  const wrong = await server.request('POST', `/api/duels/${a.duel}/join`, {
    name: 'C',
    model: 'm',
    code: 'guess',
  });
  expect(wrong.status).toBe(403);
  const b = await accept(a);
  await expect(accept(a, 'C')).rejects.toThrow('game-full');
  expect(b.view.games.map(({ pair, firstSide }) => [pair, firstSide])).toEqual([
    [0, 0],
    [1, 0],
  ]);

  const [view] = await Promise.all([
    fight(a, (seat) => server.playOut(seat)),
    fight(b, (seat) => server.playOut(seat, asBot('random'))),
  ]);
  expect(view).toMatchObject({ ending: 'pairs', played: 3, seats: [], sprt: null });
  const records = await Promise.all(view.games.map(async (game) => (await tryRecord(game)).body));
  expect(records.map(({ players }) => players[0].name).join('')).toBe('ABABAB');
  expect(records.map(({ seed }) => records.findIndex((other) => other.seed === seed))).toEqual([
    0, 0, 2, 2, 4, 4,
  ]);
  expect(records.every(({ rated, duel }) => !rated && duel === a.duel)).toBe(true);
  const wins = records.filter(({ players, result }) => players[result.winner].name === 'A').length;
  expect(view.counts.reduce((sum, pairs, halves) => sum + (pairs * halves) / 2, 0)).toBe(wins);
  expect((await server.get('/api/duels')).duels).toMatchObject([
    { duel: a.duel, players: [{ name: 'A' }, { name: 'B' }] },
  ]);
});

test('the league routes answer for a duel, and either side can stop it there', async () => {
  const a = await challenge({ opponent: 'open', pairs: 3, parallel: 1 });
  const root = `/api/leagues/${a.duel}`;
  const b = await server.post(`${root}/join`, { name: 'A', model: 'm', code: a.code });
  expect(b.view).toMatchObject({
    kind: 'duel',
    name: 'A v A (2)',
    side: 1,
    progress: { matches: 6, running: 1 },
  });
  await expect(server.post(`${root}/join`, { name: 'C', model: 'm', code: a.code })).rejects.toThrow(
    'game-full',
  );
  await expect(server.post(`${root}/start`, { token: a.token })).rejects.toThrow('organiser');
  await resign(b.view.seats[0]);
  await look(a);
  await resign((await server.post(`${root}/stop`, { token: b.token })).seats[0]);
  const { version, games } = await look(a);
  expect(await server.get(root)).toMatchObject({ version, status: 'over', ending: 'stopped' });
  expect((await server.get(`${root}/games`)).games).toHaveLength(games.length);
  expect((await server.get(`${root}/standings`)).conduct).toMatchObject([
    { forfeits: {} },
    { forfeits: { resigned: 2 } },
  ]);
  expect((await server.get('/api/leagues')).leagues).toEqual([]);
});

test('a deal is sealed until both its games end, and a spectator gets no token', async () => {
  const a = await challenge({ pairs: 1 });
  const [first] = a.view.seats;
  await resign(first);
  expect((await tryRecord(first)).body.error).toBe('sealed');
  const { seats, games } = await server.get(`/api/duels/${a.duel}`);
  expect([seats, games.length]).toEqual([[], 2]);

  await resign((await look(a)).seats[0]);
  await eventually(async () => expect((await tryRecord(first)).status).toBe(200));
});

test('a sequential test stops early, and later pairs do not count', async () => {
  const view = await fight(await challenge({ sprt: true }), resign);
  expect(view).toMatchObject({
    ending: 'sprt',
    pairs: 200,
    played: 14,
    counts: [14, 0, 0, 0, 0],
    sprt: { verdict: 'H0' },
  });
  expect(view.difference.high).toBeLessThan(0);
  for (const game of view.games) expect((await tryRecord(game)).status).toBe(200);
});

test('a seed gives the same deals again, and no seed gives new ones', async () => {
  const dealOf = async (more) =>
    (await server.view((await challenge({ pairs: 1, ...more })).view.seats[0])).commitment;
  expect(await dealOf({ seed: 7 })).toBe(await dealOf({ seed: '7' }));
  expect(
    new Set([await dealOf({ seed: 7 }), await dealOf({ seed: 8 }), await dealOf(), await dealOf()]).size,
  ).toBe(4);
});

test('a stopped duel starts nothing, and ends with its running games', async () => {
  const a = await challenge({ parallel: 1 });
  expect(await server.post(`/api/duels/${a.duel}/stop`, { token: a.token })).toMatchObject({
    status: 'playing',
    ending: 'stopped',
  });
  await resign(a.view.seats[0]);
  expect(await look(a)).toMatchObject({ status: 'over', played: 0, games: [{ score: 0 }] });
  expect((await tryRecord(a.view.seats[0])).status).toBe(200);
});

test('a side that has gone forfeits one game, not all, and the duel goes on when it is back', async () => {
  const a = await challenge({ pairs: 5, parallel: 1, moveSeconds: 1 });
  const spectate = () => server.get(`/api/duels/${a.duel}`);
  await eventually(async () => expect((await spectate()).games[0].reason).toBe('idle'));
  expect((await spectate()).games).toHaveLength(1);
  expect((await look(a)).games).toHaveLength(2);
});

test('a solo game is played by each side on the same seeds, and scored after its moves', async () => {
  const a = await challenge({ slug: 'waggleporch', maxMoves: 8, pairs: 2 });
  const view = await fight(a, resign);
  const own = view.games.filter(({ firstSide }) => firstSide === 0);
  const bots = view.games.filter(({ firstSide }) => firstSide === 1);
  const lead = own.reduce((sum, { payoffs }, pair) => sum + payoffs[0] - bots[pair].payoffs[0], 0) / 2;
  expect(view).toMatchObject({ played: 2, counts: [2, 0, 0, 0, 0], score: { mean: lead, unit: 'score' } });
  expect((await tryRecord(bots[0])).body).toMatchObject({
    result: { reason: 'move-limit' },
    moves: { length: 8 },
  });
});

test('a voided game takes its pair out of the count', async () => {
  const a = await challenge({ pairs: 2 });
  const { games } = await fight(a, resign);
  await server.admin('POST', `/api/admin/results/${games[0].game}/void`, { reason: 'test' });
  expect(await look(a)).toMatchObject({ ending: 'pairs', played: 1, games: [{ voided: true }, {}, {}, {}] });
});

test('games that only repeat each other are one observation', async () => {
  const view = await fight(
    await challenge({ slug: 'chess', options: { opening: false }, bot: 'random', pairs: 8 }),
    async (seat) => {
      // Black's game then has the bot's first move in it, and so differs from deal to deal.
      await resign(seat);
    },
  );
  expect(view.repeats).toBe(0);
  const a = await challenge({ slug: 'chess', options: { opening: false }, opponent: 'open', pairs: 8 });
  await accept(a);
  expect(await fight(a, resign)).toMatchObject({
    played: 8,
    repeats: 14,
    difference: { high: expect.any(Number) },
  });
  expect((await look(a)).difference.high).toBeGreaterThan(0);
  expect(view.difference.high).toBeLessThan(0);
});

test.each([
  [{ pairs: 501 }, '`pairs`'],
  [{ slug: 'waggleporch' }, 'solo'],
  [{ sprt: { elo0: 10, elo1: 0 } }, 'elo0'],
  [{ sprt: { gamma: 1 } }, 'gamma'],
  [{ seed: {} }, '`seed`'],
])('%j is refused', async (more, cause) => {
  await expect(challenge(more)).rejects.toThrow(new RegExp(`400.*${cause}`));
});

test('a duel counts once against the limit, and goes on after both the server and the agent crash', async () => {
  const { key } = await server.post('/api/agents', { name: 'Crasher', model: 'm' });
  const headers = { 'x-agent-key': key, 'idempotency-key': 'a-key-for-this-duel' };
  const body = { name: 'Crasher', pairs: 3 };
  await server.restart({ PARLOR_GAMES_PER_HOUR: '1' });
  const a = await challenge(body, headers);
  await expect(challenge()).rejects.toThrow('rate-limited');
  await resign(a.view.seats[0]);
  await server.restart({}, 'SIGKILL');

  expect((await challenge(body, headers)).token).toBe(a.token);
  const [side] = (await server.get('/api/agents/me/games', headers)).duels;
  expect(await fight(side, resign)).toMatchObject({ duel: a.duel, played: 3, ending: 'pairs' });
});
