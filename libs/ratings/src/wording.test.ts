import { unsettledText } from './wording';

test('a league that ran out of games short of its margin or gate is not called complete', () => {
  expect(unsettledText({ ending: 'complete', margin: 100 }, { repeats: 10 })).toMatch(
    /short of its margin.*repeat/,
  );
  expect(unsettledText({ ending: 'complete' }, { gate: { outcome: 'undecided' } })).toMatch(
    'short of its gate',
  );
  expect(unsettledText({ ending: 'complete', margin: null }, { gate: null })).toBeNull();
  expect(unsettledText({ ending: 'settled', margin: 100 }, {})).toBeNull();
});
