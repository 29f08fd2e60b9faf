import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { asFormerly, emptyTotals } from '@parlor/runner';
import { tempFolder } from '../../../server/test/support/arena';
import { asEntered } from '../competition/as-entered';
import { readLeagueFile } from '../competition/file';
import { lineupOf } from '../competition/lineup';
import { identityOf } from '../competition/roster';
import { estimateOf } from './estimate';

const price = { input: 0, output: 1000 };
const model = (name, more = {}) => ({
  name,
  player: 'model:m',
  baseUrl: 'http://127.0.0.1:1',
  price,
  ...more,
});
const PAIR = [model('a', { expectedTokens: 1000 }), model('b', { expectedTokens: 1000 })];

function lineupFor(file) {
  const path = join(tempFolder(), 'league.json');
  writeFileSync(path, JSON.stringify({ games: ['decoherence'], deals: 4, players: PAIR, ...file }));
  return lineupOf(readLeagueFile(path));
}

const estimate = async (file, earlier?) => estimateOf(await lineupFor(file), earlier);

/** Four deals between the first two players, at $3 a seat. */
function earlier(players, view = {}) {
  const usage = {
    inputTokens: 0,
    cachedTokens: 0,
    cacheWriteTokens: 0,
    outputTokens: 3000,
    reasoningTokens: 0,
  };
  const seats = Array(8).fill({ slug: 'decoherence', usage });
  return {
    view: { players: [{}, {}], games: [{}], ending: 'complete', ...view },
    matches: Array(8).fill({ slug: 'decoherence', sides: [1, 0], result: {} }),
    players: players.map((_, side) => ({ totals: emptyTotals(), ...(side < 2 && { side, seats }) })),
    spent: 48,
  };
}

test('a request costs its given tokens, or those of its reasoning setting, and plans save requests', async () => {
  const asked = { plans: false, playForced: false };
  const { players } = await estimate({
    players: [
      model('given', { ...asked, expectedTokens: 1000 }),
      model('plans', { expectedTokens: 1000 }),
      model('high', { ...asked, reasoning: 'high' }),
      model('limited', { ...asked, reasoning: 'high', params: { max_tokens: 1000 } }),
    ],
  });
  const [given, plans, high, limited] = players;
  expect(given.requests).toBe(given.moves);
  expect(given.cost).toBeCloseTo(given.moves, -0.5);
  expect(plans.cost).toBeLessThan(0.6 * given.cost);
  expect([high.cost / given.cost, limited.cost / given.cost]).toEqual([expect.closeTo(4), expect.closeTo(1)]);
  expect(high.high / high.low).toBeGreaterThan(given.high / given.low);
});

test('a solo game is as long as its moves, though its random bot leaves at once', async () => {
  const { players } = await estimate({ games: [{ slug: 'waggleporch', moves: 30 }] });
  expect(players[0].moves).toBe(4 * 30);
});

test('a gate may play on to the cap, whatever the margin', async () => {
  const lineup = await lineupFor({ schedule: 'adaptive', deals: 500 });
  const gated = (required) => estimateOf({ ...lineup, gate: { name: 'a', opponent: 'b', required } });
  expect(await gated(0)).toMatchObject({ matches: 1000, mostMatches: 1000 });
  expect(await gated(-50)).toMatchObject({ fewestMatches: 2, mostMatches: 1000 });
  expect((await gated(-50)).matches / (await gated(-100)).matches).toBeCloseTo(4);
});

test('only what is new is counted, at what its players have cost', async () => {
  expect(await estimate({}, earlier(PAIR))).toMatchObject({ matches: 0, cost: 0, high: 0, played: 8 });
  const more = await estimate({ deals: 6 }, earlier(PAIR));
  expect(more).toMatchObject({ matches: 4, cost: expect.closeTo(4 * 2 * 3) });
  expect(more.high / more.low).toBeLessThan(1.5);
  const players = [...PAIR, { name: 'dice', player: 'bot:random' }];
  expect(await estimate({ players }, earlier(players))).toMatchObject({
    matches: 16,
    cost: expect.closeTo(48),
  });
});

test('with a margin, deals are a cap, and a smaller budget buys less precision', async () => {
  const adaptive = { schedule: 'adaptive', deals: undefined };
  const free = await estimate(adaptive);
  expect(free.fewestMatches).toBeLessThan(free.matches);
  expect(free.mostMatches).toBeLessThan(1000);
  expect(await estimate({ ...adaptive, deals: 2 })).toMatchObject({ mostMatches: 4 });
  const precisionAt = async (budget) => (await estimate({ ...adaptive, budget })).precision;
  expect(await precisionAt(free.cost * 1.01)).toBe(100);
  expect(await precisionAt(free.cost / 4)).toBeGreaterThan(150);
});

test('a settled league plays on only to place a newcomer', async () => {
  const [adaptive, settled] = [
    { schedule: 'adaptive', deals: undefined },
    { ending: 'settled', margin: 100 },
  ];
  expect(await estimate(adaptive, earlier(PAIR, settled))).toMatchObject({ mostMatches: 0 });
  const players = [...PAIR, model('c')];
  const [a, , c] = (await estimate({ ...adaptive, players }, earlier(players, settled))).players;
  expect(c.moves / a.moves).toBeCloseTo(2, 1);
});

test('the models of a league that release 0.1 began are asked as they were, and so is a newcomer', async () => {
  const lineup = await lineupFor({});
  const plansAfter = (player) =>
    asEntered(lineup, { saved: { players: [{ name: 'a', identity: identityOf(player) }] } }).players.map(
      ({ plans, playForced }) => plans || playForced,
    );
  expect(plansAfter(asFormerly(lineup.players[0]))).toEqual([false, false]);
  expect(plansAfter(lineup.players[0])).toEqual([true, true]);
});
