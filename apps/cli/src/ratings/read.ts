import { isRecord } from '@parlor/game-kit';
import { LineError } from '@parlor/ledger';
import { EXIT, Failure } from '@parlor/runner';
import { CsvError } from 'csv-parse';
import { counted, Progress } from '../output';
import { allLines, openResults } from '../results/open-results';
import { isUrl, sourceName } from '../results/source';
import { CSV_NEEDS, csvResults } from './csv';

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

/** Hands `take` each result of JSON lines or CSV. It may throw a LineError. */
export async function readResults(
  source: string,
  { issued, duels }: { readonly issued: boolean; readonly duels?: boolean },
  take: (line: unknown) => void,
): Promise<void> {
  const lines = await openResults(source);
  // A new arena's export is empty too, and that is no fault.
  if (!lines && isUrl(source)) return;
  if (!lines) throw new Failure(`${sourceName(source)} is empty, so there is nothing to rate.`);
  const isCsv = !lines.first.text.startsWith('{') && /[,;\t]/.test(lines.first.text);
  if (isCsv && issued)
    throw new Failure('A CSV file does not say whose keys were issued. Give the NDJSON export.', EXIT.usage);
  if (isCsv && duels)
    throw new Failure(
      'A CSV file does not say which games shared a deal. Give the NDJSON export.',
      EXIT.usage,
    );
  const progress = new Progress();
  let place = lines.first.number;
  const count = (number: number, read: () => unknown): void => {
    place = number;
    take(tidied(read()));
    progress.show(`Read ${counted(number, 'line')}`);
  };
  try {
    if (isCsv) for await (const { number, read } of csvResults(lines.first, lines.rest)) count(number, read);
    else for await (const { number, text } of allLines(lines)) count(number, () => JSON.parse(text));
  } catch (error) {
    if (error instanceof CsvError) place = Number(error.lines);
    else if (!(error instanceof LineError || error instanceof SyntaxError)) throw error;
    const needs = isCsv ? CSV_NEEDS : JSON_NEEDS;
    throw new Failure(`Line ${place} of ${source} cannot be counted: ${error.message}\n${needs}`);
  } finally {
    progress.clear();
  }
}
