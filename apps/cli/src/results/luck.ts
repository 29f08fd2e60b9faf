import { join } from 'node:path';
import type { MatchRecord } from '@parlor/protocol';
import { Failure } from '@parlor/runner';
import type { Games } from '@parlor/server';
import { Progress } from '../output';
import { onThreads } from '../threads';
import type { LuckTask } from './luck-worker';

/** By match, its luck by seat, for the games that measure it. */
export async function lucksOf(
  records: readonly (LuckTask & Pick<MatchRecord, 'game'>)[],
  games: Games,
): Promise<Map<string, number[] | null>> {
  const wanted = records.filter((record) => games.find(record)?.luck !== undefined);
  const [lucks, progress] = [new Map<string, number[] | null>(), new Progress()];
  const worker = {
    filename: join(__dirname, 'luck-worker.js'),
    name: 'weigh',
    workerData: games.plugInPaths,
  };
  await onThreads({ ...worker, count: wanted.length }, wanted.values(), async (record, run) => {
    const luck = await run(record).catch((error: unknown) => {
      throw new Failure(`Cannot work out the luck of game ${record.game}: ${(error as Error).message}`);
    });
    lucks.set(record.game, luck as number[] | null);
    progress.show(`Worked out the luck of ${lucks.size} of ${wanted.length} games`);
  }).finally(() => progress.clear());
  return lucks;
}
