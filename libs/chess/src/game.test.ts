import { createHash } from 'node:crypto';
import { checkGame, explainFailure } from '@parlor/game-kit';
import { game, INITIAL, WITH_OPENING } from '../test/positions';
import { careful } from './careful';
import { OPENINGS, statesAlong } from './openings';

test('passes the conformance suite', () => {
  const { failure, counts } = checkGame(
    { ...game, bots: [careful], judge: undefined },
    { playouts: 3, maxMoves: 1000 },
  );
  expect(failure && explainFailure(failure)).toBeNull();
  expect(counts.finished).toBe(3);
});

test('starts from the usual position unless asked for an opening', () => {
  expect(game.start('a', { seats: 2, options: { opening: false } })).toEqual(INITIAL);
  const openings = ['a', 'b', 'c'].map((seed) => game.start(seed, WITH_OPENING).opening);
  expect(new Set(openings).size).toBe(3);
});

test('each opening is four legal moves a side, to a position of its own', () => {
  const ends = OPENINGS.map(([, line]) => statesAlong(line.split(' ')).at(-1));
  expect(ends.map(({ moves }) => moves.join(' '))).toEqual(OPENINGS.map(([, line]) => line));
  expect(new Set(ends.map(({ moves }) => moves.length))).toEqual(new Set([8]));
  expect(new Set(ends.map(({ fen }) => fen)).size).toBe(OPENINGS.length);
});

// Old matches replay from their seeds, so a change here needs a new rules version.
test('a seed gives the opening that it always has', () => {
  const starts = Array.from({ length: 200 }, (_, n) => game.start(`golden-${n}`, WITH_OPENING).moves);
  expect(createHash('sha256').update(starts.join()).digest('hex')).toMatchSnapshot();
});
