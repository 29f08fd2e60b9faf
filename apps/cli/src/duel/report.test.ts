import { mirrored } from '@parlor/ratings';
import { emptyTotals } from '@parlor/runner';
import { gateOf, reportOf } from './report';
import { meaning, reportText } from './wording';

const arena = { url: 'http://arena', serve: null };
const game = (pair, score) => ({ game: `g${pair}`, pair, score, reason: 'verve' });
const view = {
  players: [
    { side: 0, name: 'maker' },
    { side: 1, name: 'joiner' },
  ],
  played: 1,
  ending: 'stopped',
  difference: { elo: 200, low: 100, high: 400, superiority: 1 },
  sprt: null,
  games: [game(0, 0), game(1, 1), game(1, 0.5)],
};
const UNUSED = { usage: emptyTotals(), price: null };
/** The arena's verdict, in which the duel's maker has this lead. */
function verdictWith({
  difference,
  score = { mean: 0.76, low: 0.64, high: 0.91, unit: 'share of points' },
  repeats = 0,
}) {
  if (!difference) return { leads: [], standings: [] };
  const { elo, low, high, superiority } = difference;
  const lead = score.unit === 'chips' ? score : { mean: elo, low, high, unit: 'Elo' };
  const turned = (it) => ({ ...it, ...mirrored(it, it) });
  const opposite = { elo: -elo, low: -high, high: -low, superiority: 1 - superiority };
  const leads = [
    { name: 'maker', lead, score, difference },
    { name: 'joiner', lead: turned(lead), score: turned(score), difference: opposite },
  ];
  return {
    leads,
    repeats,
    standings: leads.map(({ name, lead }) => ({ name, rank: lead.high < 0 ? 2 : 1 })),
  };
}
const report = (changed, creator = 0) =>
  reportOf(
    { ...view, ...changed },
    { ...verdictWith({ ...view, ...changed }), conduct: [] },
    { creator, spending: [UNUSED, UNUSED], arena, givenUp: {} },
  );

test('a duel that the second player made is told from the side of the first', () => {
  expect(report({}, 1)).toMatchObject({
    players: [
      { name: 'joiner', wins: 0, draws: 1, losses: 1 },
      { name: 'maker', wins: 1, draws: 1, losses: 0 },
    ],
    difference: { elo: -200, low: -400, high: -100, superiority: 0 },
    games: [{ score: 1, counted: false }, { score: 0, link: 'http://arena/games/g1' }, { score: 0.5 }],
  });
});

test.each([0, 1])('the text gives the figure of the leader, who is player %d', (leader) => {
  expect(reportText(report({}, leader), 'file')).toContain(
    'maker against joiner: +200 Elo (95% interval +100 to +400) over 1 pair.\nmaker is the better player',
  );
});

test("pairs after a sequential test's verdict do not count", () => {
  const games = [game(0, 1), game(0, 1), game(1, 0), game(1, 0)];
  const found = report({ games, ending: 'sprt', sprt: { elo0: -50, elo1: 50, verdict: 'H1' } }, 1);
  expect(found.players[1]).toMatchObject({ name: 'maker', wins: 2, losses: 0 });
  expect(reportText(found, 'file')).toContain('in favour of maker');
});

test.each([
  [{ low: 100, high: 400 }, [0.64, 0.91], /^maker is the better player: .* 64% to 91%/],
  [{ low: -400, high: -100 }, [0.09, 0.36], /^joiner is the better player: .* 64% to 91%/],
  [{ low: -7, high: 400 }, [0.49, 0.91], /^These games do not show which is better: maker .* 49% to 91%/],
  [null, [], /nothing to compare/],
])('the interval %j means %s', (difference, [low, high], sentence) => {
  expect(meaning(report({ difference, score: { low, high, unit: 'share of points' } }))).toMatch(sentence);
});

test.each([
  [2, 'More pairs would say more.'],
  [38, 'More pairs of the same games would not change that.'],
])('with %d of 40 games repeated, it advises: %s', (repeats, advice) => {
  expect(meaning(report({ played: 20, repeats, difference: { low: -7, high: 400 } }))).toContain(advice);
});

test.each([
  [1, 'joiner ran out of attempts 1 time in the 8 games that it finished.'],
  [2, expect.stringContaining('and not play, decided')],
])('%d games given up are warned of, as in a league', (count, warning) => {
  const conduct = [{ name: 'joiner', matches: 8, forfeits: { 'no-legal-move': count } }];
  const own = { arena, creator: 0, spending: [], givenUp: { g0: 'no-legal-move' } };
  const { warnings, games } = reportOf(view, { ...verdictWith(view), conduct }, own);
  expect([warnings, games.map(({ gaveUp }) => gaveUp)]).toEqual([[warning], ['no-legal-move', null, null]]);
});

describe('with payoffs', () => {
  const score = { mean: 0.3, low: 0.1, high: 0.6, unit: 'chips' };
  const games = [0, 1].map((firstSide) => ({
    ...game(0, 0.5),
    firstSide,
    payoffs: [2 - firstSide, firstSide - 2],
  }));
  const paid = (changed, creator?) =>
    report(
      { score, games, ending: 'pairs', difference: { elo: 0, low: -17, high: 17 }, ...changed },
      creator,
    );

  test('the verdict is in their unit, though the wins are level', () => {
    const text = reportText(paid({}), 'file');
    expect(text).toContain(
      'maker against joiner: +0.30 chips a game (95% interval +0.10 to +0.60) over 1 pair.',
    );
    expect(text).toContain('maker is the better player');
    expect(text).not.toContain('Elo');
  });

  test("they are the first player's, whoever made the duel", () => {
    expect(paid({}, 1)).toMatchObject({
      score: { mean: -0.3, low: -0.6, high: -0.1 },
      games: [{ payoffs: [-2, 2] }, { payoffs: [1, -1] }],
    });
  });

  test.each([
    [score, 0, true],
    [score, 0.1, false],
    [{ ...score, low: -0.2 }, -0.5, true],
    [{ ...score, low: null, high: null }, -100, false],
  ])('%j against a required lead of %d passes: %s', (found, required, passed) => {
    expect(gateOf(paid({ score: found }), required)).toMatchObject({ passed, unit: 'chips' });
  });
});

test('a required lead in a game of points is in Elo', () => {
  expect(gateOf(report({}), 99)).toEqual({ required: 99, low: 100, unit: 'Elo', passed: true });
  expect(gateOf(report({ difference: null }), -400).passed).toBe(false);
});

test('a voided game takes its pair out, and identical games are named', () => {
  const games = [game(0, 1), { ...game(0, 1), voided: true }, game(1, 0), game(1, 1)];
  const found = report({ games, repeats: 38, difference: { elo: 0, low: -300, high: 300 } });
  expect(found.games.map(({ counted }) => counted)).toEqual([false, false, true, true]);
  expect(reportText(found, 'file')).toMatch(/38 games were identical[^]*would not change that/);
});

test('a test of "not worse" names no better player', () => {
  const sprt = { elo0: 0, elo1: 30, alpha: 0.1, beta: 0.05, verdict: 'H0' };
  const found = report({ ending: 'sprt', sprt }, 1);
  expect(found.sprt).toEqual({ elo0: -30, elo1: 0, alpha: 0.05, beta: 0.1 });
  expect(reportText(found, 'file')).toContain("stopped the duel: joiner's lead is above -30 Elo.");
});
