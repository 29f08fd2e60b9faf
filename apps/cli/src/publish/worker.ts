// Runs on the threads of replays.ts.
import { workerData } from 'node:worker_threads';
import { rulesOf } from '@parlor/ledger';
import type { OpenLine } from '@parlor/protocol';
import type { Span } from '@parlor/runner';
import { Games } from '@parlor/server';
import { attemptsAt } from './attempts';
import { dataScript } from './data-script';
import type { PrivateText } from './private-text';
import { replayFile } from './replay-file';

export interface ReplayJob {
  readonly plugIns: readonly string[];
  readonly attemptsFile: string;
  readonly withheld: PrivateText;
}

export interface ReplayTask {
  /** The match's line of the export. */
  readonly line: string;
  readonly attempts: readonly Span[];
}

let loading: Promise<Games> | undefined;

export async function replayScript({ line, attempts }: ReplayTask): Promise<string> {
  const { plugIns, attemptsFile, withheld } = workerData as ReplayJob;
  const record = JSON.parse(line) as OpenLine;
  const game = rulesOf(record, (await (loading ??= Games.load(plugIns))).find(record));
  if (!game) throw new Error(`${record.slug} under rules ${record.rules} is not loaded.`);
  return dataScript(JSON.stringify(replayFile(game, record, attemptsAt(attemptsFile, attempts), withheld)));
}
