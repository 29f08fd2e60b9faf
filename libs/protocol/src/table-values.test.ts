import fc from 'fast-check';
import { guardCell, unguarded, withPoints } from './table-values';

test('a guarded cell reads back as it was, and an ordinary name has no guard', () => {
  const text = fc.array(fc.constantFrom(..."'=-4.1e ", 'NA', 'x')).map((parts) => parts.join(''));
  fc.assert(
    fc.property(text, (name) => unguarded(guardCell(name)) === name),
    { seed: 1, numRuns: 2000 },
  );
  expect(['4.10', 'None', 'gpt-4.1', "'tis"].map(guardCell)).toEqual(["'4.10", "'None", 'gpt-4.1', "'tis"]);
});

test('only payoffs, scores and costs get a point', () => {
  const value = { payoffs: [1, -2, 0.5, 1e21], cost: 0, seat: 1, note: '{"cost":1}', scores: [], payoff: 3 };
  expect(withPoints(JSON.stringify(value))).toBe(
    '{"payoffs":[1.0,-2.0,0.5,1e+21],"cost":0.0,"seat":1,"note":"{\\"cost\\":1}","scores":[],"payoff":3.0}',
  );
});
