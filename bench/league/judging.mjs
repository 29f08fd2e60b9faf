// What judging and profiles cost, and how often a comparison is wrong.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as ratings from '../../dist/libs/ratings/src/index.js';
import profiling from '../../libs/ratings/test/profiling.cjs';
import { insist, printTable, shown } from '../support/figures.mjs';
import { slippingModels } from './slipping.mjs';

const percent = (share) => `${shown(100 * share)}%`;

function drawing() {
  let state = 1;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/** `run` is a league's command. Gives its seconds and its JSON, and leaves no folder for the next. */
async function timed(folder, run) {
  for (const name of ['out', 'out-private']) rmSync(join(folder, name), { recursive: true, force: true });
  const began = performance.now();
  const json = JSON.parse((await run()).stdout);
  return [(performance.now() - began) / 1000, json];
}

/** The same league with every move judged and with none, for players who take a second a move. */
export async function judging(folder, { slug, moveMs }, league) {
  const mock = await slippingModels(0, moveMs);
  const players = [20, 40].map((slips) => ({
    ...{ name: `slips-${slips}`, player: `model:slips-${slips}` },
    ...{ baseUrl: mock.url, concurrency: 8, plans: false },
  }));
  const game = { holdem: { slug, options: { hands: 8 } }, waggleporch: { slug, moves: 30 } }[slug] ?? slug;
  const file = { players, games: [game], deals: 4, parallel: 4, seed: 'bench' };
  const run = (deals) => timed(folder, () => league(folder, file, '--no-luck', '--judge-deals', deals));
  const [[without], [all, { judging: games }]] = [await run('0'), await run('all')];
  printTable([
    ['Game', 'Matches judged', 'Seconds without', 'with', 'Added'],
    [slug, games[0].judged, shown(without), shown(all), percent(all / without - 1)],
  ]);
  insist(games[0].judged === games[0].games, 'Not every match was judged.');
  insist(moveMs < 1000 || all <= 1.2 * without, 'Judging added more than a fifth.');
}

/** A league of quick bots as judged by default and with none judged, and the statistics with every match judged. */
export async function profiles(folder, { large }, league) {
  const players = ['careful', 'careful~20', 'careful~40', 'careful~70', 'random'].map((bot) => ({
    name: bot,
    player: `bot:${bot}`,
  }));
  const games = [{ slug: 'holdem', options: { hands: 3 } }];
  const file = { players, games, deals: Math.ceil(large / 20), seed: 'bench' };
  const run = (...flags) => timed(folder, () => league(folder, file, '--no-luck', ...flags));
  const [[without], [usual, json]] = [await run('--judge-deals', '0'), await run()];
  const index = readFileSync(join(folder, 'out/report/league.js')).length;
  printTable([
    ['Matches', 'Judged', 'Seconds without', 'with', "The report's index, KB"],
    [json.progress.played, json.judging[0].judged, shown(without), shown(usual), shown(index / 1000)],
  ]);
  const rows = [5, 32].map((count) => {
    const deals = Math.ceil(large / count / (count - 1));
    const given = profiling.leagueOf(ratings, drawing(), { slips: Array(count).fill(0.1), deals });
    const began = performance.now();
    const { length } = JSON.stringify(ratings.profilesOf(given));
    return [count, given.matches.length, shown(performance.now() - began), shown(length / 1000)];
  });
  printTable([['Players', 'Matches, all judged', 'ms for profiles and comparisons', 'KB'], ...rows]);
}

/** Made-up reviews of two copies, and of a player that slips twice as often. */
export function copies(_folder, { leagues }) {
  const rows = [
    [2, 1, 4],
    [2, 1, 10],
    [2, 1, 40],
    [2, 5, 10],
    [4, 1, 4],
  ].map(([count, games, deals]) => {
    const run = (first) =>
      profiling.simulate(
        ratings,
        drawing(),
        { slips: Array(count).fill(0.1).with(0, first), games, deals },
        leagues,
      );
    const [{ differ, lossHeld, seriousHeld }, worse] = [run(0.1), run(0.2)];
    insist(
      differ <= 0.05 + Math.sqrt(0.2 / leagues),
      `Copies were said to differ ${percent(differ)} of the time.`,
    );
    return [count, games, deals, ...[differ, worse.differ, lossHeld, seriousHeld].map(percent)];
  });
  printTable([
    ['Players', 'Games', 'Deals', 'Copies differ', 'Twice the slips differ', 'Loss held', 'Rate held'],
    ...rows,
  ]);
}
