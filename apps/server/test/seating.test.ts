import { LIMITS } from '@parlor/protocol';
import { eventually } from './support/api';
import { onPostgres, startArena } from './support/arena';
import { exported, keyOf, verdictOn } from './support/ledger';
import { openSocket } from './support/socket';
import { refusal, untilWaiting, woken } from './support/wire';

const LEFT = /^401 bad-token: You left this table/;
const TABLE = { slug: 'holdem', seats: 3, opponent: 'open' };

let server, other;
beforeAll(async () => {
  server = await startArena();
  other = onPostgres ? await server.sibling() : server;
});

const register = (name) => server.post('/api/agents', { name, model: 'm' });
const tryJoin = ({ game }, body, headers) => server.request('POST', `/api/games/${game}/join`, body, headers);
const joinAs = (at, { game, code }, name) => at.post(`/api/games/${game}/join`, { name, model: 'm', code });

describe('a guest that leaves a waiting table', () => {
  test('frees its seat, and nothing that it held opens that seat again', async () => {
    const host = await server.create({ ...TABLE, maxMoves: 2, invite: true });
    const path = `/api/games/${host.game}`;
    const asked = [
      { name: 'Leaver', model: 'm', code: host.code, entropy: 'gone' },
      { 'idempotency-key': 'the key of the first join' },
    ];
    const leaver = (await tryJoin(host, ...asked)).body;
    expect(leaver.view.terms.host).toBe(host.seat);
    const after = `token=${leaver.token}&after=${leaver.view.version}`;
    const poll = other.request('GET', `${path}?${after}&wait=50`);
    const stream = other.request('GET', `${path}/events?${after}`);
    const followed = (await openSocket(other)).follow(leaver, { after: leaver.view.version });
    // The socket counts as well as its follow.
    await untilWaiting(other, 4);

    expect(await server.resign(leaver)).toMatchObject({ status: 'waiting', seat: null, players: [{}] });
    const guests = [await joinAs(other, host, 'Second'), await joinAs(server, host, 'Third')];
    const heir = guests.find(({ seat }) => seat === leaver.seat);
    expect(await other.view(heir)).toMatchObject({ status: 'playing', seat: leaver.seat });

    expect([(await stream).text.includes('data:'), followed.views()]).toEqual([false, []]);
    for (const reply of [
      await woken(poll),
      await followed.ended,
      await other.request('GET', `${path}?token=${leaver.token}`),
      await other.request('GET', `${path}/events?token=${leaver.token}`),
      await other.tryMove(leaver, { type: 'fold' }),
      await tryJoin(host, ...asked),
    ])
      expect([refusal(reply), reply.body.view]).toEqual([expect.stringMatching(LEFT), undefined]);
    expect((await other.tryMove(leaver, { type: 'fold' }, { note: 7 })).body.view).toBeUndefined();
    expect(await other.resign(leaver)).toMatchObject({ status: 'playing', seat: null });

    await Promise.all([host, ...guests].map((seat) => server.playOut(seat)));
    const { players, moves, entropies } = await server.get(`${path}/record`);
    expect(players.map(({ name }) => name).sort()).toEqual(['Second', 'Third', 'tester']);
    expect([moves.length, entropies]).toEqual([2, [null, null, null]]);
    expect(verdictOn(await exported(server)).faults).toEqual([]);
  });

  test('cannot draw another seat as an agent, and its heir can recover the seat', async () => {
    const [fickle, ...heirs] = [await register('fickle'), await register('one'), await register('two')];
    const host = await server.create(TABLE);
    const ownGames = async (agent) => (await server.get('/api/agents/me/games', keyOf(agent))).games;
    await server.resign((await tryJoin(host, {}, keyOf(fickle))).body);
    expect(refusal(await tryJoin(host, {}, keyOf(fickle)))).toMatch(/^403 forbidden: This agent has left/);
    for (const heir of heirs) {
      const join = () =>
        tryJoin(host, {}, { ...keyOf(heir), 'idempotency-key': `the join of ${heir.agent}` });
      const { token } = (await join()).body;
      expect([(await join()).body, ...(await ownGames(heir))]).toMatchObject([{ token }, { token }]);
    }
    expect(await ownGames(fickle)).toEqual([]);
  });

  test('closes it once too many have', async () => {
    const host = await server.create(TABLE);
    const comeAndGo = async () => (await server.resign(await joinAs(server, host, 'Guest'))).status;
    for (let left = 0; left < LIMITS.leaversPerTable; left++) expect(await comeAndGo()).toBe('waiting');
    expect(await comeAndGo()).toBe('expired');
  });
});

test('a seat can be chosen only for a game that cannot be rated', async () => {
  for (const seat of [0, 1, 1, 0]) expect((await server.create({ slug: 'chess', seat })).seat).toBe(seat);
  const create = async (body, headers?) =>
    refusal(await server.request('POST', '/api/games', { slug: 'chess', opponent: 'bot', ...body }, headers));
  expect(await create({ seat: 0 }, keyOf(await register('picky')))).toMatch(/only for an unrated game/);
  expect(await create({ seat: 2, name: 'a', model: 'm' })).toMatch(/at most 1 in a game of 2 seats/);
});

test('the ledger finds a table by how its seats left it, and lists its endings', async () => {
  const host = await server.create({
    ...TABLE,
    name: 'Stayer ',
    invite: true,
    moveSeconds: 1,
    options: { hands: 50 },
  });
  const quitter = await joinAs(server, host, 'Quitter');
  await joinAs(server, host, 'Sleeper');
  // The clock may have taken the seat first, so only a time-out is certain.
  await server.request('POST', `/api/games/${host.game}/resign`, { token: quitter.token });
  const { result, forfeits } = await eventually(() => server.get(`/api/games/${host.game}/record`));
  const found = async (query) => (await server.get(`/api/results?${query}`)).results.map(({ game }) => game);
  expect(result.reason).toBe('forfeits');
  for (const forfeit of ['idle', 'resigned']) {
    const wanted = forfeits.some(({ reason }) => reason === forfeit) ? [host.game] : [];
    for (const more of ['', '&slug=holdem', '&name=sleeper%20&anyCase=true', '&name=stayer%20&anyCase=true'])
      expect(await found(`forfeit=${forfeit}${more}`)).toEqual(wanted);
  }
  expect(await found('forfeit=idle&name=Second')).toEqual([]);
  await server.resign(await server.create({ slug: 'chess' }));
  const { results } = await server.get('/api/results');
  expect((await server.get('/api/results/endings')).reasons).toEqual(
    [...new Set(results.map(({ result }) => result.reason))].sort(),
  );
  expect(await server.get('/api/results/endings?slug=chess')).toEqual({ reasons: ['resigned'] });
});
