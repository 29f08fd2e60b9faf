import { dealCosts } from './costs';

const plan = { events: [{ terms: { slug: 'go', seats: 2 } }, { terms: { slug: 'table', seats: 5 } }] };
const BOTS = new Set([2]);
const costsOf = (seats) =>
  [
    { event: 0, sides: [0, 1] },
    { event: 0, sides: [1, 2] },
    { event: 1, sides: [0, 1] },
  ].map(dealCosts(plan, seats, BOTS));

test('a deal costs what its players have reported for its seats, and a little where they report nothing', () => {
  const seats = [3, 1, 0].map((cost, side) => ({ slug: 'go', side, cost }));
  expect(costsOf(seats)).toEqual([4.08, 1.08, 0.4].map((cost) => expect.closeTo(cost)));
});

test("where nobody pays, a deal costs its agents' seats", () => {
  expect(costsOf([])).toEqual([4, 2.4, 20].map((cost) => expect.closeTo(cost)));
});
