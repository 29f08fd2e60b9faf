// What a seat in each real game uses, from two mock models that think and can plan.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execaNode } from 'execa';
import { cleanEnvironment, PARLOR } from '../../scripts/processes.cjs';
import { slippingModels } from '../league/slipping.mjs';

const GAMES = ['decoherence', 'chess', 'holdem', 'werewolf', 'waggleporch'];
const PRICE = { input: 3, output: 15 };

async function seatCosts(folder, baseUrl, out, options) {
  const players = [10, 20].map((slips) => ({
    ...{ name: `${slips}% slips`, player: `model:plans-think1500-${slips}`, baseUrl, price: PRICE },
    ...options,
  }));
  writeFileSync(
    join(folder, 'league.json'),
    JSON.stringify({ players, games: GAMES, deals: 2, seed: 'usage' }),
  );
  const args = ['league', 'league.json', '--out', out, '--port', '0', '--no-luck'];
  await execaNode(PARLOR, args, {
    cwd: folder,
    env: { ...cleanEnvironment(), PARLOR_JUDGE_DEALS: '0' },
    extendEnv: false,
  });
  const lines = readFileSync(join(folder, out, 'games.ndjson'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  return Object.fromEntries(
    GAMES.map((slug) => {
      const seats = lines
        .filter((line) => line.slug === slug)
        .flatMap((line) => line.players.filter(({ bot }) => !bot));
      return [
        slug,
        seats.reduce((sum, seat) => sum + (seat.selfReported?.usage?.cost ?? 0), 0) / seats.length,
      ];
    }),
  );
}

/** Dollars for a seat, by slug: with plans, and with a request for every move. */
export async function measureUsage(folder) {
  const { url } = await slippingModels();
  return {
    planned: await seatCosts(folder, url, 'planned', {}),
    eachMove: await seatCosts(folder, url, 'each-move', { plans: false, playForced: false }),
  };
}
