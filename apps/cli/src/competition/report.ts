// The one reporting step: from any sources to a folder that is safe to publish.
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { LeagueReport, LeagueStandings } from '@parlor/protocol';
import { cannotWrite, digestOf, keyOfName, misuse, type ResumeFile, tell } from '@parlor/runner';
import { loadGames } from '../options';
import { counted, Progress } from '../output';
import { explain } from '../profiles/explain';
import { type Explanation, judgingEnds } from '../profiles/judges';
import { promptsIn } from '../profiles/prompts';
import { refuseOthers } from '../publish/published';
import { type ReportOptions, writeReport } from '../publish/write-report';
import { type Draft, draftExport, publishExports } from './exports';
import { findingsOf, type Judging } from './findings';
import type { LeaguePlayer } from './lineup';
import type { Run } from './play';
import { accountsIn, type Source, sourceAt } from './sources';

const PROBLEMS_TOLD = 3;

export interface Reporting
  extends Omit<Judging, 'games'>, Pick<ReportOptions, 'attemptsFile' | 'secrets'>, Explanation {
  readonly out: string;
  readonly plugIns: readonly string[];
  readonly end?: number;
  readonly signal?: AbortSignal | undefined;
}

/** A report, and the path of its page. */
export interface Reported {
  readonly report: LeagueReport;
  readonly page: string;
}

export async function writeResults(sources: readonly Source[], options: Reporting): Promise<Reported> {
  const [folder, { plugIns }] = [resolve(options.out), options];
  const count = sources.flatMap(({ exports }) => exports).length;
  const games = await loadGames(plugIns);
  const [drafts, progress] = [[] as Draft[], new Progress()];
  try {
    if (!existsSync(folder)) mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw cannotWrite(folder, error);
  }
  try {
    const accounts = [];
    for (const { exports, account } of sources) {
      const from = drafts.length;
      // Chains of different arenas cannot share a file.
      for (const source of exports) {
        const file = count === 1 ? 'games.ndjson' : `games-${drafts.length + 1}.ndjson`;
        drafts.push(await draftExport(source, join(folder, `.${file}.draft`), file));
      }
      const rows = drafts.slice(from).flatMap((draft) => [...draft.rows.values()]);
      for (const row of rows) games.learnFrom(row);
      const own = account ? [account] : accountsIn(rows);
      if (own.length === 0) throw misuse(`${exports.join(' and ')} has no game of a league or a duel.`);
      accounts.push(...own);
    }
    const finished = new Set(drafts.flatMap(({ rows }) => [...rows.keys()]));
    await refuseOthers(folder, finished, 'Give another --out.');
    const report = await findingsOf(accounts, drafts, { ...options, games });
    const {
      judgeDeals,
      engines = new Map(),
      prompts,
      attemptsFile = '',
      secrets,
      signal,
      end = Infinity,
    } = options;
    const earlier = sources.flatMap((source) => source.folder ?? []);
    const rows = new Map(drafts.flatMap((draft) => [...draft.rows]));
    const explained = await explain(report, rows, judgeDeals, {
      ...{ folder, earlier, games, engines, signal, end },
      arenas: sources.flatMap(({ arena }) => arena ?? []),
      exportFiles: drafts.map(({ path }) => path),
    });
    await publishExports(folder, drafts, plugIns, {
      reviewOf: ({ game }) => explained.reviewOf(game),
      promptsOf: prompts ? await promptsIn(attemptsFile, secrets) : undefined,
    });
    const { page, problems, profiles } = await writeReport({
      ...options,
      ...{ folder, report, games },
      earlier,
      profiles: explained.profiles,
      onProgress: (done, total) => progress.show(`Writing replay ${done} of ${total}`),
    });
    progress.clear();
    for (const problem of problems.slice(0, PROBLEMS_TOLD)) tell(problem);
    if (problems.length > PROBLEMS_TOLD) tell(`In all, ${counted(problems.length, 'replay')} are missing.`);
    return { report: { ...report, ...profiles }, page };
  } finally {
    progress.clear();
    for (const { path } of drafts) rmSync(path, { force: true });
  }
}

/** Only what is public in its games' records already, and its price. A command or an address may hold a secret. */
function settingsOf(player: LeaguePlayer, { saved }: ResumeFile): Record<string, unknown> {
  const { kind, detail, introduction, attempts, price, only, name } = player;
  if (kind === 'bot') return { bot: detail, games: only };
  const { model, label, meta } = introduction;
  const { files, mended } = saved.programs[keyOfName(name)] ?? {};
  const digest = files && Object.keys(files).length > 0 ? digestOf(files).slice(0, 12) : undefined;
  return { model, label, ...meta, attempts, price, games: only, files: digest, mended };
}

/** The arena knows a house bot by its own name if the file's was taken, or an earlier release entered it. */
function renamed(standings: LeagueStandings, names: ReadonlyMap<string, string>): LeagueStandings {
  return JSON.parse(JSON.stringify(standings), (key, value: unknown) =>
    key === 'name' || key === 'opponent' ? (names.get(value as string) ?? value) : value,
  ) as LeagueStandings;
}

/** Adds what only the command that ran a league knows. `failed` names the players that could not go on. */
export async function reportLeague(run: Run, failed: readonly string[], luck?: boolean): Promise<Reported> {
  const { parlor, lineup, folder } = run;
  const [{ file, plugIns, keyring }, { books, resume }] = [lineup, folder];
  const { exports, arena, account: found } = await sourceAt(parlor, run.league, luck);
  const entered = new Map(resume.saved.players.map(({ side, name }) => [side, name]));
  const names = new Map(found.league.players.map(({ side, name }) => [name, entered.get(side) ?? name]));
  const players = found.league.players.map((it) => ({ ...it, name: entered.get(it.side) ?? it.name }));
  const whyCut = failed.length > 0 ? 'failed' : 'budget';
  const account = {
    ...found,
    league: { ...found.league, name: file.name, anchor: file.anchor ?? null, players },
    standings: renamed(found.standings, names),
    players: found.players.map((unknown, side) => {
      const name = entered.get(side);
      const player = lineup.players.find((each) => each.name === name);
      if (name === undefined) return unknown;
      // One that has left the file was paid for all the same.
      const totals = { ...books.totals(keyOfName(name)) };
      if (!player) return { ...unknown, name, totals };
      return { name, kind: player.kind, settings: settingsOf(player, resume), totals };
    }),
    spent: books.spent,
    budget: file.budget ?? null,
    ending: found.league.ending === null ? whyCut : found.ending,
  } as const;
  return writeResults([{ exports, arena, account }], {
    ...lineup.explanation,
    ...{ end: judgingEnds(lineup.explanation), signal: parlor.signal },
    ...{ out: folder.root, plugIns, luck, attemptsFile: folder.attempts },
    secrets: [file.folder, folder.privateRoot, ...keyring.secrets],
    warnings: players
      .filter(({ name, fault }) => failed.includes(name) && !fault)
      .map(({ name }) => `${name} ran out of time and has not come back, so its games are not all played.`),
  });
}
