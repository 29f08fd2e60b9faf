// Runs on the threads of luck.ts.
import { workerData } from 'node:worker_threads';
import { luckOf, type Replayable } from '@parlor/ledger';
import { Games } from '@parlor/server';

export interface LuckTask extends Replayable {
  readonly slug: string;
  readonly rules: string;
}

let loading: Promise<Games> | undefined;

export async function weigh(record: LuckTask): Promise<number[] | null> {
  const game = (await (loading ??= Games.load(workerData as string[]))).find(record);
  return game ? luckOf(game, record) : null;
}
