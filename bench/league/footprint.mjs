// The memory that the starter league takes, and the disk that a league of long reasoning leaves.
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execaNode } from 'execa';
import { cleanEnvironment } from '../../scripts/processes.cjs';
import { printTable } from '../support/figures.mjs';
import { slippingModels } from './slipping.mjs';

const REASONING_CHARACTERS = 19_000;
const NOTE_PEAK = `if (require('node:worker_threads').isMainThread)
  process.on('exit', () => require('node:fs').writeFileSync('peak', String(process.resourceUsage().maxRSS * 1024)));`;
const megabytes = (bytes) => Math.round(bytes / 1e6);

/** Runs a league, and gives its peak memory and seconds. */
async function measured(folder, parlor, ...args) {
  writeFileSync(join(folder, 'peak.cjs'), NOTE_PEAK);
  const { durationMs } = await execaNode(parlor, ['league', ...args], {
    cwd: folder,
    env: cleanEnvironment(),
    extendEnv: false,
    nodeOptions: ['-r', './peak.cjs'],
  });
  return [megabytes(readFileSync(join(folder, 'peak'), 'utf8')), Math.round(durationMs / 1000)];
}

export async function memory(folder, { parlor }) {
  await measured(folder, parlor, 'init');
  const figures = await measured(folder, parlor, 'league.jsonc', '--out', 'out', '--port', '0');
  printTable([['Starter league: peak MB', 'Seconds'], figures]);
}

export async function disk(folder, { parlor, matches }) {
  const mock = await slippingModels(REASONING_CHARACTERS);
  const players = ['one', 'two'].map((name) => ({ name, player: 'model:slips-100', baseUrl: mock.url }));
  const league = { players, games: ['decoherence'], deals: Math.ceil(matches / 2) };
  writeFileSync(join(folder, 'league.json'), JSON.stringify(league));
  const figures = await measured(folder, parlor, 'league.json', '--out', 'out', '--port', '0', '--no-luck');
  const parts = new Map();
  for (const name of readdirSync(folder, { recursive: true })) {
    const part = name.replace(/(postgres.[^/\\]+).*/, '$1');
    parts.set(part, (parts.get(part) ?? 0) + statSync(join(folder, name)).size);
  }
  const all = [...parts.values()].reduce((sum, bytes) => sum + bytes);
  printTable([
    ['MB of reasoning', 'MB on disk', 'Peak MB of memory', 'Seconds'],
    [megabytes(mock.requests * REASONING_CHARACTERS), megabytes(all), ...figures],
  ]);
  const large = [...parts]
    .filter(([, bytes]) => bytes > 1e6)
    .map(([part, bytes]) => [part, megabytes(bytes)]);
  printTable([['Part', 'MB'], ...large]);
}
