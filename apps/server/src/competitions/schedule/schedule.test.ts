import { blocksOf, lineupOf } from './blocks';
import { legsOf, newMeetings } from './meetings';
import { meetingsOf } from './plan';

const upTo = (count) => [...Array(count).keys()];
const event = (seats, kind = 'points') => ({
  seats,
  measure: { kind },
  terms: { slug: 'g', seats },
  deals: 3,
});
const planOf = (seats, players) => ({
  events: [event(seats)],
  meetings: newMeetings(event(seats), upTo(players), 'round-robin', []).map((sides) => ({
    event: 0,
    sides,
    deals: 3,
  })),
  parallel: 1,
});

test('two seats make a round robin or a gauntlet, and a newcomer adds only its own meetings', () => {
  const three = newMeetings(event(2), upTo(3), 'round-robin', []);
  expect(three.map(String)).toEqual(['0,1', '0,2', '1,2']);
  expect(newMeetings(event(2), upTo(4), 'round-robin', three).map(String)).toEqual(['0,3', '1,3', '2,3']);
  expect(newMeetings(event(2), upTo(4), 'gauntlet', []).map(String)).toEqual(['0,1', '0,2', '0,3']);
  expect(newMeetings(event(1, 'solo'), upTo(3), 'gauntlet', [[1]])).toEqual([[0], [2]]);
});

describe.each([3, 6, 7, 10])('a table of %i', (seats) => {
  test.each([2, 3, 6, 7, 12, 32])(
    'lets each two of %i players meet, and gives each every seat alike',
    (players) => {
      const plan = planOf(seats, players);
      const apart = upTo(players).flatMap((one) =>
        upTo(one).filter(
          (other) => !plan.meetings.some(({ sides }) => sides.includes(one) && sides.includes(other)),
        ),
      );
      expect(apart).toEqual([]);
      if (players <= seats) expect(plan.meetings).toHaveLength(1);
      const block = blocksOf(plan, plan.meetings, []).at(-1);
      const lineups = upTo(legsOf(seats, block.sides.length)).map((leg) => lineupOf(block, leg));
      const times = upTo(seats).flatMap((seat) =>
        block.sides.map((side) => lineups.filter((lineup) => lineup[seat] === side).length),
      );
      expect([new Set(times).size, times[0] > 0]).toEqual([1, true]);
    },
  );
});

test('a later round keeps the numbers of earlier blocks, and only the next deals are laid out', () => {
  const met = (other, deals) => ({ event: 0, sides: [0, other], deals });
  const meetings = meetingsOf({
    rounds: [{ meetings: [met(1, 1)] }, { meetings: [met(2, 2), met(1, 500)] }],
  });
  const ids = (begun) => blocksOf({ events: [event(2)], parallel: 1 }, meetings, begun).map(({ id }) => id);
  expect([ids([]), ids([0, 1001])]).toEqual([
    [0, 1000],
    [0, 1000, 1, 1001, 2],
  ]);
});
