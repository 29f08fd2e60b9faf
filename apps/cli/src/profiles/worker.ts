// Runs on the threads of reviews.ts.
import { workerData } from 'node:worker_threads';
import { type Reviewable, reviewMatch } from '@parlor/ledger';
import type { Review } from '@parlor/protocol';
import { Games } from '@parlor/server';

let loading: Promise<Games> | undefined;

export async function review(record: Reviewable): Promise<Review> {
  const game = (await (loading ??= Games.load(workerData as string[]))).find(record);
  if (!game) throw new Error(`${record.slug} under rules ${record.rules} is not loaded.`);
  return reviewMatch(game, record);
}
