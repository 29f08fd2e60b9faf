// Tests or lints the Python in the repository. `npm run test:python -- ARGS` passes ARGS on to pytest.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { python, root } from './run.mjs';

const [task, ...args] = process.argv.slice(2);
const library = join(root, 'libs/python');

function run(cwd, module, ...more) {
  const { status } = spawnSync(python, ['-m', module, ...more], { cwd, stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}

if (spawnSync(python, ['-c', 'import httpx, mypy, pytest, ruff']).status !== 0) {
  console.error(`${python} is missing, or lacks the tools. Make the environment that .ci/run makes:
  python3 -m venv .nx/python && .nx/python/bin/pip install -r libs/python/requirements-ci.txt`);
  process.exit(1);
}

if (task === 'test') {
  await import('./setup.mjs');
  run(library, 'pytest', ...args);
} else {
  run(root, 'ruff', 'check', '.');
  run(root, 'ruff', 'format', '--check', '.');
  run(library, 'mypy');
}
