// Brings a checkout up to date: installs what is missing, then builds what has changed.
// It runs before anything is installed, so it may import only Node's own modules.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { root, runNode } from './run.mjs';

const SOURCES = ['apps', 'libs', 'prisma', 'scripts', 'nx.json', 'package-lock.json', 'tsconfig.base.json'];
const NOT_SOURCE = /^(node_modules|__pycache__|\.venv|\.\w+_cache)$/;
const STAMP = join(root, 'dist/stamp');

const readJson = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'));

function checkNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  // The build is CommonJS and Nest is not, so Node must be able to require() an ES module.
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  console.error(`Parlor needs Node 20.19, or 22.12 or later. This is Node ${process.versions.node}.`);
  process.exit(1);
}

function isInstalled() {
  // npm writes this record last, so an interrupted install has none.
  if (!existsSync(join(root, 'node_modules/.package-lock.json'))) return false;
  const installed = readJson('node_modules/.package-lock.json').packages;
  return Object.entries(readJson('package-lock.json').packages).every(
    ([path, wanted]) =>
      !path || wanted.optional || wanted.devOptional || installed[path]?.version === wanted.version,
  );
}

function install() {
  console.error('Installing dependencies (once)...');
  // An npm that runs this script hands down its own flags, as `npm pack --dry-run` and `npm install -g` do.
  const undone = '--dry-run=false --global=false --json=false --prefix=.';
  const { status } = spawnSync(
    `npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error ${undone}`,
    // All of it to stderr, since stdout may be a command's JSON.
    { cwd: root, shell: true, stdio: ['ignore', 2, 2] },
  );
  if (status !== 0) process.exit(status ?? 1);
}

/** Each file under a path, with its size and time. */
function listing(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || NOT_SOURCE.test(basename(path))) return [];
  if (!stats.isDirectory()) return [`${path} ${stats.size} ${stats.mtimeMs}`];
  return readdirSync(path).flatMap((name) => listing(join(path, name)));
}

function fingerprint(paths, counts = () => true) {
  const files = paths.flatMap((path) => listing(join(root, path))).filter(counts);
  return createHash('sha256').update(files.join('\n')).digest('hex');
}

const sources = () => fingerprint(SOURCES, (file) => !/database[\\/]generated/.test(file));
const outputs = () => fingerprint(['dist/apps', 'dist/libs', 'apps/server/src/platform/database/generated']);

/** Nx is asked only if a file has changed: even from its cache it rewrites dist/ under a running server. */
function build() {
  const builtFrom = sources();
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === builtFrom + outputs()) return;
  console.error('Building...');
  // What `npm pack` added would otherwise hide a newer version in node_modules.
  rmSync(join(root, 'dist/node_modules'), { recursive: true, force: true });
  const nx = join('node_modules/nx', readJson('node_modules/nx/package.json').bin.nx);
  runNode(
    [nx, 'run-many', '--target=build', '--output-style=static'],
    { NX_DAEMON: 'false' },
    { quiet: true },
  );
  writeFileSync(STAMP, builtFrom + outputs());
}

function packEmptyDatabase() {
  const file = join(root, 'dist/empty-database.json');
  const packedAt = statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (packedAt <= statSync(join(root, 'package.json')).mtimeMs)
    runNode(['scripts/empty-database.cjs', file], {}, { quiet: true });
}

checkNode();
if (!isInstalled()) install();
build();
packEmptyDatabase();
