// The last step: a league's exports and report, from what its arena holds.
import { join } from 'node:path';
import type { LeagueReport } from '@parlor/protocol';
import { tell } from '@parlor/runner';
import { Progress } from '../output';
import { writeReport } from '../publish/write-report';
import { findingsOf } from './findings';
import type { Run } from './play';

/** `failed` names the players that could not go on. It gives the report, and the path of its page. */
export async function reportLeague(
  run: Run,
  failed: readonly string[],
  withLuck?: boolean,
): Promise<{ report: LeagueReport; page: string }> {
  const { lineup, folder } = run;
  const report = await findingsOf(run, failed, withLuck);
  const progress = new Progress();
  const { page, problems } = await writeReport({
    folder: folder.root,
    report,
    exportFile: join(folder.root, 'games.ndjson'),
    attemptsFile: folder.attempts,
    plugIns: lineup.plugIns,
    secrets: [lineup.file.folder, ...lineup.keyring.secrets],
    onProgress: (done, total) => progress.show(`Writing replay ${done} of ${total}`),
  }).finally(() => progress.clear());
  for (const problem of problems) tell(problem);
  return { report, page };
}
