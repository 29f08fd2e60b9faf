import { once } from 'node:events';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Pool } from 'pg';
import { StartupError } from '../settings/startup-error';
import { embeddedPool } from './embedded-pool';
import { lockFolder } from './folder-lock';
import type { Fault } from './pglite-guards';

export interface OpenPool {
  readonly pool: Pool;
  close(): Promise<void>;
}

async function claim(folder: string): Promise<() => void> {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return await lockFolder(folder);
  } catch (error) {
    if (error instanceof StartupError) throw error;
    if ((error as NodeJS.ErrnoException).code === 'ENOSPC')
      throw new StartupError(diskFull(folder, 'ENOSPC'));
    throw new StartupError(
      `Cannot keep data in ${folder} (${String(error)}). Set PARLOR_DATA_DIR to a folder that you can write to.`,
    );
  }
}

const diskFull = (dataDir: string, cause: string): string =>
  `The disk is full, so the database in ${dataDir} cannot be written (${cause}). Nothing that was stored is lost. Make room, and start again.`;

async function startThread(dataDir: string): Promise<Worker> {
  const existed = existsSync(dataDir);
  const thread = new Worker(join(__dirname, 'pglite-thread.js'), { workerData: dataDir });
  const [first] = (await once(thread, 'message').catch((error: unknown) => [
    { full: false, cause: String(error) },
  ])) as ['open' | Fault];
  if (first === 'open') return thread;
  if (first.full) throw new StartupError(diskFull(dataDir, first.cause));
  throw new StartupError(
    existed
      ? `The database in ${dataDir} is damaged, or is not Parlor's. Restore a backup, or set PARLOR_DATA_DIR to another folder.`
      : `Cannot make a database in ${dataDir} (${first.cause}).`,
  );
}

/** The database recovers only as it starts, so the process ends with it. */
function endWith(dataDir: string, { full, cause }: Fault): never {
  console.error(
    full
      ? diskFull(dataDir, cause)
      : `The database in ${dataDir} has stopped (${cause}). Start again, and it recovers.`,
  );
  process.exit(1);
}

/** Postgres inside this process, kept in `folder`. */
export async function openEmbedded(folder: string): Promise<OpenPool> {
  const unlock = await claim(folder);
  const dataDir = join(folder, 'postgres');
  const thread = await startThread(dataDir).catch((error: unknown) => {
    unlock();
    throw error;
  });
  const waiting: ((reply: Uint8Array) => void)[] = [];
  thread.on('message', (reply: Uint8Array | Fault) =>
    'cause' in reply ? endWith(dataDir, reply) : waiting.shift()?.(reply),
  );
  const exchange = (message: Uint8Array | null): Promise<Uint8Array> =>
    new Promise((resolve) => {
      waiting.push(resolve);
      thread.postMessage(message);
    });
  const pool = embeddedPool(exchange);
  return {
    pool,
    close: async () => {
      await pool.end();
      await exchange(null);
      await thread.terminate();
      unlock();
    },
  };
}
