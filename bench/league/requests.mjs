// The requests that a model needs for a seat, with plans and at one request a move.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execaNode } from 'execa';
import { cleanEnvironment, PARLOR } from '../../scripts/processes.cjs';
import { insist, printTable, shown } from '../support/figures.mjs';
import { slippingModels } from './slipping.mjs';

/** With the seats that two players take for one deal. */
const GAMES = [
  ['decoherence', 4],
  ['waggleporch', 2],
];

/** Two planning mocks play the same deals both ways. Another build, as `parlor`, plays the side without plans. */
export async function plans(folder, { deals, parlor }) {
  const mock = await slippingModels();
  async function requestsFor(slug, build, options) {
    const players = [0, 10].map((slips) => ({
      name: `${slips}% slips`,
      player: `model:plans-${slips}`,
      baseUrl: mock.url,
      ...options,
    }));
    writeFileSync(
      join(folder, 'league.json'),
      JSON.stringify({ players, games: [slug], deals, seed: 'plans' }),
    );
    const before = mock.requests;
    const args = ['league', 'league.json', '--out', `out-${before}`, '--port', '0', '--no-luck'];
    await execaNode(build, args, {
      cwd: folder,
      env: { ...cleanEnvironment(), PARLOR_JUDGE_DEALS: '0' },
      extendEnv: false,
    });
    return mock.requests - before;
  }
  const rows = [];
  for (const [slug, seats] of GAMES) {
    const each = await requestsFor(
      slug,
      parlor,
      parlor === PARLOR ? { plans: false, playForced: false } : {},
    );
    const planned = await requestsFor(slug, PARLOR, {});
    rows.push([slug, each / seats / deals, planned / seats / deals, planned / each]);
  }
  printTable([
    ['Requests for a seat', 'One a move', 'With plans', 'Share'],
    ...rows.map(([slug, ...figures]) => [slug, ...figures.map((figure) => shown(figure))]),
  ]);
  insist(
    rows.every((row) => row.at(-1) <= 1 / 3),
    'Plans save less than two thirds of the requests.',
  );
}
