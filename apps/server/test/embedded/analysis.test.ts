import { Digest } from '@parlor/protocol';
import { digestOf, digestOnce, expectWholeAnalysis, shortMatch } from '../support/analysis';
import { asBot } from '../support/api';
import { startArena } from '../support/arena';

let arena;
beforeAll(async () => {
  arena = await startArena();
});

test('the first digest answers before the analysis, and later ones hold all of it', async () => {
  const game = await shortMatch(arena, 4);
  const [first] = await Promise.all([digestOf(arena, game), digestOf(arena, game)]);
  expect(Digest.parse(first).analysis).toMatchObject({ status: 'pending', moves: 4 });
  expect(first.players[0].critique).not.toBe('');
  await expectWholeAnalysis(arena, game);
});

test('a match with no moves is whole at once, and a game with no judge gets no analysis', async () => {
  const empty = await digestOf(arena, await shortMatch(arena, 0));
  expect(empty.analysis).toEqual({ status: 'ready', moves: 0, curve: [] });

  const seat = await arena.create({ slug: 'werewolf', seats: 5 });
  await arena.playOut(seat);
  const { analysis, players } = await digestOnce(arena, seat.game, 'none');
  expect([analysis.curve, players[0].costliest]).toEqual([[], []]);
});

test('the search bot plays a whole game on the pool', async () => {
  const seat = await arena.create({ bot: 'search' });
  const { status, players } = await arena.playOut(seat, asBot('careful'));
  expect(status).toBe('over');
  expect(players[1 - seat.seat].bot).toBe('search@1');
  const { moves } = await arena.get(`/api/games/${seat.game}/record`);
  expect(moves.some((move) => move.seat !== seat.seat)).toBe(true);
});
