import { delimiter, join } from 'node:path';
import './setup.mjs';
import { python, runNode } from './run.mjs';

const [first = '', ...rest] = process.argv.slice(2);
const suite = /^--suite=(.+)$/.exec(first)?.[1];

// .ci/run puts conda-forge's programs in the first, and Debian puts Stockfish in the last.
if (suite === 'programs') {
  const conda = join(import.meta.dirname, '../.nx/programs/bin');
  process.env.PATH = [conda, process.env.PATH, '/usr/games'].join(delimiter);
}

// The suites that need only Node never see it.
if (suite && suite !== 'postgres') process.env.PARLOR_PYTHON = python;

runNode(['node_modules/jest/bin/jest.js', ...(suite ? rest : process.argv.slice(2))], {
  TEST_SUITE: suite ?? 'default',
});

if (!suite) {
  console.error(`
Skipped here, since they need more than Node (.ci/run runs them all):
  npm run test:postgres   the server's tests again, and several servers at once: Postgres, PgBouncer and Redis
  npm run test:browser    the site: Chromium, Firefox, Postgres, Redis and nginx
  npm run test:package    installing the package, and the examples: git and Python
  npm run test:python     the Python package: Python, with libs/python/requirements-ci.txt
  npm run test:programs   agreement with outside programs: Stockfish, nginx, python-chess, llama.cpp, gguf, pandas and DuckDB`);
}
