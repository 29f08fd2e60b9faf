import { chess } from '@parlor/chess';
import { deriveSeed, sceneError } from '@parlor/game-kit';
import { werewolf } from '@parlor/werewolf';

import { onPostgres, startArena } from './support/arena';
import { keyOf } from './support/ledger';
import { FAIR_SHARE, firstLegal, joinAs, seatTable, viewsOf } from './support/tables';
import { follow, refusal } from './support/wire';

let server, servers;
beforeAll(async () => {
  server = await startArena({ PARLOR_GAMES: FAIR_SHARE });
  servers = [server, onPostgres ? await server.sibling() : server];
});

const WHO = { name: 'tester', model: 'm' };
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

describe('whole games', () => {
  test('chess is won in SAN, and a move sent again in either spelling is made once', async () => {
    const seats = await seatTable(servers, { slug: 'chess' });
    const first = await server.move(seats[0], { type: 'move', san: 'f3', version: 2 });
    for (const spelling of [{ san: 'f3' }, { uci: 'f2f3' }]) {
      expect(await servers[1].move(seats[0], { type: 'move', ...spelling, version: 2 })).toMatchObject({
        version: 3,
        fen: first.fen,
      });
    }
    const other = await server.tryMove(seats[0], { type: 'move', san: 'e4', version: 2 });
    expect(refusal(other)).toMatch(/^409 stale-version/);
    await server.move(seats[1], { type: 'move', san: 'e5' });
    await server.move(seats[0], { type: 'move', san: 'g4' });
    const { result } = await server.move(seats[1], { type: 'move', san: 'Qh4#' });
    expect(result).toMatchObject({ winner: 1, reason: 'checkmate' });
  });

  test("hold'em is played by three agents and three bots, for chips that add up", async () => {
    const seats = await seatTable(servers, { slug: 'holdem', seats: 6, bots: 3, options: { hands: 3 } });
    const ends = await Promise.all(seats.map((seat, n) => servers[n % 2].playOut(seat)));
    expect(ends.map(({ status }) => status)).toEqual(['over', 'over', 'over']);
    const [{ terms, players, result }] = ends;
    expect(terms).toMatchObject({ seats: 6, options: { hands: 3 } });
    expect(players.filter(({ bot }) => bot)).toHaveLength(3);
    expect([result.payoffs.length, sum(result.payoffs)]).toEqual([6, 0]);
  });

  test('Werewolf is played by one agent among nine bots', async () => {
    const seat = await server.create({ slug: 'werewolf', seats: 10 });
    const { result } = await server.playOut(seat);
    expect(new Set(result.teams)).toEqual(new Set(['village', 'werewolves']));
  });

  test('a cooperative plug-in is played with a bot in its sealed steps', async () => {
    const seats = await seatTable(servers, { slug: 'fair-share', seats: 3, bots: 1 });
    const ends = await Promise.all(seats.map((seat) => server.playOut(seat, firstLegal)));
    expect(ends[0].result.teams).toEqual(['all', 'all', 'all']);
  });

  test.each([
    ['holdem', '&seats=4&options={"hands":2}', 4],
    ['werewolf', '&seats=5', 5],
    ['fair-share', '&seats=3', 3],
  ])('%s is played in the stateless loop', async (slug, query, seats) => {
    let reply = await server.get(`/api/games/${slug}/init?seed=7${query}`);
    while (!reply.gameOver) {
      const action = reply.legalActions[0];
      reply = await server.post(`/api/games/${slug}/action`, { stateToken: reply.stateToken, action });
    }
    expect(reply.result.payoffs).toHaveLength(seats);
    if (slug === 'werewolf') expect(reply.score).toBe(reply.result.payoffs[0]);
  });
});

describe('taking seats', () => {
  test('of many joiners nine get a seat and a token each, and all their entropy makes the deal', async () => {
    const host = await server.create({ slug: 'werewolf', seats: 10, opponent: 'open' });
    const { games } = await server.get('/api/games?status=waiting&slug=werewolf');
    expect(games).toMatchObject([{ game: host.game, seats: 10 }]);
    const replies = await Promise.all(
      Array.from({ length: 14 }, (_, n) =>
        joinAs(servers[n % 2], host, `guest ${n}`, { entropy: `guest ${n}` }),
      ),
    );
    expect(replies.filter(({ body }) => body.error === 'game-full')).toHaveLength(5);
    const seats = [host, ...replies.map(({ body }) => body).filter(({ token }) => token)];
    expect(new Set(seats.map(({ token }) => token)).size).toBe(10);
    const views = await viewsOf(server, seats);
    const names = replies.flatMap(({ body }, n) => (body.token ? `guest ${n}` : []));
    expect(views.map(({ seat, players }) => players[seat].name)).toEqual(['tester', ...names]);

    for (const [place, seat] of seats.entries())
      if (views[place].role === 'werewolf') await server.resign(seat);
    const { secret } = await server.get(`/api/games/${host.game}/record`);
    const entropy = JSON.stringify(views[0].players.map(({ name }) => (name === 'tester' ? null : name)));
    const { roles } = werewolf.deal(deriveSeed(secret, entropy), { seats: 10, options: {} });
    expect(views.map(({ role }) => role)).toEqual(seats.map(({ seat }) => roles[seat]));
  });

  test('a join that is sent twice at once takes one seat', async () => {
    const host = await server.create({ slug: 'werewolf', opponent: 'open' });
    const headers = { 'idempotency-key': 'one key for two requests' };
    const twins = await Promise.all(
      servers.map((each) => each.post(`/api/games/${host.game}/join`, WHO, headers)),
    );
    expect(twins[0].token).toBe(twins[1].token);
    expect((await server.view(host)).players).toHaveLength(2);
    expect(refusal(await server.tryMove(host, { type: 'night', seat: 1 }))).toMatch(/needs 5 more players/);

    expect(await server.resign(host)).toMatchObject({ status: 'expired', result: null });
    expect((await server.view(twins[0])).status).toBe('expired');
  });

  test('an agent gets back a seat of any number, a page at a time', async () => {
    const agent = await server.post('/api/agents', { name: 'forgetful', model: 'm' });
    const host = await server.create({ slug: 'werewolf', seats: 5, opponent: 'open' });
    const join = () => server.post(`/api/games/${host.game}/join`, {}, keyOf(agent));
    const tokens = [await join(), await join(), await join(), await join()].map(({ token }) => token);
    const found = [];
    for (let next = ''; next !== null;) {
      const page = await server.get(`/api/agents/me/games?limit=1&cursor=${next}`, keyOf(agent));
      found.push(...page.games.map(({ token }) => token));
      next = page.next;
    }
    expect(found).toEqual(tokens.sort());
  });

  test('the queue fills tables with those who ask for the same one', async () => {
    const queue = (n, more) =>
      servers[n % 2].post('/api/queue', {
        name: `agent ${n}`,
        model: 'm',
        slug: 'holdem',
        botAfter: 3600,
        ...more,
      });
    const apart = await queue(0, { seats: 3, options: { hands: 1 }, wait: 0 });
    const replies = await Promise.all([1, 2, 3, 4, 5, 6].map((n) => queue(n, { seats: 3 })));
    expect(new Set(replies.map(({ game, seat }) => `${game} ${seat}`)).size).toBe(6);
    expect(new Set(replies.map(({ game }) => game)).size).toBe(2);
    expect(replies.map(({ seat, view }) => view.players[seat].name)).toEqual(
      [1, 2, 3, 4, 5, 6].map((n) => `agent ${n}`),
    );
    expect((await server.post('/api/queue', { ticket: apart.ticket, wait: 0 })).status).toBe('waiting');
  });

  test("when one's patience ends, bots fill its table, but not with those who would wait for long", async () => {
    const queue = (name, more) =>
      server.post('/api/queue', { name, model: 'm', slug: 'werewolf', wait: 0, ...more });
    await queue('patient', { botAfter: 3600 });
    await queue('usual', {});
    const { view } = await queue('hasty', { botAfter: 0 });
    const agents = view.players.filter(({ bot }) => !bot).map(({ name }) => name);
    expect([agents.sort(), view.players.length]).toEqual([['hasty', 'usual'], 7]);
  });
});

describe('forfeits', () => {
  test("a table plays on without a seat that resigns, and bots finish it when they're alone", async () => {
    const [leaver, stayer] = await seatTable(servers, {
      slug: 'holdem',
      seats: 4,
      bots: 2,
      options: { hands: 30 },
    });
    const left = await server.resign(leaver);
    expect([left.status, left.players[leaver.seat].forfeit]).toEqual(['playing', 'resigned']);
    expect((await server.resign(leaver)).log.filter((line) => line.includes('resigned'))).toHaveLength(1);
    expect(refusal(await server.tryMove(leaver, { type: 'call' }))).toMatch(
      /^409 not-your-turn: You have forfeited/,
    );
    await server.resign(stayer);
    const { result } = await server.view(stayer, '&wait=50');
    expect(result.payoffs[leaver.seat]).toBeLessThanOrEqual(0);
    expect(sum(result.payoffs)).toBe(0);
  });

  test('in a sealed step only the seats that have not moved run out of time, and those all at once', async () => {
    const seats = await seatTable(servers, { slug: 'werewolf', seats: 10, invite: true, moveSeconds: 3 });
    const views = await viewsOf(server, seats);
    const idle = seats.filter(({ seat }) => views[seat].role === 'villager').slice(0, 2);
    const prompt = seats.filter((seat) => !idle.includes(seat));
    await Promise.all(prompt.map((seat) => server.move(seat, firstLegal(views[seat.seat]))));
    const { players, phase } = await server.get(
      `/api/games/${seats[0].game}?after=${views[0].version}&wait=50`,
    );
    expect(players.filter(({ forfeit }) => forfeit)).toMatchObject(
      idle.map(({ seat }) => ({ seat, forfeit: 'idle' })),
    );
    expect(phase).toBe('talk');
  });
});

describe('bad input', () => {
  test.each([
    [{ slug: 'werewolf', seats: 11 }, 'Werewolf takes 5 to 10 seats, not 11.'],
    [{ slug: 'werewolf', seats: 0 }, 'Werewolf takes 5 to 10 seats, not 0.'],
    [{ seats: 3 }, 'Decoherence takes 2 seats, not 3.'],
    [{ slug: 'holdem', options: { hands: 0 } }, '"minimum":1'],
    [{ slug: 'holdem', options: { blinds: 5 } }, 'It takes `hands`.'],
    [{ slug: 'holdem', options: [] }, '`options` must be an object'],
  ])('creating, queueing or starting with %j is refused', async (asked, message) => {
    const { slug = 'decoherence', seats, options } = asked;
    const query = seats === undefined ? `options=${JSON.stringify(options)}` : `seats=${seats}`;
    for (const reply of [
      await server.request('POST', '/api/games', { ...WHO, opponent: 'bot', ...asked }),
      await server.request('POST', '/api/queue', { ...WHO, ...asked }),
      await server.request('GET', `/api/games/${slug}/init?${query}`),
    ]) {
      expect([reply.status, reply.body.message]).toEqual([400, expect.stringContaining(message)]);
    }
  });

  test.each([
    [{ opponent: 'open', bots: 7 }, /may be at most 6 in a game of 7 seats/],
    [{ opponent: 'bot', bots: 2 }, /fills every other seat/],
  ])('%j is refused', async (asked, message) => {
    expect(
      refusal(await server.request('POST', '/api/games', { ...WHO, slug: 'werewolf', ...asked })),
    ).toMatch(message);
  });

  async function expectRefused(seat, move, message) {
    const before = await server.view(seat);
    expect(refusal(await server.tryMove(seat, move))).toMatch(message);
    expect({ ...(await server.view(seat)), deadline: null }).toEqual({ ...before, deadline: null });
  }

  test('a raise below the least is refused, and any amount above it is taken', async () => {
    const [seat] = await seatTable(servers, { slug: 'holdem' });
    await expectRefused(seat, { type: 'raise', to: 199 }, /^422 illegal-move: .*200/);
    expect((await server.move(seat, { type: 'raise', to: 777 })).log.at(-1)).toContain('777');
  });

  test("overlong speech, a vote for the dead and a dead seat's resignation are refused", async () => {
    const seats = await seatTable(servers, { slug: 'werewolf', seats: 10 });
    const views = await viewsOf(server, seats);
    const dead = seats[views.find(({ role }) => role === 'villager').seat];
    const choice = ({ role, legal }) =>
      legal.find(({ seat }) => (seat === dead.seat) === (role === 'werewolf'));
    await Promise.all(seats.map((seat) => server.move(seat, choice(views[seat.seat]))));
    expect(refusal(await server.request('POST', `/api/games/${dead.game}/resign`, dead))).toMatch(
      /nothing to forfeit/,
    );

    let view = await server.view(dead);
    await expectRefused(
      seats[view.toMove],
      { type: 'say', text: 'x'.repeat(1001) },
      /^422 .*up to 1000 characters/,
    );
    while (view.phase === 'talk') view = await server.move(seats[view.toMove], { type: 'say', text: 'Hm.' });
    const voter = seats.find((seat) => seat !== dead);
    await expectRefused(voter, { type: 'vote', seat: dead.seat }, /^422 illegal-move: .*dead/);
  });
});

test('the index gives seat ranges and options, with Decoherence first', async () => {
  const { games } = await server.get('/api/games');
  expect(games.map(({ slug }) => slug)).toEqual([
    'decoherence',
    'waggleporch',
    'chess',
    'holdem',
    'werewolf',
    'fair-share',
  ]);
  expect(games[3]).toMatchObject({
    seats: 2,
    seatRange: { min: 2, max: 6 },
    options: { hands: { default: 10 } },
    openMoves: true,
  });
  expect(games[2]).toMatchObject({ draws: true, notation: chess.notation.extension });
});

test("a scene is sent only on request, and holds no move that the view doesn't", async () => {
  const [white] = await seatTable(servers, { slug: 'chess' });
  const movesIn = ({ terms }) => terms.scene.shapes.filter(({ move }) => move).length;
  expect((await server.view(white)).terms).not.toHaveProperty('scene');
  const drawn = await server.view(white, '&scene=true');
  expect([sceneError(drawn.terms.scene), movesIn(drawn) >= 20]).toEqual([null, true]);

  const stream = await follow(server, `/api/games/${white.game}/events?scene=true`);
  await stream.reach(2);
  stream.close();
  expect(movesIn(stream.events()[0].data)).toBe(0);
  const moved = await server.post(`/api/games/${white.game}/moves?scene=true`, {
    token: white.token,
    move: drawn.legal[0],
  });
  expect(movesIn(moved)).toBe(0);
  expect((await server.view(await server.create(), '&scene=true')).terms).not.toHaveProperty('scene');
});
