import { Random, seatsUpTo } from '@parlor/game-kit';
import { blocksOf } from './blocks';
import { newMeetings } from './meetings';
import { blocksToAdvance } from './next-blocks';
import { isFinished } from './progress';

const NOBODY = { held: new Set(), bots: new Set() };
const game = (slug, seats, length) => ({
  terms: { slug, seats },
  measure: { kind: seats > 1 ? 'points' : 'solo' },
  length,
});
const FIVE = [game('a', 2, 1), game('long', 2, 50), game('b', 2, 3), game('table', 7, 4), game('solo', 1, 2)];

/** Plays a league on a simulated clock, and yields it whenever a match is about to end. */
function* simulate(events, { count, deals, parallel = 4, players = NOBODY }) {
  const meetings = events.flatMap(({ terms: { seats }, measure }, event) =>
    newMeetings({ seats, measure }, seatsUpTo(count), 'round-robin', []).map((sides) => ({
      event,
      sides,
      deals,
    })),
  );
  const [plan, begun, random] = [{ events, parallel }, new Map(), new Random('seed', 'lengths')];
  for (let now = 0; ;) {
    const blocks = blocksOf(plan, meetings, [...begun.keys()]).map((block) => ({
      ...block,
      matches: begun.get(block.id) ?? [],
    }));
    for (const block of blocksToAdvance({ plan, meetings, blocks, players })) {
      const end = now + (block.event.length * (50 + random.below(100))) / 100;
      begun.set(block.id, (block.matches = [...block.matches, { result: null, start: now, end }]));
    }
    const [next] = [...begun.values()]
      .flat()
      .filter(({ result }) => !result)
      .sort((a, b) => a.end - b.end);
    yield { now: next?.end ?? now, blocks, meetings };
    if (!next) return;
    [now, next.result] = [next.end, {}];
  }
}

const spentOn = (blocks, now) =>
  blocks
    .flatMap(({ matches }) => matches)
    .reduce((sum, { start, end }) => sum + Math.min(now, end) - start, 0);

test.each([
  [2, 20, FIVE.slice(0, 2)],
  [2, 20, FIVE],
  [3, 10, FIVE],
  [6, 5, FIVE],
])(
  '%i players on %i deals can be stopped at any moment, though one game is 50 times as long',
  (count, deals, events) => {
    const moments = [];
    for (const { now, blocks, meetings } of simulate(events, { count, deals })) {
      const counted = blocks.filter(isFinished);
      const shares = events.map(
        (event, place) =>
          counted.filter((block) => block.event === event).length /
          (deals * meetings.filter((meeting) => meeting.event === place).length),
      );
      const spent = spentOn(blocks, now);
      moments.push({
        shares,
        gap: Math.max(...shares) - Math.min(...shares),
        spent,
        wasted: spent - spentOn(counted, now),
      });
    }
    const last = moments.at(-1);
    expect(last.shares).toEqual(events.map(() => 1));
    expect(Math.max(...moments.map(({ gap }) => gap))).toBeLessThan(2.01 / deals);
    expect(Math.max(...moments.map(({ wasted }) => wasted))).toBeLessThan(0.15 * last.spent);
  },
);

test('a single game takes all the places at once', () => {
  const [{ blocks }] = simulate([FIVE[0]], { count: 2, deals: 20, parallel: 8 });
  expect(blocks.filter(({ matches }) => matches.length > 0)).toHaveLength(8);
});

test('a player that is held takes up no place of the others, and holds back no game', () => {
  const players = { ...NOBODY, held: new Set([0]) };
  const { blocks } = [...simulate(FIVE, { count: 3, deals: 4, parallel: 1, players })].at(-1);
  const played = blocks.filter(({ matches }) => matches.length > 0);
  expect([played.length, played.some(({ sides }) => sides.includes(0))]).toEqual([4 * (3 + 2), false]);
});
