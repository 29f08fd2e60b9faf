// How often the dry run's range holds what a league then costs.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execaNode } from 'execa';
import { Random } from '../../dist/libs/game-kit/src/index.js';
import { cleanEnvironment, PARLOR } from '../../scripts/processes.cjs';
import { insist, printTable, shown } from '../support/figures.mjs';
import { slippingModels } from './slipping.mjs';

const GAMES = ['decoherence', 'chess', { slug: 'holdem', options: { hands: 10 } }, 'werewolf', 'waggleporch'];

/** Its skill, planning and thinking are drawn. The file gives its tokens to within a fifth, or says nothing of them. */
function modelOf(name, random, baseUrl, isTold) {
  const thinking = random.pick([300, 1500, 3000]);
  return {
    name,
    player: `model:${random.pick(['plans', 'steps'])}-think${thinking}-${random.pick([0, 10, 30, 60])}`,
    baseUrl,
    price: { input: 3, output: 15 },
    ...(isTold && { expectedTokens: Math.round((thinking * (80 + random.below(41))) / 100) }),
  };
}

/** Each league is estimated and played twice: new, and with more deals or a further player. */
export async function estimates(folder) {
  const mock = await slippingModels();
  async function rowsOf(seed) {
    const rows = [];
    const random = new Random(`estimates-${seed}`, 'bench');
    const [a, b, c] = ['a', 'b', 'c'].map((name) => modelOf(name, random, mock.url, seed % 2 === 0));
    const games = [GAMES[seed], GAMES[(seed + 2) % GAMES.length]];
    const first = { players: [a, b], games, deals: 2, seed: `estimates-${seed}` };
    const later = seed < 3 ? ['more deals', { deals: 4 }] : ['a third player', { players: [a, b, c] }];
    let spent = 0;
    for (const [kind, change] of [[seed % 2 === 0 ? 'new, tokens given' : 'new', {}], later]) {
      writeFileSync(join(folder, `${seed}.json`), JSON.stringify({ ...first, ...change }));
      const league = async (flag) => {
        const args = ['league', `${seed}.json`, '--out', `out-${seed}`, '--port', '0', '--json', flag];
        const options = {
          cwd: folder,
          env: { ...cleanEnvironment(), PARLOR_JUDGE_DEALS: '0' },
          extendEnv: false,
        };
        return JSON.parse((await execaNode(PARLOR, args, options)).stdout);
      };
      const [{ low, cost, high, matches, played }, run] = [
        await league('--dry-run'),
        await league('--no-luck'),
      ];
      insist(played + matches === run.progress.played, `${matches} matches were foretold, after ${played}.`);
      rows.push([kind, low, cost, high, run.spent - spent]);
      ({ spent } = run);
    }
    return rows;
  }
  const rows = (await Promise.all([...GAMES.keys()].map(rowsOf))).flat();
  printTable([
    ['League', 'Low', 'Estimate', 'High', 'Real'],
    ...rows.map(([kind, ...figures]) => [kind, ...figures.map((figure) => shown(figure))]),
  ]);
  const held = rows.filter(([, low, , high, real]) => low <= real && real <= high).length;
  console.log(`The range held the real cost in ${held} of ${rows.length} runs.`);
  insist(held >= 0.9 * rows.length, 'That is under 9 in 10.');
}
