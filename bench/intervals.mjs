// Measures how often a league's intervals hold the truth. The seeds are fixed, so the figures repeat.
import { parseArgs } from 'node:util';
import { DEFAULT_SPRT, isLook, verdictOf } from '../dist/libs/ratings/src/index.js';
import { coverage, falseCalls, GAMES, sequentialTests, wrongOrders } from '../libs/ratings/test/leagues.cjs';

const { values, positionals } = parseArgs({
  options: { runs: { type: 'string', default: '1000' }, deals: { type: 'string', default: '20' } },
  allowPositionals: true,
});
const [runs, deals] = [Number(values.runs), Number(values.deals)];
const FOUR = { a: 0.6, b: 0.2, c: 0, d: -0.7 };
const LEAGUES = {
  ...Object.fromEntries(Object.keys(GAMES).map((slug) => [slug, [slug]])),
  'all of them': Object.keys(GAMES),
};

function report(title, measure, leagues = Object.entries(LEAGUES)) {
  console.log(title);
  const rows = leagues.map(([name, slugs]) => {
    const shares = Object.entries(measure(slugs));
    return [
      name,
      Object.fromEntries(shares.map(([table, share]) => [table, `${(100 * share).toFixed(1)}%`])),
    ];
  });
  console.table(Object.fromEntries(rows));
}

const PARTS = {
  four: () =>
    report(`Intervals that hold the truth: four players, ${deals} deals`, (slugs) =>
      coverage(verdictOf, { slugs, skills: FOUR, deals, runs }),
    ),
  two: () =>
    report(`Intervals that hold the truth: two players, ${deals} deals`, (slugs) =>
      coverage(verdictOf, { slugs, skills: { a: 0.4, b: 0 }, deals, runs: 2 * runs }),
    ),
  lopsided: () =>
    report(`Intervals that hold the truth: two lopsided players, ${deals} deals`, (slugs) =>
      coverage(verdictOf, { slugs, skills: { a: 2, b: 0 }, deals, runs }),
    ),
  order: () => {
    for (const [players, each, times] of [
      [2, deals, 2],
      [6, deals / 2, 1 / 2],
      [16, deals / 4, 1 / 4],
    ]) {
      report(
        `Leagues of ${players} equal players and ${each} deals that put any two in an order`,
        (slugs) => wrongOrders(verdictOf, { slugs, players, deals: each, runs: times * runs }),
        Object.entries(LEAGUES).filter(
          ([, [slug, more]]) => !more && (players === 2 || GAMES[slug].seats <= 2),
        ),
      );
    }
  },
  sprt: () => {
    console.log('The default sequential test, by true lead in Elo');
    const outcomes = (elo) =>
      sequentialTests(verdictOf, isLook, { elo, sprt: DEFAULT_SPRT, runs: runs / 10 });
    console.table(Object.fromEntries([0, 50, 100, 200].map((elo) => [elo, outcomes(elo)])));
  },
  // Each look is a whole fit, so this part has fewer runs, and one game at a time.
  watched: () =>
    report(
      `Equal players ever called different, in a look after each of ${2 * deals} deals`,
      (slugs) => falseCalls(verdictOf, { slugs, deals: 2 * deals, runs: runs / 5 }),
      Object.entries(LEAGUES).slice(0, -1),
    ),
};

for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  if (!PARTS[name])
    throw new Error(`There is no part "${name}". The parts are ${Object.keys(PARTS).join(', ')}.`);
  PARTS[name]();
}
