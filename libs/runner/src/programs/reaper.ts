// Ends programs, with all that they started. It runs as a process of its own, so that it outlives even a SIGKILL.
import { spawn, spawnSync } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Writable } from 'node:stream';

export const hasGroups = (): boolean => process.platform !== 'win32';

/** `pid` leads a group. Windows has none, and finds a tree by its root, which must still be running. */
export function killTree(pid: number): void {
  try {
    if (hasGroups()) process.kill(-pid, 'SIGKILL');
    else spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore', windowsHide: true });
  } catch {
    // Nothing of it is left.
  }
}

let reaper: Writable | undefined;

function startReaper(): Writable {
  const child = spawn(process.execPath, [__filename], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
    windowsHide: true,
  });
  child.on('error', () => undefined).unref();
  return child.stdin.on('error', () => undefined);
}

/** Has the tree killed if this process ends before the function that it returns is called. */
export function killAtExit(pid: number): () => void {
  const input = (reaper ??= startReaper());
  input.write(`${pid}\n`);
  return () => void input.write(`${-pid}\n`);
}

if (require.main === module) {
  const running = new Set<number>();
  // However the parent ends, the system closes its end of the pipe.
  createInterface({ input: process.stdin })
    .on('line', (line) => (Number(line) > 0 ? running.add(Number(line)) : running.delete(-Number(line))))
    .on('close', () => running.forEach(killTree));
}
