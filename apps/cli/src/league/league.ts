import { Parlor } from '@parlor/client';
import { EXIT, Failure, tell, untilInterrupted } from '@parlor/runner';
import { print, Progress } from '../output';
import { openArena } from '../arena/target-arena';
import { writeReport } from '../publish/write-report';
import { Books } from './books';
import { dryRun, scheduleOf } from './dry-run';
import { enrol } from './enrol';
import { readLeagueFile } from './file';
import { findingsOf } from './findings';
import { LeagueFolder } from './folder';
import { lineupOf } from './lineup';
import { playLeague, type Run } from './run';
import { leagueText } from './wording';

export interface LeagueFlags {
  readonly out?: string;
  readonly dryRun?: boolean;
  readonly luck?: boolean;
  readonly port?: number;
  readonly game?: readonly string[];
  readonly json?: boolean;
}

async function playAndReport(run: Run, flags: LeagueFlags): Promise<void> {
  const { lineup, folder } = run;
  const failures = await playLeague(run);
  const withLuck = flags.luck ?? lineup.contenders.some(({ entrant }) => entrant.kind === 'model');
  const report = await findingsOf(run, failures, withLuck);
  const progress = new Progress();
  const { page, problems } = await writeReport({
    folder: folder.root,
    report,
    exportFile: folder.path('games.ndjson'),
    attemptsFile: folder.path('attempts.jsonl'),
    plugIns: lineup.plugIns,
    secrets: [lineup.file.folder, ...lineup.keyring.secrets],
    onProgress: (done, total) => progress.show(`Writing replay ${done} of ${total}`),
  }).finally(() => progress.clear());
  for (const problem of problems) tell(problem);
  const { league, matches: _matches, ...found } = report;
  print(
    flags,
    { league: league.league, name: league.name, progress: league.progress, ...found, report: page },
    () => leagueText(report, page),
  );
  if (report.ending === 'failed') process.exitCode = EXIT.resumable;
}

export async function runLeague(path: string, flags: LeagueFlags): Promise<void> {
  const lineup = await lineupOf(readLeagueFile(path), flags.game);
  if (flags.dryRun) return dryRun(lineup, flags);
  scheduleOf(lineup);
  const folder = new LeagueFolder(flags.out ?? `${path.replace(/\.\w+$/, '')}-results`);
  const { signal } = untilInterrupted();
  const arena = await openArena({ dataDir: folder.arena, port: flags.port, game: lineup.plugIns });
  try {
    folder.load();
    const books = await Books.open(folder.path('attempts.jsonl'));
    const parlor = new Parlor(arena.url, { signal });
    const organiser = await enrol(parlor, lineup, folder, books);
    tell(`While this runs, the league is at ${arena.url}/leagues/${organiser.league}`);
    await playAndReport({ parlor, lineup, folder, organiser, books }, flags);
  } catch (error) {
    if (!signal.aborted) throw error;
    throw new Failure(
      '\nInterrupted. No game was given up for this. Run the same command to go on.',
      EXIT.interrupted,
    );
  } finally {
    await arena.close();
  }
}
