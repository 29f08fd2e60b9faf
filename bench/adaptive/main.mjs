// npm run bench:adaptive -- [games] [circles] [cost] [gate] [--runs N] [--usage FILE]
// Made-up results drive the real scheduler and verdict, with no server. The seeds are fixed, so the figures repeat.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import * as ratings from '../../dist/libs/ratings/src/index.js';
import leagues from '../../libs/ratings/test/leagues.cjs';
import settling from '../../libs/ratings/test/settling.cjs';
import { scratchFolder } from '../../scripts/processes.cjs';
import { median, printTable, quantile, shown } from '../support/figures.mjs';

const { normal, seeded, times } = leagues;
const { judge, League, lucky, luckyPoker, madeUp, trueRatings, wonByElo } = settling;
const { values, positionals } = parseArgs({
  options: { runs: { type: 'string', default: '100' }, usage: { type: 'string' } },
  allowPositionals: true,
});
const runs = Number(values.runs);
const rule = { margin: 100 };
/** A round robin is given all the deals that it needs. */
const UNCAPPED = 5000;
const TRUTH_DEALS = 300;

const mean = (list) => list.reduce((sum, value) => sum + value, 0) / list.length;
const over = (list, key) => mean(list.map((it) => it[key]));
const percent = (share) => `${(100 * share).toFixed(1)}%`;
const namesOf = (count) => times(count, String);
const seeds = (count, run) =>
  times(Math.ceil(count), (place) =>
    run(seeded(1 + (((place + 1) ** 3 * 48_271_007) % 2_147_483_646)), place),
  );

function row(figures) {
  printTable([Object.keys(figures), Object.values(figures)]);
}

/** The share of leagues whose work, in deals of a round robin, is within what a dry run is told to expect. */
function expected(deals, terms) {
  const { low, likely, high } = ratings.dealsToSettle({ ...rule, ...terms });
  const held = percent(mean(deals.map((it) => +(low <= it && it <= high))));
  const seen = [0.05, 0.5, 0.95].map((at) => shown(quantile(deals, at))).join(', ');
  return `${seen}; ${held} within ${[low, likely, high].map(shown).join(', ')}`;
}

function oneGame(players, leadOf, seed, adaptive) {
  const names = namesOf(players);
  const terms = { games: [wonByElo(leadOf)], adaptive, rule, seed, cap: adaptive ? undefined : UNCAPPED };
  const league = new League(ratings, terms).enter(names).settle();
  const [matches, settled] = [league.matches, +(league.stop === 'settled')];
  const deals = matches / (players * (players - 1));
  return { matches, deals, settled, ...judge(league.verdict(), trueRatings(names, leadOf)) };
}

const judged = (found) => ({
  held: percent(over(found, 'held')),
  'wrong order': percent(over(found, 'wrong')),
});

function games() {
  for (const [players, count] of [
    [6, runs],
    [12, runs / 4],
  ])
    for (const spread of [200, 400]) {
      const [even, adaptive] = [false, true].map((isAdaptive) =>
        seeds(count, (uniform, seed) => {
          const elos = times(players, () => spread * normal(uniform));
          return oneGame(players, (one, other) => elos[one] - elos[other], seed, isAdaptive);
        }),
      );
      const dealsOf = (found) =>
        expected(
          found.map(({ deals }) => deals),
          { players, games: 1, adaptive: found === adaptive },
        );
      row({
        ...{ players, spread, leagues: even.length },
        'round robin': shown(over(even, 'matches')),
        adaptive: shown(over(adaptive, 'matches')),
        'times fewer': shown(over(even, 'matches') / over(adaptive, 'matches')),
        settled: percent(over(adaptive, 'settled')),
        ...judged(adaptive),
        'deals, round robin': dealsOf(even),
        'deals, adaptive': dealsOf(adaptive),
      });
    }
}

/** Three equal players among six, each of which beats the next by `edge`. */
function circles() {
  for (const edge of [50, 100, 200]) {
    const found = seeds(runs, (uniform, seed) => {
      const elos = [0, 0, 0, ...times(3, () => 200 * normal(uniform))];
      const turn = (one, other) => (one < 3 && other < 3 ? [0, edge, -edge][(other - one + 3) % 3] : 0);
      return oneGame(6, (one, other) => elos[one] - elos[other] + turn(one, other), seed, true);
    });
    row({ circle: edge, leagues: runs, matches: shown(over(found, 'matches')), ...judged(found) });
  }
}

async function usage() {
  if (values.usage && existsSync(values.usage)) return JSON.parse(readFileSync(values.usage, 'utf8'));
  const folder = scratchFolder();
  const { measureUsage } = await import('./usage.mjs');
  const found = await measureUsage(folder).finally(() => rmSync(folder, { recursive: true, force: true }));
  if (values.usage) writeFileSync(values.usage, JSON.stringify(found));
  return found;
}

/** Shaped like the five games. A player's skill at each is off its usual by a standard deviation of `uneven`. */
function fiveGames(elos, uneven, uniform) {
  const skills = () => {
    const own = elos.map((elo) => elo + uneven * normal(uniform));
    return (name) => own[name] ?? -400;
  };
  return [
    lucky(skills(), 'decoherence'),
    madeUp('two seats, with draws', skills(), 'chess'),
    luckyPoker(skills(), 'holdem'),
    madeUp('teams of two and five', skills(), 'werewolf'),
    madeUp('solo', skills(), 'waggleporch'),
  ];
}

async function cost() {
  const { planned, eachMove } = await usage();
  printTable([
    ['Dollars a seat', 'A request a move', 'With plans'],
    ...Object.keys(planned).map((slug) => [slug, shown(eachMove[slug]), shown(planned[slug])]),
  ]);
  const six = namesOf(6);
  const found = seeds(runs / 5, (uniform, seed) => {
    const all = {
      games: fiveGames(
        times(7, () => 200 * normal(uniform)),
        100,
        uniform,
      ),
      rule,
      seed,
    };
    const even = {
      ...all,
      adaptive: false,
      cap: UNCAPPED,
      hasLuck: false,
      costOf: (_, slug) => eachMove[slug],
    };
    const before = new League(ratings, even).enter(six).settle();
    const league = new League(ratings, { ...all, adaptive: true, costOf: (_, slug) => planned[slug] })
      .enter(six)
      .settle();
    const long = new League(ratings, { ...even, seed: seed + runs, rule: {} }).enter(six);
    const { standings } = long.play(long.meetings.map(() => TRUTH_DEALS)).verdict();
    const figures = judge(
      league.verdict(),
      Object.fromEntries(standings.map(({ name, rating }) => [name, rating])),
    );
    const dealOf = ({ meetings }) => meetings.reduce((sum, meeting) => sum + meeting.cost, 0);
    const [settled, deals] = [league.cost, league.cost / dealOf(league)];
    const seventh = league.enter(['6']).settle().cost - settled;
    return {
      ...figures,
      before: before.cost,
      settled,
      seventh,
      deals,
      even: before.cost / dealOf(before),
      more: seventh / dealOf(league),
    };
  });
  const share = (key) => `$${shown(over(found, key))}, ${percent(over(found, key) / over(found, 'before'))}`;
  const dealsOf = (key, terms) =>
    expected(
      found.map((it) => it[key]),
      { players: 6, games: 5, adaptive: true, ...terms },
    );
  row({
    leagues: found.length,
    'round robin': `$${shown(over(found, 'before'))}`,
    adaptive: share('settled'),
    'a seventh': share('seventh'),
    ...judged(found),
    'deals, round robin': dealsOf('even', { adaptive: false }),
    'deals, adaptive': dealsOf('deals'),
    'deals, a seventh': dealsOf('more', { players: 7, added: 1 }),
  });
}

/** Two players on one game without draws or measurable luck, with the default cap. */
function gate() {
  for (const [required, elo] of [
    [-50, 0],
    [-100, 0],
    [0, 0],
    [-50, -50],
    [-50, -150],
    [0, 100],
  ]) {
    const found = seeds(runs, (_, seed) => {
      const terms = { games: [wonByElo((one) => (one === 'new' ? elo : -elo))], adaptive: true, seed };
      const league = new League(ratings, {
        ...terms,
        rule: { gate: { name: 'new', opponent: 'old', required } },
      });
      return {
        outcome: league.enter(['new', 'old']).settle().verdict().gate.outcome,
        matches: league.matches,
      };
    });
    const shares = ['passed', 'failed', 'undecided'].map((it) => [
      it,
      percent(mean(found.map(({ outcome }) => +(outcome === it)))),
    ]);
    row({
      required,
      'true lead': elo,
      runs,
      ...Object.fromEntries(shares),
      'median matches': median(found.map(({ matches }) => matches)),
    });
  }
}

const PARTS = { games, circles, cost, gate };
for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  if (!PARTS[name])
    throw new Error(`There is no part "${name}". The parts are ${Object.keys(PARTS).join(', ')}.`);
  await PARTS[name]();
}
