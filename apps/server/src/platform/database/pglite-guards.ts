// PGlite swallows what is thrown under a query and runs the query's loop again, for ever. So trouble ends its thread.
import fs from 'node:fs';
import { parentPort } from 'node:worker_threads';
import type { PGlite } from '@electric-sql/pglite';

/** The last word of a thread that cannot go on. */
export interface Fault {
  readonly full: boolean;
  readonly cause: string;
}

const NO_ROOM = ['ENOSPC', 'EDQUOT', 'EFBIG'];
const WRITE_FLAGS = fs.constants.O_WRONLY | fs.constants.O_RDWR;

interface Stream {
  readonly nfd?: number;
  readonly flags: number;
}

/** The parts of Emscripten's module that PGlite has no options for. */
interface Internals {
  NODEFS: { stream_ops: { fsync?: (stream: Stream) => number } };
  _PostgresMainLoopOnce: () => void;
}

const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException | null)?.code ?? '';

export function giveUp(error: unknown): never {
  const cause = (error as Error | null)?.message ?? String(error);
  parentPort?.postMessage({ full: NO_ROOM.includes(codeOf(error)), cause } satisfies Fault);
  process.exit(1);
}

/** Postgres would only say that it had aborted. Each thread has its own `fs`, so no other is changed. */
export function giveUpOnFullDisk(): void {
  for (const name of ['writeSync', 'openSync', 'mkdirSync', 'ftruncateSync', 'renameSync'] as const) {
    const call = fs[name] as (...given: unknown[]) => never;
    fs[name] = (...given: unknown[]): never => {
      try {
        return call(...given);
      } catch (error) {
        if (NO_ROOM.includes(codeOf(error))) giveUp(error);
        throw error;
      }
    };
  }
}

/** After a failed sync nobody knows what is on disk, so the only safe way on is to recover at the next start. */
function sync({ nfd, flags }: Stream): number {
  try {
    if (nfd !== undefined) fs.fsyncSync(nfd);
  } catch (error) {
    // Postgres opens only folders this way, which Windows and some file systems cannot sync.
    const unsupported = !(flags & WRITE_FLAGS) && ['EPERM', 'EINVAL', 'EBADF'].includes(codeOf(error));
    if (!unsupported) giveUp(error);
  }
  return 0;
}

/** Gives PGlite's file layer the fsync that it lacks, and ends the thread if Postgres aborts. */
export function guard(pglite: PGlite): void {
  const internals = pglite.Module as unknown as Internals;
  internals.NODEFS.stream_ops.fsync = sync;
  const step = internals._PostgresMainLoopOnce;
  internals._PostgresMainLoopOnce = () => {
    try {
      step();
    } catch (error) {
      // An error of SQL is thrown too, as an exit status.
      if (error instanceof Error && error.name === 'RuntimeError') giveUp('Postgres aborted');
      throw error;
    }
  };
}
