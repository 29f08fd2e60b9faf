// Real processes on loopback, for tests, the chaos run and benchmarks. CommonJS, so that Jest can load it too.
const { once } = require('node:events');
const { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } = require('node:fs');
const { createServer } = require('node:net');
const { tmpdir } = require('node:os');
const { delimiter, join } = require('node:path');

const PARLOR = join(__dirname, '../dist/apps/cli/src/main.js');
const OUTPUT_KEPT = 4_000_000;

/** Loaded on first use, and under Jest once a worker, since each test file would otherwise load its many modules. */
const loadExeca = () => globalThis.loadExeca?.() ?? require('execa');
/** The child gets only the `env` that it is given, and is killed when this process ends. */
const LONG_RUNNING = { buffer: false, reject: false, extendEnv: false, killSignal: 'SIGKILL' };

const scratchFolder = () => mkdtempSync(join(tmpdir(), 'parlor-'));

/** This process's environment, without the settings that could point a test at a real arena. */
function cleanEnvironment() {
  const isSetting = (name) => /^(PARLOR_|OPENAI_|DATABASE_URL$|REDIS_URL$|PORT$|HOST$)/.test(name);
  // Node reads extra certificates at every start, which can take longer than the start. Loopback needs none.
  const isKept = ([name]) => !isSetting(name) && name !== 'NODE_EXTRA_CA_CERTS';
  return Object.fromEntries(Object.entries(process.env).filter(isKept));
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts a program and resolves once its output matches `ready`. */
function launch(command, args, ready, options = {}) {
  const stdio = ['ignore', 'pipe', 'pipe'];
  const child = loadExeca().execa(command, args, { ...LONG_RUNNING, stdio, ...options });
  let output = '';
  let isReady = false;
  const exited = child.then(({ exitCode, signal, code }) => exitCode ?? signal ?? code);
  const stop = (signal = 'SIGTERM') => (child.kill(signal), exited);
  return new Promise((resolve, reject) => {
    const read = (chunk) => {
      output += chunk;
      if (output.length > 2 * OUTPUT_KEPT) output = output.slice(-OUTPUT_KEPT);
      const match = !isReady && ready.exec(output);
      if (!match) return;
      isReady = true;
      resolve({ pid: child.pid, match, exited, stop, output: () => output });
    };
    for (const stream of [child.stdout, child.stderr]) stream?.setEncoding('utf8').on('data', read);
    exited.then((code) =>
      reject(new Error(`${command} exited with ${code} before it was ready:\n${output}`)),
    );
  });
}

/** The built server. `stop(signal)` resolves to its exit code. */
async function startParlor(env, { args = ['serve'], nodeArgs = [], main = PARLOR, ...options } = {}) {
  const server = await launch(process.execPath, [...nodeArgs, main, ...args], /(http:\/\/[\d.]+:\d+)[\s"]/, {
    env: { ...cleanEnvironment(), PORT: '0', ...env },
    ...options,
  });
  return { ...server, url: server.match[1] };
}

/** Looks on the PATH, and where Debian keeps Postgres. */
function findProgram(name) {
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian) ? readdirSync(debian).sort((a, b) => b - a) : [];
  const folders = [
    ...versions.map((version) => join(debian, version, 'bin')),
    ...process.env.PATH.split(delimiter),
    '/usr/sbin',
  ];
  const found = folders.map((folder) => join(folder, name)).find(existsSync);
  if (!found)
    throw new Error(
      `This needs ${name}. On Debian: apt-get install postgresql pgbouncer redis-server chromium firefox-esr stockfish nginx`,
    );
  return found;
}

/** Something that can be stopped and started again on the same port and data. */
async function restartable(url, folder, start, stopSignal) {
  let child = await start();
  const stop = (signal = stopSignal) => child.stop(signal);
  return {
    url,
    stop,
    start: async () => void (child = await start()),
    remove: async () => {
      await stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** A Postgres of its own. `stop('SIGQUIT')` is a crash. `settings` are as in postgresql.conf. */
async function startPostgres(settings = {}, { socket = false } = {}) {
  const [folder, port] = [scratchFolder(), await freePort()];
  // Postgres refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { ...process.env, LC_ALL: 'C' } };
  const initdb = ['-D', folder, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '-N'];
  await loadExeca().execa(findProgram('initdb'), initdb, options);
  const flags = Object.entries({
    port,
    listen_addresses: '127.0.0.1',
    unix_socket_directories: socket ? folder : '',
    ...settings,
  });
  const args = ['-D', folder, ...flags.flatMap(([name, value]) => ['-c', `${name}=${value}`])];
  const start = () => launch(findProgram('postgres'), args, /ready to accept connections/, options);
  const postgres = await restartable(
    `postgres://postgres@127.0.0.1:${port}/postgres`,
    folder,
    start,
    'SIGINT',
  );
  return socket
    ? { ...postgres, socketUrl: `postgres://postgres@/postgres?host=${folder}&port=${port}` }
    : postgres;
}

/** A Redis of its own, which keeps nothing across a restart. */
async function startRedis() {
  const [folder, port] = [scratchFolder(), await freePort()];
  const args = ['--port', `${port}`, '--bind', '127.0.0.1', '--save', '', '--dir', folder];
  const start = () => launch(findProgram('redis-server'), args, /Ready to accept connections/);
  return restartable(`redis://127.0.0.1:${port}`, folder, start, 'SIGTERM');
}

/** Runs one statement on a connection of its own, and returns the rows. */
async function query(url, sql, values) {
  const client = new (require('pg').Client)(url);
  await client.connect();
  try {
    return (await client.query(sql, values)).rows;
  } finally {
    await client.end();
  }
}

/** Makes an empty database beside the one at `url`, and returns its address. */
async function createDatabase(url) {
  const name = `parlor_${crypto.randomUUID().replaceAll('-', '')}`;
  await query(url, `create database ${name}`);
  return Object.assign(new URL(url), { pathname: name }).href;
}

module.exports = {
  LONG_RUNNING,
  PARLOR,
  cleanEnvironment,
  createDatabase,
  findProgram,
  freePort,
  launch,
  loadExeca,
  query,
  scratchFolder,
  startParlor,
  startPostgres,
  startRedis,
};
