// One player's league against the rungs: the usual steps, on an arena of its own.
import { resolve } from 'node:path';
import { quote } from '@parlor/game-kit';
import type { Checkpoint, Ladder, LeagueReport, Placement } from '@parlor/protocol';
import { misuse, ORGANISER, tell } from '@parlor/runner';
import { openArena } from '../arena/target-arena';
import type { ReadFile } from '../competition/file';
import { LeagueFolder } from '../competition/folder';
import { lineupOf } from '../competition/lineup';
import { organise } from '../competition/organise';
import { playLineup } from '../competition/play';
import { connectTo, resumable } from '../competition/remote';
import { reportLeague } from '../competition/report';
import type { PlayerEntry } from '../competition/schema';
import { tellListedPrices } from '../playing/usage';
import type { Checkpoints, Shelf } from './checkpoints';
import type { RateFlags } from './flags';
import { digestOfScale, type EngineRung, entriesOf, type ScaledGame } from './scales';

export interface Placing {
  readonly entry: PlayerEntry;
  readonly shelf: Shelf;
  readonly games: readonly ScaledGame[];
  readonly engines: readonly EngineRung[];
  readonly ladder: Ladder;
  readonly flags: RateFlags;
}

export type RatedReport = LeagueReport & { readonly placement: Placement };

const ANOTHER_NAME = 'To rate it afresh, give another --name.';

function fileOf({ entry, games, engines, flags }: Placing): ReadFile {
  const { margin, budget, deals, seed, concurrency: parallel } = flags;
  return {
    ...entriesOf(entry, games, engines),
    ...{
      name: entry.name,
      folder: resolve('.'),
      schedule: 'adaptive',
      margin,
      budget,
      deals,
      seed,
      parallel,
    },
    isFromFlags: true,
    mistake: (...findings) =>
      misuse(findings.map(({ message, fix }) => (fix ? `${message} ${ANOTHER_NAME}` : message)).join('\n')),
  };
}

function checkpointOf({ entry, games }: Placing, report: RatedReport): Checkpoint {
  const { league, spent, ending, warnings, notices } = report;
  return {
    ...report.placement,
    ...{ name: entry.name, began: league.createdAt, spent, ending, warnings, notices },
    scales: Object.fromEntries(games.map((game) => [game.facts.slug, digestOfScale(game)])),
  };
}

export async function place(
  placing: Placing,
  checkpoints: Checkpoints,
  signal: AbortSignal,
): Promise<RatedReport> {
  const { entry, shelf, games, ladder, flags } = placing;
  const { scales = {} } = checkpoints.all(shelf).find(({ name }) => name === entry.name) ?? {};
  if (games.some((game) => (scales[game.facts.slug] ?? digestOfScale(game)) !== digestOfScale(game)))
    throw misuse(`${quote(entry.name)} was rated on another scale. ${ANOTHER_NAME}`);
  // A rung is rated only to be played against.
  const explanation = { judgeDeals: shelf === 'rungs' ? 0 : flags.judgeDeals };
  const lineup = { ...(await lineupOf(fileOf(placing), flags.game)), ladder, explanation };
  const folder = await LeagueFolder.open(...checkpoints.foldersOf(shelf, entry.name));
  checkpoints.ignorePrivate();
  const arena = await openArena({
    dataDir: folder.arena,
    port: flags.port,
    game: lineup.plugIns,
    ...explanation,
  });
  try {
    const parlor = connectTo(arena.url, signal);
    await folder.check(parlor, lineup.players);
    const run = { parlor, lineup, folder, league: await organise(parlor, lineup, folder) };
    tell(`While ${entry.name} is rated, its games are at ${arena.url}/leagues/${run.league}`);
    tellListedPrices(lineup.players);
    const report = (await reportLeague(run, await playLineup(run))).report as RatedReport;
    checkpoints.save(shelf, checkpointOf(placing, report));
    // The rival is no player of this league, whatever its name.
    return { ...report, gate: report.gate && { ...report.gate, ...ladder.gate } };
  } catch (error) {
    throw resumable(error, signal, ORGANISER in folder.resume.saved.places);
  } finally {
    await arena.close();
    folder.close();
  }
}
