import { checkGame, explainFailure, Random, randomBot } from '@parlor/game-kit';
import { botMatch, game } from '../test/positions';
import { careful } from './careful';

const luckIn = (played) => game.luck(played, new Random('luck', 'test'), [null, null]);

test('between two careful players, luck tells who won', () => {
  for (let deal = 0; deal < 8; deal++) {
    const played = botMatch(`careful ${deal}`, [careful, careful]);
    const luck = luckIn(played);
    expect(luck[played.result.winner]).toBeGreaterThan(0.15);
    expect(luck[0] + luck[1]).toBe(0);
  }
});

test('a player that throws its games away is not called unlucky', () => {
  const played = Array.from({ length: 20 }, (_, deal) => botMatch(`random ${deal}`, [randomBot, careful]));
  expect(played.filter(({ result }) => result.winner === 0).length).toBeLessThan(5);
  const total = played.reduce((sum, match) => sum + luckIn(match)[0], 0);
  expect(Math.abs(total / played.length)).toBeLessThan(0.15);
});

test('luck conforms, in matches that are cut short too', () => {
  const { failure } = checkGame({ ...game, bots: [careful], judge: undefined }, { playouts: 1 });
  expect(failure && explainFailure(failure)).toBeNull();
});
