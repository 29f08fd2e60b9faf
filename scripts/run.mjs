import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

const madeByCi = join(root, '.nx/python/bin/python');
/** The Python of the tests and checks. */
export const python = process.env.PARLOR_PYTHON ?? (existsSync(madeByCi) ? madeByCi : 'python3');

/** Runs Node in the workspace, and exits with its code if it fails. `quiet` shows output only then. */
export function runNode(args, env = {}, { quiet = false } = {}) {
  // Not imported above, since setup.mjs loads this file before anything is installed.
  const { execaSync } = createRequire(import.meta.url)('execa');
  const options = { cwd: root, env, stdio: quiet ? 'pipe' : 'inherit', all: true, reject: false };
  const { failed, exitCode = 1, all } = execaSync(process.execPath, args, options);
  if (!failed) return;
  if (quiet) console.error(all);
  process.exit(exitCode);
}
