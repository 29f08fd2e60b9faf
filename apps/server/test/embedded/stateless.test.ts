import { GameIndex, StatelessRefusal, StatelessStart, StatelessStep } from '@parlor/protocol';
import { asBot } from '../support/api';
import { startArena } from '../support/arena';
import { NEXT_DAY, SOLO } from '../support/moves';
import { refusal } from '../support/wire';

let server;
beforeAll(async () => {
  server = await startArena();
});

const init = (slug, seed = '7') => server.get(`/api/games/${slug}/init?seed=${seed}`);
const act = (slug, body) => server.request('POST', `/api/games/${slug}/action`, body);

describe.each(['decoherence', 'waggleporch'])('%s', (slug) => {
  test('is played to its end from the index alone, and nothing is stored', async () => {
    const { games } = GameIndex.parse(await server.get('/api/games'));
    const { initUrl, actionUrl } = games.find((game) => game.slug === slug);
    const choose = asBot('careful');
    let reply = StatelessStart.parse(await (await fetch(`${initUrl}?seed=3`)).json());
    while (!reply.gameOver) {
      expect(JSON.stringify(reply.legalActions)).not.toMatch(/"hint"|"version"/);
      const action = choose({ ...reply.observation, slug, seat: 0, legal: reply.legalActions });
      const body = JSON.stringify({ stateToken: reply.stateToken, action });
      reply = StatelessStep.strict().parse(await (await fetch(actionUrl, { method: 'POST', body })).json());
    }
    expect(reply).toMatchObject({ legalActions: [], result: { reason: expect.any(String) } });
    expect((await act(slug, { stateToken: reply.stateToken, action: NEXT_DAY })).body.ok).toBe(false);
    expect((await server.get('/api/results')).results).toEqual([]);
    expect((await server.get('/api/games?status=playing')).games).toEqual([]);
  });

  test('repeats with its seed, and can be rewound, under either name of the token', async () => {
    const [start, again] = [await init(slug), await init(slug)];
    expect(again.observation).toEqual(start.observation);
    expect(start.state).toBe(start.stateToken);
    const action = start.legalActions[0];
    const { body } = await act(slug, { stateToken: start.stateToken, action });
    expect(body.observation).not.toEqual(start.observation);
    expect((await act(slug, { state: `${start.state}\n`, action })).body.observation).toEqual(
      body.observation,
    );
  });

  test.each([[undefined], [null], ['end'], [[]], [{}], [{ type: 'fly' }]])(
    'answers the action %j with 200 and the legal ones',
    async (action) => {
      const { stateToken, legalActions } = await init(slug);
      const { status, body } = await act(slug, { stateToken, action });
      expect([status, StatelessRefusal.parse(body).legalActions]).toEqual([200, legalActions]);
    },
  );
});

test('with no seed, each game is a new one', async () => {
  const hands = await Promise.all(
    [1, 2, 3, 4].map(async () => `${(await init('decoherence', '')).observation.hand}`),
  );
  expect(new Set(hands).size).toBeGreaterThan(1);
});

test('a token that is damaged, cut short, missing or of another game is a 400', async () => {
  const { stateToken } = await init(SOLO.slug);
  const changedAt = (at) =>
    stateToken.slice(0, at) + (stateToken[at] === 'A' ? 'B' : 'A') + stateToken.slice(at + 1);
  const damaged = [0, 5, 40, stateToken.length - 1].map(changedAt);
  for (const token of [
    ...damaged,
    stateToken.slice(0, -4),
    `${stateToken}!`,
    'AQ',
    '',
    (await init('decoherence')).state,
  ]) {
    expect(refusal(await act(SOLO.slug, { stateToken: token, action: NEXT_DAY }))).toMatch(
      /^400 bad-request: `stateToken` is damaged/,
    );
  }
  expect(refusal(await act(SOLO.slug, { state: { day: 9 }, action: NEXT_DAY }))).toMatch(/^400 .*is missing/);
});

test('a token shows neither its seed nor its cards: two for one state share nothing', async () => {
  const [one, other] = [await init('decoherence'), await init('decoherence')].map(({ state }) =>
    Buffer.from(state, 'base64url'),
  );
  expect(one.filter((byte, at) => byte === other[at]).length).toBeLessThan(one.length / 8);
});

test("an endless game's token does not grow with play", async () => {
  let reply = await init(SOLO.slug);
  const lengths = [];
  for (let actions = 0; actions < 150; actions++) {
    reply = (await act(SOLO.slug, { stateToken: reply.stateToken, action: NEXT_DAY })).body;
    lengths.push(reply.stateToken.length);
  }
  // The household is whole by the third day.
  expect(Math.max(...lengths)).toBeLessThan(lengths[5] * 1.15);
});

test('a new secret ends old tokens of both kinds', async () => {
  const [{ stateToken }, seat] = [await init(SOLO.slug), await server.create(SOLO)];
  await server.restart({ PARLOR_SECRET: 'another-secret-altogether' });
  expect(refusal(await act(SOLO.slug, { stateToken, action: NEXT_DAY }))).toMatch(
    /^400 .*another game or server/,
  );
  expect(refusal(await server.tryMove(seat, NEXT_DAY))).toMatch(/^401 bad-token/);
});

describe('what init takes holds for the whole game', () => {
  const start = (query) => server.get(`/api/games/chess/init?seed=7&${query}`);
  const next = async ({ stateToken }, action) => (await act('chess', { stateToken, action })).body;

  test('seat', async () => {
    const black = await start('seat=1');
    expect(black).toMatchObject({ seat: 1, observation: { color: 'black', moves: [expect.any(String)] } });
    const { observation } = await next(black, black.legalActions[0]);
    expect([observation.color, observation.moves.length]).toEqual(['black', 3]);
  });

  test('bot', async () => {
    const movesAgainst = async (query) => {
      let reply = await start(query);
      for (let moves = 0; moves < 4; moves++) reply = await next(reply, reply.legalActions[0]);
      return reply.observation.moves;
    };
    expect(await movesAgainst('bot=careful')).toEqual(await movesAgainst(''));
    expect(await movesAgainst('bot=random')).not.toEqual(await movesAgainst(''));
  });

  test('assist', async () => {
    const hinted = await start('assist=hints');
    const later = await next(hinted, hinted.legalActions[0]);
    const refused = await next(later, {});
    for (const { legalActions } of [hinted, later, refused]) expect(legalActions[0].hint).toMatch(/\w/);
    // This game refuses a field that is not its own.
    const { stateToken, legalActions } = await server.get('/api/games/waggleporch/init?assist=hints');
    expect((await act('waggleporch', { stateToken, action: legalActions[0] })).body.ok).toBe(true);
    const bare = await next(await start('assist=none'), { type: 'move', uci: 'e2e4' });
    expect(bare).toMatchObject({ ok: true, legalActions: [], gameOver: false });
  });

  test.each([
    ['seat=2', /from 0 to 1, not 2/],
    ['bot=clever', /one of careful/],
    ['assist=all', /assist/],
  ])('%s is refused', async (query, message) => {
    const { status, body } = await server.request('GET', `/api/games/chess/init?${query}`);
    expect([status, body.message]).toEqual([400, expect.stringMatching(message)]);
  });
});
