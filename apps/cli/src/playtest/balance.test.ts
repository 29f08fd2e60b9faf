import { botsOf } from '@parlor/game-kit';
import { nim, tricks } from '../../../../libs/game-kit/test/toy-games';
import { measure, median, pairingsOf } from './balance';
import { balanceTable } from './report';

const taker = (name, take) => ({ name, version: 1, choose: ({ legal }) => legal[take - 1] ?? legal.at(-1) });
const [one, three] = [taker('one', 1), taker('three', 3)];
const run = (game, pairing, games) => measure(game, pairing, { games, seed: 's' }, () => undefined);

async function dealsOf(pairing, games) {
  const seeds = new Set();
  const start = (seed) => (seeds.add(seed), tricks.start(seed));
  return { games: (await run({ ...tricks, start }, pairing, games)).games, seeds: [...seeds] };
}

test('every two bots meet once, and each meets itself', () => {
  const names = pairingsOf(tricks).map((pairing) => pairing.map(({ name }) => name).join());
  expect(names).toEqual(['high,high', 'high,random', 'random,random']);
});

test('two bots play each deal from both seats, and a bot plays itself once on each', async () => {
  const [high, random] = botsOf(tricks);
  expect(await dealsOf([high, random], 3)).toEqual({ games: 4, seeds: ['s-0', 's-1'] });
  expect(await dealsOf([high, high], 3)).toEqual({ games: 3, seeds: ['s-0', 's-1', 's-2'] });
});

test('wins follow the bot from seat to seat', async () => {
  // Of three sticks, `three` takes all that are left: at once, or after `one` has moved.
  const row = await run(nim(3), [one, three], 4);
  expect(row).toMatchObject({
    wins: [0, 4],
    firstSeatWins: 2,
    draws: 0,
    medianMoves: 1.5,
    medianTurns: null,
  });
  expect(
    balanceTable([row])
      .split('\n')
      .map((line) => line.split(/ {2,}/).slice(0, 5)),
  ).toEqual([
    ['bots', 'games', 'wins', 'first seat wins', 'median moves'],
    ['one v three', '4', '0% v 100%', '50%', '1.5'],
  ]);
});

test('at a table either bot may be the lone one, and wins and payoffs follow it round the seats', async () => {
  // The seat that took most is paid 6, and the game ends once each of three has moved.
  const grab = {
    ...nim(3),
    facts: { ...nim(3).facts, seats: 3, payoffs: { unit: 'sticks' } },
    bots: [one],
    start: () => [],
    toMove: (taken) => (taken.length < 3 ? taken.length : null),
    legal: () => [{ take: 1 }, { take: 2 }, { take: 3 }],
    observe: () => ({}),
    apply: (taken, _seat, { take }) => ({ ok: true, state: [...taken, take], events: [] }),
    result: (taken) =>
      taken.length < 3
        ? null
        : { winner: null, reason: 'end', payoffs: taken.map((it) => (it === 3 ? 6 : 0)) },
  };
  expect(pairingsOf(grab)).toHaveLength(4);
  expect(await run(grab, [three, one], 4)).toMatchObject({
    games: 6,
    wins: [6, 0],
    firstSeatWins: 2,
    draws: 0,
    payoff: { value: 6 },
  });
  expect(await run(grab, [one, three], 3)).toMatchObject({ wins: [0, 0], draws: 3, payoff: { value: 0 } });
});

test('a game that does not end is cut off, and is no draw', async () => {
  expect(await run(nim(20_000), [one, one], 1)).toMatchObject({
    endings: { unfinished: 1 },
    draws: 0,
    wins: null,
  });
});

test("a bot's illegal move names the seed", async () => {
  const cheat = { name: 'cheat', version: 1, choose: () => ({ take: 9 }) };
  await expect(run(nim(5), [one, cheat], 2)).rejects.toThrow('(one v cheat, seed s-0, move 2)');
});

test('a rare event is not rounded to never', async () => {
  const row = { ...(await run(nim(3), [one, three], 2)), games: 1000, wins: [999, 1] };
  expect(balanceTable([row])).toContain('>99% v <1%');
});

test('medians are of numbers, not of their digits', () => {
  expect([median([10, 9, 100]), median([4, 1, 2, 30])]).toEqual([10, 3]);
});
