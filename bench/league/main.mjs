// npm run bench:league -- [overhead] [ranking] [memory] [disk] [plans] [estimates] [judging] [profiles] [copies] [--deals N] [--matches N] [--parlor FILE] [--keep FOLDER]
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { Argument, Command } from 'commander';
import { execaNode } from 'execa';
import { whole } from '../../dist/apps/cli/src/options.js';
import { cleanEnvironment, findProgram, PARLOR, scratchFolder } from '../../scripts/processes.cjs';
import { insist, printTable, shown } from '../support/figures.mjs';
import { estimates } from './estimates.mjs';
import { disk, memory } from './footprint.mjs';
import { copies, judging, profiles } from './judging.mjs';
import { plans } from './requests.mjs';
import { slippingModels } from './slipping.mjs';

const PARALLEL = 32;
const mock = await slippingModels();
const model = (slips) => ({
  name: `model, ${slips}% slips`,
  player: `model:slips-${slips}`,
  baseUrl: mock.url,
  price: { input: (100 - slips) / 25, output: 15 },
});

const parlor = (folder, args) =>
  execaNode(PARLOR, [...args, '--json'], { cwd: folder, env: cleanEnvironment(), extendEnv: false });

function league(folder, file, ...flags) {
  writeFileSync(join(folder, 'league.json'), JSON.stringify(file));
  return parlor(folder, ['league', 'league.json', '--out', 'out', '--port', '0', ...flags]);
}

function linesIn(folder, name) {
  const bytes = readFileSync(join(folder, 'out', name));
  return String(name.endsWith('.gz') ? gunzipSync(bytes) : bytes)
    .trim()
    .split('\n')
    .map(JSON.parse);
}

/** Models that answer at once, so that all the time is the command's, with its arena and this mock. */
async function overhead(folder) {
  const players = [model(100), { ...model(100), name: 'twin' }].map((player) => ({
    ...player,
    concurrency: PARALLEL,
  }));
  const began = performance.now();
  await league(folder, { players, games: ['decoherence'], deals: 250, parallel: PARALLEL }, '--no-luck');
  const whole = performance.now() - began;
  const times = linesIn(folder, '../out-private/attempts.jsonl.gz').map(({ time }) => Date.parse(time));
  printTable([
    ['Moves', 'ms a move in play', 'with the start, the exports and the report'],
    [times.length, shown((times.at(-1) - times[0]) / times.length), shown(whole / times.length)],
  ]);
}

/** Six players of known order on all five games, through two kills and a budget, and then a seventh. */
async function ranking(folder, { deals }) {
  process.env.PATH += ':/usr/games';
  const players = [
    {
      name: 'Stockfish',
      player: `uci:${findProgram('stockfish')}`,
      uci: { nodes: 2000, options: { Hash: 1 } },
    },
    { name: 'careful', player: 'bot:careful' },
    model(20),
    {
      name: 'program, 45% slips',
      player: `run:"${process.execPath}" "${join(import.meta.dirname, 'slipping.mjs')}" 45`,
    },
    model(70),
    { name: 'random', player: 'bot:random' },
  ];
  const games = [
    'decoherence',
    'chess',
    { slug: 'holdem', options: { hands: 20 } },
    'werewolf',
    { slug: 'waggleporch', moves: 60 },
  ];
  const file = { name: 'known order', players, games, deals, seed: 'bench', budget: 10 };
  for (const requests of [100, 400]) {
    const run = league(folder, file);
    const failed = run.then(() => Promise.reject(new Error('The league ended before it could be killed.')));
    while (mock.requests < requests) await Promise.race([sleep(20), failed]);
    run.kill('SIGKILL');
    await failed.catch(() => undefined);
  }
  const finish = async (changed) => JSON.parse((await league(folder, { ...file, ...changed })).stdout);
  const cutShort = await finish({});
  insist(cutShort.ending === 'budget', `With a budget of ${file.budget} it ended as ${cutShort.ending}.`);
  const six = await finish({ budget: 10_000 });
  const quitter = { name: 'quitter', player: `run:while read -r line; do echo '{"resign":true}'; done` };
  const seven = await finish({ budget: 10_000, players: [...players, quitter] });
  const verdict = JSON.parse((await parlor(folder, ['verify', 'out/games.ndjson'])).stdout);
  const paid = linesIn(folder, 'decisions.jsonl').filter(({ model: name }) =>
    name.startsWith('slips-'),
  ).length;

  printTable([
    ['Rank', 'Player', 'Rating', '95% interval', 'Matches', 'Cost'],
    ...seven.standings.map(({ rank, name, rating, low, high, games: matches, cost }) => [
      ...[rank, name, shown(rating), `${shown(low)} to ${shown(high)}`, matches, shown(cost)],
    ]),
  ]);
  console.log(
    `It stopped at ${shown(cutShort.spent)} of ${file.budget}. The models made ${paid} moves in ${mock.requests} requests.`,
  );
  console.log(
    `${six.progress.played} matches, and ${seven.progress.played} with the seventh player. ${verdict.replayed} were verified.`,
  );
  const order = ({ standings }) => standings.map(({ name }) => name).join();
  insist(order(six) === order({ standings: players }), `Six players were ranked ${order(six)}.`);
  insist(
    order(seven) === order({ standings: [...players, quitter] }),
    `Seven players were ranked ${order(seven)}.`,
  );
  insist(verdict.ok && verdict.replayed === seven.progress.played, 'The export does not verify.');
}

const PARTS = { overhead, ranking, memory, disk, plans, estimates, judging, profiles, copies };
const command = new Command('npm run bench:league --')
  .addArgument(new Argument('[part...]', 'all by default').choices(Object.keys(PARTS)))
  .option('--deals <n>', 'of the ranking and the plans', whole(1, 100), 4)
  .option('--matches <n>', 'of the disk', whole(2, 2000), 400)
  .option('--slug <slug>', 'of the judging', 'decoherence')
  .option('--move-ms <n>', 'of the judging', whole(0, 10_000), 1000)
  .option('--large <n>', 'the matches of the profiles', whole(20, 10_000), 2000)
  .option('--leagues <n>', 'of the copies', whole(10, 100_000), 1000)
  .option('--parlor <file>', "another build's main.js, for the memory, the disk and the plans", PARLOR)
  .option('--keep <folder>', "copy each part's results here")
  .parse();
for (const name of command.args.length > 0 ? command.args : Object.keys(PARTS)) {
  const [folder, { keep }] = [scratchFolder(), command.opts()];
  try {
    await PARTS[name](folder, command.opts(), league);
  } finally {
    if (keep) cpSync(folder, join(keep, name), { recursive: true });
    rmSync(folder, { recursive: true, force: true });
  }
}
