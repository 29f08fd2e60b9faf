import { nim, tricks } from '../../test/toy-games';
import { checkGame } from '..';

const judge = {
  name: 'J',
  version: '1',
  depth: 'looks once',
  unit: 'sticks',
  serious: 2,
  kinds: { greed: 'took too many' },
  value: () => ({ loss: 0 }),
};
const judgedBy = (changes, game = nim(9)) => ({
  ...game,
  winChances: undefined,
  judge: { ...judge, ...changes },
});
const giving = (valuation) => judgedBy({ value: () => valuation });
const styled = (trait, value = 1) => ({
  ...tricks,
  facts: {
    ...tricks.facts,
    deeds: { points: 'Points.', turns: 'Turns.' },
    style: { keen: { label: 'keen', deed: 'points', ...trait } },
  },
  deeds: () => [
    { id: 'points', value },
    { id: 'turns', value: 4 },
  ],
});
const failureOf = (game) => checkGame(game, { playouts: 3 }).failure;
let calls = 0;

test.each([
  [
    'a judge with hindsight',
    judgedBy({ hindsight: 2, value: (_, __, sequel) => ({ loss: sequel.length / 2, kind: undefined }) }),
  ],
  ['a judge that shows nothing', giving(null)],
  ['a trait that is a share', styled({ of: 'turns', fault: { words: 'never rests', above: 0.9 } })],
])('passes %s', (_, game) => {
  expect(failureOf(game)).toBeNull();
});

test.each([
  ['facts', { ...nim(9), judge: () => 1 }, /judge must be an object/],
  ['facts', { ...tricks, judge }, /winChances must be left out/],
  ['facts', judgedBy({ version: 1 }), /judge.version must be text/],
  ['facts', judgedBy({ serious: 0 }), /judge.serious/],
  ['facts', judgedBy({ kinds: { 'Too Many': 'x' } }), /An id in judge.kinds/],
  ['facts', judgedBy({ hindsight: 4 }, tricks), /hindsight must be left out of a game with secrets/],
  ['shape', giving(undefined), /judge.value returned undefined/],
  ['shape', judgedBy({ value: async () => null }), /judge.value returned Promise/],
  ['throws', judgedBy({ value: ({ state }) => state.sticks }), /judge.value/],
  ['determinism', judgedBy({ value: () => ({ loss: 1 / ++calls }) }), /judge.value/],
  ['judge', giving({ loss: -1 }), /a loss that is not/],
  ['judge', giving({ loss: 2 }), /no better move/],
  ['judge', giving({ loss: 0, kind: 'sloth' }), /not in judge.kinds/],
  ['judge', giving({ loss: 0, phase: 'early' }), /not in judge.phases/],
  ['judge', giving({ loss: 0, chance: 50 }), /from 0 to 1/],
  ['judge', giving({ loss: 0, comment: 'x'.repeat(301) }), /comment/],
  ['judge', giving({ loss: 2, better: { take: 9 } }), /cannot be played/],
  ['judge', judgedBy({ value: (_, played) => ({ loss: 2, better: played }) }), /is the played one/],
  ['facts', styled({ of: 'hands' }), /facts.style.keen.of must be an id in facts.deeds/],
  ['facts', styled({ fault: { words: 'never rests' } }), /as above or as below/],
  ['review', styled({}, 'many'), /not a number/],
  ['review', styled({ of: 'turns' }, 5), /comes to 5 of 4/],
])('the %s check catches case %#', (check, game, message) => {
  expect(failureOf(game)).toMatchObject({ check, message: expect.stringMatching(message) });
});
