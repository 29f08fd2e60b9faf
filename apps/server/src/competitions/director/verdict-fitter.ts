import type { Verdict } from '@parlor/protocol';
import { verdictOf } from '@parlor/ratings';

export type FitTask = Parameters<typeof verdictOf>;

/** Runs on a worker thread, unless the competition is small. */
export default function fit(task: FitTask): Verdict {
  return verdictOf(...task);
}
