import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { isRecord } from '@parlor/game-kit';
import { rulesOf } from '@parlor/ledger';
import { MatchRecord, RECORD_FORMAT } from '@parlor/protocol';
import { Failure, tell } from '@parlor/runner';
import type { Games } from '@parlor/server';
import { loadGames } from '../options';
import { counted, Progress } from '../output';
import { allLines, openResults } from './open-results';
import { isUrl, type Line, sourceName } from './source';
import { decisionLines, type Extras } from './decisions';

export interface ExportOptions extends Partial<Extras> {
  readonly slug?: string;
  readonly game?: string[];
}

interface Counts {
  decisions: number;
  games: number;
  sealed: number;
  /** By slug and rules version. */
  readonly notLoaded: Map<string, number>;
}

function recordIn(line: Record<string, unknown>): MatchRecord {
  if (typeof line.format === 'number' && line.format > RECORD_FORMAT)
    throw new Error(
      `It has format ${line.format}, and this release reads ${RECORD_FORMAT}. Use a newer Parlor.`,
    );
  const issue = MatchRecord.safeParse(line).error?.issues[0];
  if (issue) throw new Error(`It is no record of a game. \`${issue.path.join('.')}\`: ${issue.message}`);
  return line as MatchRecord;
}

async function* rowsOf(
  text: string,
  games: Games,
  { slug, reviewOf, promptsOf }: ExportOptions,
  counts: Counts,
): AsyncGenerator<string> {
  const line: unknown = text.startsWith('{') ? JSON.parse(text) : undefined;
  if (!isRecord(line))
    throw new Error('It is no JSON object. The moves are in /api/results/export, and not in the CSV.');
  if (line.kind === 'void' || line.kind === 'redaction' || (slug !== undefined && line.slug !== slug)) return;
  if (line.sealed === true) {
    counts.sealed++;
    return;
  }
  const record = recordIn(line);
  const game = rulesOf(record, games.find(record));
  if (!game) {
    const name = `${record.slug} under rules ${record.rules}`;
    counts.notLoaded.set(name, (counts.notLoaded.get(name) ?? 0) + 1);
    return;
  }
  counts.games++;
  const review = await reviewOf?.(record, game);
  for (const row of decisionLines(record, game, review, promptsOf?.(record.game))) {
    counts.decisions++;
    yield row;
  }
}

const written = ({ decisions, games }: Counts): string =>
  `Wrote ${counted(decisions, 'decision')} of ${counted(games, 'game')}`;

/** Without a `destination` it prints the rows, and then tells what was left out. */
export async function exportDecisions(
  source: string,
  options: ExportOptions,
  destination?: Writable,
): Promise<void> {
  const games = await loadGames(options.game);
  const lines = await openResults(source);
  if (!lines && !isUrl(source) && !destination)
    throw new Failure(`${sourceName(source)} is empty, so nothing was written.`);
  const counts: Counts = { decisions: 0, games: 0, sealed: 0, notLoaded: new Map() };
  const progress = new Progress();
  async function* rows(all: AsyncIterable<Line> | Line[]): AsyncGenerator<string> {
    for await (const { text, number } of all) {
      try {
        yield* rowsOf(text, games, options, counts);
      } catch (error) {
        if ((error as NodeJS.ErrnoException).syscall) throw error;
        throw new Failure(`Line ${number} of ${source} cannot be exported: ${(error as Error).message}`);
      }
      progress.show(written(counts));
    }
  }
  try {
    // It waits for a slow reader, so that rows never pile up.
    await pipeline(rows(lines ? allLines(lines) : []), destination ?? process.stdout, { end: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EPIPE') return;
    throw error;
  } finally {
    progress.clear();
  }
  if (destination) return;
  tell(`${written(counts)}.`);
  if (counts.sealed > 0)
    tell(`Left out: ${counted(counts.sealed, 'sealed game')}, whose deal can still be played.`);
  for (const [name, count] of counts.notLoaded)
    tell(`Left out: ${counted(count, 'game')} of ${name}. Load it with --game.`);
}
