import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { ExportLine, LeagueGame, ReportedMatch } from '@parlor/protocol';
import { VERSION } from '@parlor/server';
import { onThreads } from '../threads';
import { writeWhole } from '@parlor/runner';
import { type Line, linesOf } from '../results/source';
import { spansByMatch } from './attempts';
import { isDataScript } from './data-script';
import type { ReplayJob, ReplayTask } from './worker';

const REPLAYS = 'report/games';
/** Raise it when `ReplayFile` changes within a version, so that earlier files are written again. */
const FORMAT = 3;

export interface ReplaySources extends ReplayJob {
  readonly folder: string;
  readonly exportFiles: readonly string[];
  readonly earlier: readonly string[];
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

export interface Replays {
  readonly matches: ReportedMatch[];
  /** How many files this run had to make. */
  readonly written: number;
  /** A sentence for each match that could not be replayed. */
  readonly problems: string[];
}

interface Found {
  readonly line: number;
  /** Null for a sealed match. */
  name: string | null;
}

/** A void or a redaction changes the line, and so the name. Its league's progress is no part of a replay. */
const nameOf = (line: ExportLine): string =>
  `${createHash('sha256')
    .update(JSON.stringify([VERSION, FORMAT, { ...line, inLeague: null }]))
    .digest('hex')
    .slice(0, 20)}.js`;

/** Numbered as if they were one file. */
async function* linesOfAll(files: readonly string[]): AsyncGenerator<Line> {
  let number = 0;
  for (const file of files) for await (const { text } of linesOf(file)) yield { text, number: ++number };
}

async function findIn(
  exportFiles: readonly string[],
  matches: readonly LeagueGame[],
): Promise<Map<string, Found>> {
  const listed = new Map(matches.map((match) => [match.game, match]));
  const found = new Map<string, Found>();
  for await (const { text, number } of linesOfAll(exportFiles)) {
    const entry = JSON.parse(text) as ExportLine;
    const match = listed.get(entry.game);
    if (entry.kind !== 'result' || !match) continue;
    found.set(entry.game, {
      line: number,
      name: entry.sealed || match.sealed ? null : nameOf(entry),
    });
  }
  return found;
}

/** Gives each open match a file, unless it has one, and removes any other. */
export async function writeReplays(
  listed: readonly LeagueGame[],
  { folder, exportFiles, earlier, onProgress, ...job }: ReplaySources,
): Promise<Replays> {
  const replays = join(folder, REPLAYS);
  const found = await findIn(exportFiles, listed);
  const stale = new Set(existsSync(replays) ? readdirSync(replays) : []);
  const missing = new Map<number, { game: string; name: string; entry: Found }>();
  for (const [game, entry] of found) {
    const { line, name } = entry;
    if (name === null || stale.delete(name)) continue;
    const made = earlier.map((other) => join(other, REPLAYS, name)).find(existsSync);
    const script = made ? readFileSync(made, 'utf8') : '';
    // The folder may be a stranger's, and the page runs what it is given.
    if (isDataScript(script)) writeWhole(join(replays, name), script);
    else missing.set(line, { game, name, entry });
  }
  for (const name of stale) rmSync(join(replays, name), { force: true, recursive: true });

  const spans = await spansByMatch(
    job.attemptsFile,
    Array.from(missing.values(), ({ game }) => game),
  );
  const problems: string[] = [];
  let done = 0;
  const worker = { filename: join(__dirname, 'worker.js'), name: 'replayScript', workerData: job };
  await onThreads(
    { ...worker, count: missing.size },
    linesOfAll(exportFiles),
    async ({ text, number }, run) => {
      const wanted = missing.get(number);
      if (!wanted) return;
      const task: ReplayTask = { line: text, attempts: spans.get(wanted.game) ?? [] };
      // One match that a plug-in cannot replay must not cost the whole report.
      const script = await run(task).catch((error: unknown) => {
        problems.push(`The report has no replay of ${wanted.game}: ${(error as Error).message}`);
        wanted.entry.name = null;
      });
      if (typeof script === 'string') writeWhole(join(replays, wanted.name), script);
      onProgress?.(++done, missing.size);
    },
  );

  const matches = listed.map((match) => {
    const name = found.get(match.game)?.name;
    return { ...match, file: name ? `${REPLAYS}/${name}` : null };
  });
  return { matches, written: missing.size - problems.length, problems };
}
