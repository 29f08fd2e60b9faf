import { spawnSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PGlite } from '@electric-sql/pglite';
import { execaNode } from 'execa';
import processes from '../../scripts/processes.cjs';

const { cleanEnvironment, createDatabase, freePort, launch, query, scratchFolder, startParlor } = processes;
const inBench = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const NODE_ARGS = [
  '--expose-gc',
  '--require',
  inBench('support/probe.cjs'),
  ...(process.env.BENCH_NODE_ARGS?.split(' ') ?? []),
];

async function probed(start) {
  const port = await freePort();
  const server = await start({ NODE_ENV: 'production', PROBE_PORT: String(port) });
  return {
    ...server,
    // A connection that was kept through a freeze would be closed as the server thaws.
    probe: async (what) =>
      (await fetch(`http://127.0.0.1:${port}/${what}`, { headers: { connection: 'close' } })).json(),
    signal: (name) => process.kill(server.pid, name),
  };
}

/** Parlor as an operator runs it, request log and all, but with no rate limit. `sql` reads its database. */
export async function parlorOnPostgres({ postgres, redis, main }, databaseUrl, more = {}) {
  const DATABASE_URL = databaseUrl ?? (await createDatabase(postgres.url));
  const settings = { DATABASE_URL, REDIS_URL: redis.url, PARLOR_GAMES_PER_HOUR: '0', ...more };
  const server = await probed((env) => startParlor({ ...env, ...settings }, { nodeArgs: NODE_ARGS, main }));
  return { ...server, databaseUrl: DATABASE_URL, sql: (text, values) => query(DATABASE_URL, text, values) };
}

/** A server and a worker, as compose runs them. CPU and memory are the sum of both. */
export async function parlorWithWorker(services, more = {}) {
  const server = await parlorOnPostgres(services, undefined, { ...more, PARLOR_ROLE: 'api' });
  const worker = await parlorOnPostgres(services, server.databaseUrl, { ...more, PARLOR_ROLE: 'worker' });
  const probe = async (what) => {
    const own = await server.probe(what);
    if (what === 'delay') return own;
    const other = await worker.probe(what);
    return Object.fromEntries(Object.keys(own).map((figure) => [figure, own[figure] + other[figure]]));
  };
  return {
    ...server,
    probe,
    signal: (name) => [server, worker].forEach((each) => each.signal(name)),
    stop: (signal) => Promise.all([server.stop(signal), worker.stop(signal)]),
  };
}

/** Here `sql` works once, after the server has stopped. */
export async function parlorEmbedded() {
  const folder = scratchFolder();
  const settings = { PARLOR_DATA_DIR: folder, PARLOR_GAMES_PER_HOUR: '0' };
  const server = await probed((env) => startParlor({ ...env, ...settings }, { nodeArgs: NODE_ARGS }));
  const sql = async (text) => {
    const database = await PGlite.create({ dataDir: join(folder, 'postgres') });
    const { rows } = await database.query(text);
    await database.close();
    rmSync(folder, { recursive: true });
    return rows;
  };
  return { ...server, sql };
}

/** Another server of the benchmark's, which prints "ready" once it listens on PORT. */
export async function startScript(path, settings = {}) {
  const PORT = String(await freePort());
  const server = await probed((env) =>
    launch(process.execPath, [...NODE_ARGS, inBench(path)], /ready/, {
      env: { ...cleanEnvironment(), ...env, ...settings, PORT },
    }),
  );
  return { ...server, url: `http://127.0.0.1:${PORT}` };
}

/** A process of crowd.cjs, which takes one command at a time. */
export function startCrowd() {
  const child = execaNode(inBench('support/crowd.cjs'), { ...processes.LONG_RUNNING, stderr: 'inherit' });
  return {
    async ask(command, value) {
      const [{ answer }] = await Promise.all([child.getOneMessage(), child.sendMessage({ command, value })]);
      return answer;
    },
    stop: () => (child.kill(), child),
  };
}

export async function metricOf({ url }, name) {
  const text = await (await fetch(`${url}/metrics`)).text();
  return Number(new RegExp(`^${name} (\\d+)`, 'm').exec(text)[1]);
}

/** boardgame.io is no dependency of Parlor's, so it is installed in a folder of its own. */
export function installPeer() {
  if (existsSync(inBench('peer/node_modules/.package-lock.json'))) return;
  const command = 'npm install --ignore-scripts --no-package-lock --no-audit --no-fund --loglevel=error';
  const { status } = spawnSync(command, { cwd: inBench('peer'), shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) throw new Error('boardgame.io could not be installed in bench/peer.');
}
