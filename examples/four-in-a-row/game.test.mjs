import assert from 'node:assert/strict';
import { test } from 'node:test';
import { askBot, checkGame, explainFailure, play, Random, randomBot, selfPlay, step } from 'parlor/game-kit';
import game from './index.mjs';
import { minimax } from './minimax.mjs';

const drop = (col) => ({ type: 'drop', col });

/** The position after a string of columns, such as "334". */
const after = (columns) =>
  [...columns].reduce(
    (state, col) => step(game, state, { seat: state.mover, move: drop(Number(col)) }).after,
    game.start('any'),
  );

test('passes the conformance suite', () => {
  const { failure } = checkGame(game, { playouts: 100 });
  if (failure) assert.fail(explainFailure(failure));
});

test('has the known number of distinct positions after 1 to 8 moves', () => {
  let positions = [game.start('any')];
  for (const count of [7, 49, 238, 1120, 4263, 16422, 54859, 184275]) {
    const next = new Map();
    for (const before of positions) {
      for (const move of game.legal(before, before.mover)) {
        const { state } = game.apply(before, before.mover, move);
        next.set(state.board.join(''), state);
      }
    }
    assert.equal(next.size, count);
    positions = next.values();
  }
});

for (const [line, columns, winner] of [
  ['across', '0011332', 0],
  ['up', '01010121', 1],
  ['on a rising diagonal', '01122323363', 0],
  ['on a falling diagonal', '65544343303', 0],
]) {
  test(`four ${line} win`, () => {
    assert.equal(game.result(after(columns.slice(0, -1))), null);
    assert.deepEqual(game.result(after(columns)), { winner, reason: 'four-in-a-row' });
  });
}

test('a full board with no line is a draw', () => {
  const state = after('010101101010232323323232454545545454666666');
  assert.deepEqual(game.result(state), { winner: null, reason: 'draw' });
});

test('a full column is refused, with the open ones named', () => {
  const { reason } = play(game, after('333333'), 0, drop(3));
  assert.equal(reason, 'Column 3 is full. Choose from 0, 1, 2, 4, 5, 6.');
});

test('the drawing shows each disc, and lets the seat to move click each open column', () => {
  const state = after('333333');
  const shapesFor = (seat) => game.draw(game.observe(state, seat), seat, game.legal(state, seat)).shapes;
  const columnsFor = (seat) => shapesFor(seat).flatMap(({ move }) => move?.col ?? []);
  assert.deepEqual(columnsFor(0), [0, 1, 2, 4, 5, 6]);
  assert.deepEqual(columnsFor(1), []);
  assert.equal(
    shapesFor(1)
      .map(({ text }) => text)
      .join(''),
    'OXOXOX',
  );
});

test('hints tell a win, a block and a blunder apart', () => {
  const hint = (columns, col, seat) => game.hint(game.observe(after(columns), seat), drop(col), seat);
  assert.equal(hint('010101', 0, 0), 'Makes four in a row, and wins.');
  assert.equal(hint('01010', 0, 1), "Blocks your opponent's four.");
  assert.equal(hint('01010', 5, 1), 'Lets your opponent win in column 0.');
});

for (const [what, columns, good] of [
  ['takes a win', '010101', [0]],
  ['blocks a four', '01010', [0]],
  ['sets up two threats at once', '2233', [1, 4]],
  ['stops two threats in time', '223', [1, 4]],
]) {
  test(`minimax ${what}`, () => {
    const state = after(columns);
    assert.ok(good.includes(askBot(game, state, state.mover, minimax, new Random('any', 'bot')).col));
  });
}

test('minimax beats random play from either seat', () => {
  for (let match = 0; match < 20; match++) {
    const seat = match % 2;
    const steps = [...selfPlay(game, `match ${match}`, [randomBot, randomBot].with(seat, minimax))];
    assert.equal(game.result(steps.at(-1).after).winner, seat);
  }
});

test('the judge names a four that was missed or allowed', () => {
  const kindOf = (columns, col) => {
    const state = after(columns);
    const decision = {
      seat: state.mover,
      observation: game.observe(state, state.mover),
      legal: game.legal(state, state.mover),
    };
    return game.judge.value(decision, drop(col), []).kind;
  };
  assert.deepEqual(
    [kindOf('01010', 6), kindOf('01010', 0), kindOf('010106', 5)],
    ['allowed-four', undefined, 'missed-four'],
  );
});
