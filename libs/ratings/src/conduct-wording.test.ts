import fc from 'fast-check';
import { costsOf, noticesOf } from './conduct-wording';

const millionths = (text) => Math.round(1e6 * Number(text.replace(/[$,]/g, '')));
const sum = (amounts) => amounts.reduce((all, amount) => all + amount, 0);

test('costs add up as they are written, across and down, to what was spent', () => {
  const amount = fc.integer({ min: 0, max: 5_000_000 }).map((it) => it / 1_234_567);
  fc.assert(
    fc.property(fc.array(fc.tuple(amount, amount), { maxLength: 12 }), amount, (paid, untraced) => {
      const spent = sum(paid.flat()) + untraced + 0.001;
      const { rows, sum: total } = costsOf({
        conduct: paid.map(([cost], side) => ({ name: `p${side}`, matches: 3, cost })),
        players: paid.map((both) => ({ totals: { cost: sum(both) } })),
        spent,
      });
      for (const row of [...rows, total])
        expect(millionths(row.finished) + millionths(row.other)).toBe(millionths(row.total));
      for (const column of ['finished', 'other', 'total'])
        expect(sum(rows.map((row) => millionths(row[column])))).toBe(millionths(total[column]));
      expect(Math.abs(millionths(total.total) - 1e6 * spent)).toBeLessThanOrEqual(5000);
    }),
    { seed: 1 },
  );
});

test("an entrant's own spending is added to the organiser's, and nothing spent has no table", () => {
  const conduct = [
    { name: 'mine', matches: 4, cost: 0.32 },
    { name: 'entrant', matches: 2, cost: 1 },
    { name: 'bot', matches: 6, cost: null },
  ];
  const players = [0.46, 1, 0].map((cost) => ({ totals: { cost } }));
  expect(costsOf({ conduct, players, spent: 0.46 })).toMatchObject({
    rows: [
      { name: 'mine', games: 4, each: '$0.080', finished: '$0.32', other: '$0.14', total: '$0.46' },
      { name: 'entrant', total: '$1.00' },
    ],
    sum: { total: '$1.46' },
  });
  expect(costsOf({ conduct: conduct.slice(2), spent: 0 })).toBeNull();
});

test.each([
  [{ part: 'endpoint' }, {}, /^The endpoint of ann failed\. ann lost no game/],
  [{ part: 'program' }, {}, /^The program of ann stopped/],
  [{ part: 'endpoint', status: 503 }, { idle: 1 }, /HTTP 503.* Its losses on time may be for that/],
])('a fault of %j, with the forfeits %j', (fault, forfeits, wanted) => {
  const league = { players: [{ side: 0, name: 'ann', fault }], progress: {}, ending: null };
  expect(noticesOf(league, [{ forfeits }])).toEqual([expect.stringMatching(wanted)]);
});
