import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { hashJson } from '@parlor/ledger';
import type { MatchRecord } from '@parlor/protocol';
import { Failure } from '@parlor/runner';
import { type Games, VERSION } from '@parlor/server';
import { Piscina } from 'piscina';
import { LuckCache } from './cache';
import type { LuckTask } from './worker';

const MOST_THREADS = 8;

export type LuckRecord = LuckTask & Pick<MatchRecord, 'game'>;

export interface LuckOptions {
  /** From `loadGames`. */
  readonly games: Games;
  /** Keeps what has been worked out, so that a later call does only what is new. */
  readonly cacheFile?: string | undefined;
  /** Counts only the records that have to be worked out. */
  readonly onProgress?: (done: number, total: number) => void;
}

/** Leaves out the notes, which can be long. */
function taskOf({ slug, rules, seed, options, result, players, moves }: LuckRecord): LuckTask {
  const steps = moves.map(({ seat, move, forfeit }) => ({ seat, move, ...(forfeit && { forfeit }) }));
  return { slug, rules, seed, options, result, players: players.map(({ bot }) => ({ bot })), moves: steps };
}

/** Each record's luck by seat, worked out on threads. It is null where the game is not loaded or has no `luck`. */
export async function lucksOf(
  records: readonly LuckRecord[],
  { games, cacheFile, onProgress }: LuckOptions,
): Promise<(number[] | null)[]> {
  const cache = new LuckCache(cacheFile);
  const keys = records.map((record) => (games.find(record)?.luck ? hashJson(taskOf(record), VERSION) : null));
  const missing = new Map<string, LuckRecord>();
  for (const [place, key] of keys.entries()) {
    if (key !== null && !cache.get(key)) missing.set(key, records[place] as LuckRecord);
  }
  if (missing.size > 0) {
    const threads = Math.min(MOST_THREADS, availableParallelism(), missing.size);
    const pool = new Piscina({
      filename: join(__dirname, 'worker.js'),
      name: 'weigh',
      workerData: games.plugInPaths,
      minThreads: threads,
      maxThreads: threads,
    });
    // A thread that dies also fails its task, which is where it is reported.
    pool.on('error', () => undefined);
    const queue = missing.entries();
    let done = 0;
    const work = async (): Promise<void> => {
      for (const [key, record] of queue) {
        const luck = (await pool.run(taskOf(record)).catch((error: unknown) => {
          throw new Failure(`Cannot work out the luck of game ${record.game}: ${(error as Error).message}`);
        })) as number[] | null;
        if (luck) cache.set(key, luck);
        onProgress?.(++done, missing.size);
      }
    };
    await Promise.all(Array.from({ length: threads }, work)).finally(() => pool.destroy());
  }
  return keys.map((key) => (key === null ? null : (cache.get(key) ?? null)));
}
