import { Random } from '@parlor/game-kit';
import { LeagueProfiles } from '@parlor/protocol';
import { leagueOf, reviewOf, simulate } from '../../test/profiling.cjs';
import { chosenMatches } from './chosen';
import { misunderstandingsOf } from './misunderstandings';
import { profilesOf } from './profiles';
import { talliesOf } from './tally';

const ratings = { profilesOf, talliesOf };
function drawing(seed) {
  // One draw of the keyed generator costs a hash, and these take millions.
  let state = 1 + new Random(seed, 'profiles').below(2 ** 30);
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}
const league = (terms) => leagueOf(ratings, drawing('league'), terms);

test('two copies are seldom said to differ, and intervals hold the truth', () => {
  const { differ, lossHeld, seriousHeld } = simulate(
    ratings,
    drawing('copies'),
    { slips: [0.1, 0.1], deals: 10 },
    200,
  );
  expect(differ).toBeLessThanOrEqual(0.05);
  expect(Math.min(lossHeld, seriousHeld)).toBeGreaterThan(0.9);
});

test('a player that slips three times as often is said to, with the figures of its profile', () => {
  const { profiles, comparisons } = LeagueProfiles.parse(
    profilesOf(league({ slips: [0.05, 0.15], deals: 40 })),
  );
  const [{ differences, summary }] = comparisons;
  expect(differences.map(({ figure }) => figure)).toEqual(expect.arrayContaining(['loss', 'kind:common']));
  const [better, worse] = profiles.map(({ meanLoss }) => Number(meanLoss.toPrecision(2)));
  expect(summary).toContain(`p1 lost ${worse} points a decision, against ${better} for p0.`);
  expect(profiles[1].faults[0]).toMatch(/^p1 made a common slip \d+ times/);
});

test("no loss is said to differ that lies within the other's interval, and few deals are said to be few", () => {
  const draw = drawing('few');
  const found = Array.from({ length: 60 }, () =>
    profilesOf(leagueOf(ratings, draw, { slips: [0.03, 0.4], deals: 4 })),
  );
  const named = found.filter(({ comparisons }) =>
    comparisons[0].differing.some((it) => it.endsWith(' loss')),
  );
  expect(named).not.toEqual([]);
  for (const {
    profiles: [{ loss: less }, { loss: more }],
  } of named)
    expect([(less.high ?? 0) < more.mean, more.low > less.mean]).toEqual([true, true]);
  expect(profilesOf(league({ slips: [0.1, 0.1], deals: 3 })).comparisons[0].summary).toContain(
    'With only 3 deals',
  );
});

test('deals that are played and not judged do not hide how few were judged', () => {
  const given = league({ slips: [0.1, 0.1], deals: 12 });
  const matches = given.matches.map((it, at) => ({
    ...it,
    moves: [20, 20],
    ...(at > 5 && { tallies: undefined }),
  }));
  expect(profilesOf({ ...given, matches }).comparisons[0].summary).toContain('With only 3 deals');
});

test('too few deals give no interval and no comparison', () => {
  const { profiles, comparisons } = profilesOf(league({ slips: [0.01, 0.5], deals: 2 }));
  expect(profiles[0].loss).toMatchObject({ low: null, high: null });
  expect(comparisons).toMatchObject([
    { differences: [], summary: expect.stringContaining('cannot be compared') },
  ]);
});

test('deals that repeat another, or are half judged, or do not count, are no evidence', () => {
  const given = league({ slips: [0.1, 0.2], deals: 6 });
  const dealsWith = (change) =>
    profilesOf({ ...given, matches: given.matches.map((it, place) => ({ ...it, ...change(place) })) })
      .profiles[0].deals;
  expect(dealsWith(() => ({ start: 'same', play: 'same' }))).toBe(1);
  expect(dealsWith((place) => ({ start: 'same', play: String(place) }))).toBe(6);
  expect(dealsWith((place) => place === 0 && { tallies: 'pending' })).toBe(5);
  expect(dealsWith((place) => ({ counted: place > 3 }))).toBe(4);
});

test('a forced move is no decision, and nor is one that a full judge passed over', () => {
  const review = reviewOf(drawing('forced'), [0.1, 0.1], 1);
  const [first, , third] = review.moves;
  const moves = [{ ...first, loss: null, forced: true }, { ...first, loss: null, mistake: undefined }, third];
  expect(talliesOf({ ...review, moves })[0].decisions).toBe(1);
  expect(talliesOf({ ...review, moves, judge: { ...review.judge, partial: true } })[0].decisions).toBe(2);
});

test('refusals that differ only in their particulars are one cause', () => {
  const refusals = [
    'You hold no "kiki". Your hand: bouba.',
    'You hold no "up". Your hand: empty.',
    'You hold no "a. B". Your hand: up.',
    'The knight on g1 cannot move to e4. Try another.',
    'The bishop on c1 cannot move to h8.',
    'Your reply was cut off. Be briefer.',
  ].map((refusal, place) => ({ game: `m${place % 2}`, seat: 0, step: 1, reply: '', refusal }));
  expect(misunderstandingsOf(refusals).map(({ cause, count, games }) => [cause, count, games])).toEqual(
    [
      ['You hold no …', 3, 2],
      ['The … on … cannot move to …', 2, 2],
      ['Your reply was cut off.', 1, 1],
    ].map(([cause, ...rest]) => [cause.replace('…', '…'), ...rest]),
  );
});

test('whole deals are chosen until each player has its share, and all of a slow one', () => {
  const played = league({ slips: [0, 0, 0], deals: 30 }).matches;
  const dealsOf = (thinkingMs, bots, deals) => {
    const matches = played.map((it) => ({ ...it, thinkingMs: it.sides.map((side) => thinkingMs[side]) }));
    const chosen = chosenMatches(matches, bots, deals);
    expect(chosenMatches(matches.toReversed(), bots, deals)).toEqual(chosen);
    return [0, 1, 2].map(
      (side) => played.filter((it) => chosen.has(it.game) && it.sides.includes(side)).length / 2,
    );
  };
  expect(Math.min(...dealsOf([0, 0, 0], [true, true, true]))).toBe(3);
  for (const [thinkingMs, deals] of [
    [0, 20],
    [60_000, 60],
  ]) {
    const [own, bot] = dealsOf([thinkingMs, 0, 0], [false, true, true]);
    expect(own).toBe(deals);
    expect(bot - deals / 2).toBeLessThanOrEqual(2);
  }
  expect(dealsOf([60_000, 0, 0], [false, true, true], 0)).toEqual([0, 0, 0]);
  expect(dealsOf([0, 0, 0], [true, true, true], Infinity)).toEqual([60, 60, 60]);
});
