import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { cleanEnvironment, PARLOR } from '../../../../scripts/processes.cjs';
import { atEnd, NO_JUDGING } from '../../../server/test/support/arena';

/** Runs the built command in `cwd`. The promise also has the process, as `child`. */
export function parlorIn(cwd, args, { env = {}, input = '' } = {}) {
  const child = spawn(process.execPath, [PARLOR, ...args], {
    cwd,
    env: { ...cleanEnvironment(), ...NO_JUDGING, ...env },
  });
  atEnd(() => child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  for (const name of Object.keys(output))
    child[name].setEncoding('utf8').on('data', (chunk) => (output[name] += chunk));
  child.stdin.on('error', () => undefined).end(input);
  const done = new Promise((resolve) => child.on('close', (code) => resolve({ code, ...output })));
  return Object.assign(done, { child, output });
}

/** What a command that has to succeed printed under --json. */
export function jsonOf({ code, stdout, stderr }) {
  if (code !== 0) throw new Error(`The command exited with ${code}:\n${stderr}`);
  return JSON.parse(stdout);
}

/** The command for the test program, which behaves as `mode` says. */
export const program = (mode) => `exec "${process.execPath}" "${join(__dirname, 'program.mjs')}" ${mode}`;
