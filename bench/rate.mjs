// Places made-up players on made-up ladders, whose own ratings are out by their stated errors. The seeds are fixed.
import { parseArgs } from 'node:util';
import * as ratings from '../dist/libs/ratings/src/index.js';
import { normal, seeded, times } from '../libs/ratings/test/leagues.cjs';
import { ladderGames, placed } from '../libs/ratings/test/placing.cjs';

const { values, positionals } = parseArgs({
  options: { runs: { type: 'string', default: '200' } },
  allowPositionals: true,
});
const runs = Number(values.runs);
let uniform;
const mean = (numbers) => numbers.reduce((total, it) => total + it, 0) / numbers.length;
const percent = (flags) => `${(100 * mean(flags.map(Number))).toFixed(1)}%`;
const holds = ({ low, high }, truth) => low <= truth && truth <= high;
const playerFor = (games) => games.map(() => 1000 + Math.max(-700, Math.min(700, 350 * normal(uniform))));

function ratingRow(kinds, margin) {
  const all = times(runs, () => {
    const games = ladderGames(uniform, kinds);
    const truth = playerFor(games);
    return { truth, ...placed(ratings, games, truth, uniform, { margin }) };
  });
  return {
    games: Math.round(mean(all.map(({ matches }) => matches))),
    'overall holds': percent(all.map(({ truth, placement }) => holds(placement.overall, mean(truth)))),
    'a game holds': percent(
      all.flatMap(({ truth, placement }) => placement.games.map(({ rated }, at) => holds(rated, truth[at]))),
    ),
    bias: Math.round(mean(all.map(({ truth, placement }) => placement.overall.rating - mean(truth)))),
  };
}

/** Against an earlier player that was rated to the default margin. */
function gateRow(lead, required) {
  const all = times(runs / 5, () => {
    const games = ladderGames(uniform);
    const truth = playerFor(games);
    const { placement } = placed(ratings, games, truth, uniform);
    const rivalled = games.map((game, at) => ({ ...game, rival: placement.games[at].rated }));
    return placed(
      ratings,
      rivalled,
      truth.map((it) => it + lead),
      uniform,
      { gate: { opponent: 'old', required } },
    );
  });
  const shares = ['passed', 'failed', 'undecided'].map((outcome) => [
    outcome,
    percent(all.map(({ gate }) => gate.outcome === outcome)),
  ]);
  return { games: Math.round(mean(all.map(({ matches }) => matches))), ...Object.fromEntries(shares) };
}

const TABLES = {
  ratings: () => ({
    'five games': ratingRow(undefined, 100),
    'five games, margin 200': ratingRow(undefined, 200),
    ...Object.fromEntries(
      ['points', 'payoffs', 'solo'].map((kind) => [`one game of ${kind}`, ratingRow([kind], 100)]),
    ),
  }),
  gates: () => ({
    'equal, needs 0': gateRow(0, 0),
    '200 ahead, needs 0': gateRow(200, 0),
    'equal, needs -150': gateRow(0, -150),
  }),
};
for (const name of positionals.length > 0 ? positionals : Object.keys(TABLES)) {
  uniform = seeded(20_261_231);
  console.table(TABLES[name]());
}
