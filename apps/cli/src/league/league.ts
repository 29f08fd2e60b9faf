import { Parlor } from '@parlor/client';
import { EXIT, Failure, tell, untilInterrupted } from '@parlor/runner';
import { print } from '../output';
import { openArena } from '../arena/target-arena';
import { tellListedPrices } from '../playing/usage';
import { dryRun, scheduleOf } from './dry-run';
import { readLeagueFile } from '../competition/file';
import { LeagueFolder } from '../competition/folder';
import { asEntered } from '../competition/as-entered';
import { lineupOf } from '../competition/lineup';
import { organise } from '../competition/organise';
import { playLineup, type Run } from '../competition/play';
import { reportLeague } from '../competition/report';
import { leagueText } from '../competition/wording';

export interface LeagueFlags {
  readonly out?: string;
  readonly private?: string;
  readonly budget?: number;
  readonly dryRun?: boolean;
  readonly luck?: boolean;
  readonly port?: number;
  readonly game?: readonly string[];
  readonly json?: boolean;
}

async function printReport(run: Run, failed: readonly string[], flags: LeagueFlags): Promise<void> {
  const { report, page } = await reportLeague(run, failed, flags.luck);
  const { league, matches: _matches, ...found } = report;
  print(
    flags,
    { league: league.league, name: league.name, progress: league.progress, ...found, report: page },
    () => leagueText(report, page),
  );
  if (report.ending === 'failed') process.exitCode = EXIT.resumable;
}

export async function runLeague(path: string, flags: LeagueFlags): Promise<void> {
  const file = readLeagueFile(path);
  const lineup = await lineupOf({ ...file, budget: flags.budget ?? file.budget }, flags.game);
  if (flags.dryRun) return dryRun(lineup, flags);
  scheduleOf(lineup);
  const out = flags.out ?? `${path.replace(/\.\w+$/, '')}-results`;
  const { signal } = untilInterrupted();
  const folder = await LeagueFolder.open(out, flags.private);
  const arena = await openArena({ dataDir: folder.arena, port: flags.port, game: lineup.plugIns });
  try {
    const parlor = new Parlor(arena.url, { signal });
    await folder.check(parlor, lineup.players);
    const entered = asEntered(lineup, folder.resume);
    const run = { parlor, lineup: entered, folder, league: await organise(parlor, entered, folder) };
    tell(`While this runs, the league is at ${arena.url}/leagues/${run.league}`);
    tellListedPrices(lineup.players);
    await printReport(run, await playLineup(run), flags);
  } catch (error) {
    if (!signal.aborted) throw error;
    throw new Failure(
      '\nInterrupted. No game was given up for this. Run the same command to go on.',
      EXIT.interrupted,
    );
  } finally {
    await arena.close();
    folder.close();
  }
}
