import { join } from 'node:path';
import { holdem } from '@parlor/holdem';
import { luckOf } from '@parlor/ledger';
import { measureOf, verdictOf } from '@parlor/ratings';
import { startArena, tempFolder } from '../../server/test/support/arena';
import { jsonOf, parlorIn, program } from './support/contest';

const STAKES = join(__dirname, 'support/stakes-game.mjs');
let server;
const duel = (...args) => parlorIn(tempFolder(), ['duel', ...args, '--url', server.url]);
const mean = (values) => values.reduce((total, value) => total + value) / values.length;

beforeAll(async () => {
  server = await startArena({ PARLOR_GAMES: STAKES });
});

test('poker is scored in chips, with and without luck, from the side of a bot that is named first', async () => {
  const flags = '--slug holdem --option hands=2 --pairs 3 --public-seed a --luck --require-lead 1e6 --json';
  const { code, stdout, stderr } = await duel('bot:random', `run:${program('first')}`, ...flags.split(' '));
  expect([code, stderr]).toEqual([1, expect.stringContaining('FAILED: random is not shown to have a lead')]);
  const { games, score, luckAdjusted, gate } = JSON.parse(stdout);
  const records = await Promise.all(games.map(({ game }) => server.get(`/api/games/${game}/record`)));
  const seats = records.map(({ players }) => players.findIndex(({ bot }) => bot));
  const chips = records.map(({ result }, place) => result.payoffs[seats[place]]);
  expect(games.map(({ payoffs }) => payoffs[0])).toEqual(chips);
  expect(score).toMatchObject({ mean: expect.closeTo(mean(chips)), unit: 'chips' });
  const blocks = [0, 1, 2].map((deal) => ({
    ...{ slug: 'holdem', deal },
    matches: records
      .filter((_, place) => games[place].pair === deal)
      .map((record) => ({
        ...record,
        players: record.players.map(({ bot }) => (bot ? 'a' : 'b')),
        luck: luckOf(holdem, record),
      })),
  }));
  const [own] = verdictOf(
    { games: [measureOf(holdem.facts)], blocks, players: ['a', 'b'] },
    { watched: false },
  ).leads;
  expect(luckAdjusted).toMatchObject({
    mean: expect.closeTo(own.luckAdjusted.mean),
    low: expect.closeTo(own.luckAdjusted.low),
    unit: 'chips',
  });
  expect(gate).toEqual({ required: 1e6, low: luckAdjusted.low, unit: 'chips', passed: false });
});

test('solo players are compared on their scores after the same number of moves', async () => {
  const flags = '--slug waggleporch --max-moves 8 --pairs 3 --public-seed a --json'.split(' ');
  const { games, players, score, luckAdjusted } = jsonOf(
    await duel(`run:${program('first')}`, 'bot:random', ...flags),
  );
  const scores = (player) => games.flatMap(({ payoffs }) => payoffs[player] ?? []);
  expect([scores(0).length, scores(1).length, luckAdjusted]).toEqual([3, 3, null]);
  expect(score).toMatchObject({ mean: expect.closeTo(mean(scores(0)) - mean(scores(1))), unit: 'score' });
  expect(players.map(({ wins, draws, losses }) => wins + draws + losses)).toEqual([3, 3]);
});

test('a game whose scores add up to 0 is measured in them', async () => {
  const { score, games } = jsonOf(
    await duel('bot:timid', 'bot:keen', '--game', STAKES, ...'--pairs 1 --json'.split(' ')),
  );
  expect(score).toMatchObject({ mean: -2, unit: 'score' });
  expect(games.map(({ payoffs }) => payoffs[0]).sort()).toEqual([-1, -3]);
});

test('a game of two is a draw after --max-moves', async () => {
  const { games } = jsonOf(
    await duel('bot:random', 'bot:random', ...'--max-moves 3 --pairs 1 --json'.split(' ')),
  );
  expect(games).toMatchObject(Array(2).fill({ score: 0.5, reason: 'move-limit' }));
});

test.each([
  ['--slug waggleporch', /Give --max-moves/],
  ['--elo0 60', /elo0 \(60\) must be less than elo1 \(50\)/],
])('%s is misuse', async (flags, message) => {
  expect(await duel('bot', 'bot', ...flags.split(' '))).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(message),
  });
});
