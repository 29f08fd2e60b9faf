import { Parlor } from '@parlor/client';
import { gateText } from '@parlor/ratings';
import { EXIT, ORGANISER, tell, untilInterrupted } from '@parlor/runner';
import { print } from '../output';
import { openArena } from '../arena/target-arena';
import { dryRun } from './dry-run';
import { earlierIn } from './earlier';
import { holdLeague } from './hold';
import { checkSize } from './work';
import { readLeagueFile } from '../competition/file';
import { LeagueFolder } from '../competition/folder';
import { asEntered } from '../competition/as-entered';
import { exitCodeOf, type GateFlags, gateIn } from '../competition/gate';
import { type Lineup, lineupOf } from '../competition/lineup';
import type { Run } from '../competition/play';
import { connectTo, resumable } from '../competition/remote';
import { reportLeague } from '../competition/report';
import { leagueText } from '../competition/wording';
import { type JudgeFlags, withEngines } from '../profiles/judges';

export interface LeagueFlags extends GateFlags, JudgeFlags {
  readonly prompts?: boolean;
  readonly out?: string;
  readonly private?: string;
  readonly budget?: number;
  readonly dryRun?: boolean;
  readonly luck?: boolean;
  readonly url?: string;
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
  if (report.gate && flags.json) tell(gateText(report.gate));
  if (report.ending === 'failed') process.exitCode = EXIT.resumable;
  else if (report.gate) process.exitCode = exitCodeOf(report.gate);
}

async function runLineup(path: string, lineup: Lineup, flags: LeagueFlags): Promise<void> {
  const out = flags.out ?? `${path.replace(/\.\w+$/, '')}-results`;
  if (flags.dryRun && !LeagueFolder.hasLeague(out, flags.private)) return dryRun(lineup, flags);
  const { signal } = untilInterrupted();
  const folder = await LeagueFolder.open(out, flags.private);
  const arena = await openArena({
    url: flags.url,
    dataDir: folder.arena,
    port: flags.port,
    game: lineup.plugIns,
    ...lineup.explanation,
  });
  try {
    const parlor = flags.url === undefined ? new Parlor(arena.url, { signal }) : connectTo(arena.url, signal);
    await folder.check(parlor, lineup.players);
    const entered = asEntered(lineup, folder.resume);
    if (flags.dryRun) {
      await dryRun(entered, flags, await earlierIn(parlor, entered, folder));
      return;
    }
    const { run, failed } = await holdLeague(parlor, entered, folder, flags.url !== undefined);
    await printReport(run, failed, flags);
  } catch (error) {
    throw resumable(error, signal, ORGANISER in folder.resume.saved.places);
  } finally {
    await arena.close();
    folder.close();
  }
}

export async function runLeague(path: string, flags: LeagueFlags): Promise<void> {
  const file = readLeagueFile(path);
  const listed = await lineupOf({ ...file, budget: flags.budget ?? file.budget }, flags.game);
  const lineup = { ...listed, gate: gateIn(flags, listed.players), luck: flags.luck };
  checkSize(lineup);
  const { judge, judgeDeals, prompts } = flags;
  await withEngines(
    judge ?? file.judge,
    (engines) => runLineup(path, { ...lineup, explanation: { judgeDeals, engines, prompts } }, flags),
    { folder: judge === undefined ? file.folder : undefined, keyring: lineup.keyring },
  );
}
