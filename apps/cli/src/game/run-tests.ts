import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { EXIT, Failure } from '@parlor/runner';

/** `parlor game test`: Node's own test runner, with the kit provided as it is to a plug-in. */
export async function runTests(folder: string): Promise<void> {
  const cwd = resolve(folder);
  if (!existsSync(cwd) || !statSync(cwd).isDirectory()) {
    throw new Failure(`There is no folder at ${cwd}. Name the one that holds the game and its tests.`);
  }
  const preload = pathToFileURL(join(__dirname, 'with-kit.js')).href;
  const args = ['--import', preload, '--test', '--test-reporter=spec'];
  const { execa } = await import('execa');
  const { failed } = await execa(process.execPath, args, { cwd, stdio: 'inherit', reject: false });
  if (failed) process.exitCode = EXIT.failed;
}
