import { isRecord, quote } from '@parlor/game-kit';
import { LineError } from '@parlor/ledger';
import { EXIT, Failure, tell } from '@parlor/runner';
import { CsvError } from 'csv-parse';
import { counted, Progress } from '../output';
import { allLines, isPgn, openResults } from '../results/open-results';
import { isUrl, sourceName } from '../results/source';
import { CSV_NEEDS, csvResults, isCsv } from './csv';
import { PGN_NEEDS, pgnDecoder, pgnResults } from './pgn';

const JSON_NEEDS =
  'Each line is a JSON object with slug, rules, players (name and model) and result (winner).';

/** Texts that look alike are one: a no-break space comes in whenever a name is copied from a page. */
const tidy = (text: unknown): unknown =>
  typeof text === 'string'
    ? text
        .normalize()
        .replace(/[\u200B\u2060]/g, '')
        .replace(/\s+/g, ' ')
        .trim()
    : text;

function tidied(line: unknown): unknown {
  // A line of the chain is as the arena has it, and must give the arena's own table.
  if (!isRecord(line) || 'hash' in line || !Array.isArray(line.players)) return line;
  const players = line.players.map((player: unknown) =>
    isRecord(player) ? { ...player, name: tidy(player.name), model: tidy(player.model) } : player,
  );
  return { ...line, slug: tidy(line.slug), rules: tidy(line.rules), players };
}

const MOST_NAMED = 10;
const NEEDS = { JSON: JSON_NEEDS, CSV: CSV_NEEDS, PGN: PGN_NEEDS };

/** By the first line. A file that is called PGN may begin with any text. */
function formatOf(source: string, first: string, isCalledPgn: boolean): keyof typeof NEEDS {
  if (isPgn(first)) return 'PGN';
  if (isCalledPgn ? /^\{\s*"\w+"\s*:/.test(first) : first.startsWith('{')) return 'JSON';
  if (isCsv(first)) return 'CSV';
  if (isCalledPgn) return 'PGN';
  throw new Failure(
    `${sourceName(source)} begins with ${quote(first)}, which is no JSON object, heading of CSV or tag of PGN.\n${Object.values(NEEDS).join('\n')}`,
  );
}

/** Hands `take` each result of JSON lines, CSV or PGN. It may throw a LineError. */
export async function readResults(
  source: string,
  { issued, duels }: { readonly issued: boolean; readonly duels?: boolean },
  take: (line: unknown) => void,
): Promise<void> {
  const isCalledPgn = /\.pgn$/i.test(source);
  const lines = await openResults(source, { pgn: true, decoderOf: isCalledPgn ? pgnDecoder : undefined });
  // A new arena's export is empty too, and that is no fault.
  if (!lines && isUrl(source)) return;
  if (!lines) throw new Failure(`${sourceName(source)} is empty, so there is nothing to rate.`);
  const format = formatOf(source, lines.first.text, isCalledPgn);
  const unsaid = (issued && 'whose keys were issued') || (duels && 'which games shared a deal');
  if (format !== 'JSON' && unsaid)
    throw new Failure(`A ${format} file does not say ${unsaid}. Give the NDJSON export.`, EXIT.usage);
  const [progress, leftOut] = [new Progress(), new Map<string, number>()];
  const leaveOut = (why: string): unknown => leftOut.set(why, (leftOut.get(why) ?? 0) + 1);
  // A slip in a row that was typed by hand makes another game of it, which would drop out unseen.
  const typed = new Set<string>();
  let place = lines.first.number;
  const count = (number: number, read: () => unknown): void => {
    place = number;
    const line = tidied(read());
    if (line !== undefined) take(line);
    if (isRecord(line) && !('kind' in line) && typed.size < MOST_NAMED)
      typed.add(`${quote(line.slug)} under rules ${quote(line.rules)}`);
    progress.show(`Read ${counted(number, 'line')}`);
  };
  try {
    if (format === 'JSON') {
      for await (const { number, text } of allLines(lines)) count(number, () => JSON.parse(text));
    } else {
      const results =
        format === 'CSV' ? csvResults(lines.first, lines.rest) : pgnResults(allLines(lines), leaveOut);
      for await (const { number, read } of results) count(number, read);
    }
  } catch (error) {
    if (!(error instanceof CsvError || error instanceof LineError || error instanceof SyntaxError))
      throw error;
    if ('lines' in error) place = Number(error.lines);
    throw new Failure(`Line ${place} of ${source} cannot be counted: ${error.message}\n${NEEDS[format]}`);
  } finally {
    progress.clear();
  }
  if (typed.size > 1) tell(`Only one of these is rated, by --slug and --rules: ${[...typed].join('; ')}.`);
  for (const [why, games] of leftOut) tell(`Left out: ${counted(games, 'game')} ${why}.`);
}
