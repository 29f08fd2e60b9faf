// npm run bench -- [PART...], whose --help lists the flags. It prints the tables of docs/performance.md.
// This process makes the load. Each server is a process of its own, and all of it stays on loopback.
import { cpus, totalmem } from 'node:os';
import { Argument, Command } from 'commander';
import { whole } from '../dist/apps/cli/src/options.js';
import processes from '../scripts/processes.cjs';
import { sockets, spectators } from './parts/crowds.mjs';
import { engine } from './parts/engine.mjs';
import { client, http } from './parts/http.mjs';
import { moves } from './parts/moves.mjs';
import { outside } from './parts/outside.mjs';
import { scale } from './parts/scale.mjs';
import { search } from './parts/search.mjs';
import { setups } from './parts/setups.mjs';
import { soak } from './parts/soak.mjs';
import { visit } from './parts/visit.mjs';
import { waiting } from './parts/waiting.mjs';
import { printTable } from './support/figures.mjs';

const PARTS = {
  moves,
  outside,
  http,
  client,
  spectators,
  sockets,
  setups,
  engine,
  visit,
  waiting,
  search,
  scale,
  soak,
};
const LIMIT_MS = 2 * 3600 * 1000;

// Outside production the peer checks and copies each state, and it looks as it is loaded.
process.env.NODE_ENV = 'production';

const command = new Command('npm run bench --')
  .addArgument(new Argument('[part...]', 'all of them by default').choices(Object.keys(PARTS)))
  .option('--rounds <n>', 'rounds to take medians over', whole(1, 20), 3)
  .option('--warm <seconds>', "load before a server's first measurement", whole(0, 60), 12)
  .option('--seconds <seconds>', 'the length of each measurement', whole(1, 60), 6)
  .option('--minutes <minutes>', 'the length of the soak', whole(1, 60), 10)
  .option('--games <n>', 'finished games in the larger database', whole(40_000, 10_000_000), 1_000_000)
  .option('--records <n>', 'how many of those to export', whole(1000, 10_000_000), 100_000)
  .option(
    '--against <commit>',
    'for http and client: a commit to compare with, or the folder of a built checkout',
  )
  .option('--only <pattern>', 'for moves, outside, http and setups: only the rows whose names match')
  .parse();

setTimeout(() => {
  console.error('The benchmark ran for two hours, and was stopped.');
  process.exit(1);
}, LIMIT_MS).unref();

// All of a part's servers keep their connections while they wait for their turn.
const [postgres, redis] = await Promise.all([
  processes.startPostgres({ max_connections: 300 }),
  processes.startRedis(),
]);
try {
  const [{ version, fsync }] = await processes.query(
    postgres.url,
    "select current_setting('server_version') as version, current_setting('fsync') as fsync",
  );
  const memory = Math.round(totalmem() / 2 ** 30);
  console.log(
    `${cpus().length} cores (${cpus()[0].model}), ${memory} GiB, Node ${process.versions.node}, Postgres ${version} with fsync ${fsync}.\n`,
  );
  const targets = [];
  for (const name of command.args.length > 0 ? command.args : Object.keys(PARTS)) {
    console.log(`## ${name}, from ${Math.round(performance.now() / 1000)} s\n`);
    targets.push(...(await PARTS[name]({ postgres, redis }, command.opts())));
  }
  printTable([['Target', 'measured', 'wanted', ''], ...targets.filter(([, measured]) => measured !== 'NaN')]);
} catch (error) {
  console.error(error);
  process.exitCode = 1;
} finally {
  await Promise.all([postgres.remove(), redis.remove()]);
}
process.exit();
