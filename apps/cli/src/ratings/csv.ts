// The arena's CSV export, read back as the lines of its NDJSON one. A spreadsheet may have saved it meanwhile.
import { pipeline, Readable } from 'node:stream';
import { LineError } from '@parlor/ledger';
import { unguarded } from '@parlor/protocol';
import { type Info, parse } from 'csv-parse';
import type { Line } from '../results/source';

type Cells = Readonly<Record<string, string | undefined>>;

export const CSV_NEEDS =
  'A CSV file begins with the names of its columns: slug, rules, winner, name0, model0, name1 and model1.';

const NEEDED = ['slug', 'rules', 'winner', 'name0', 'model0', 'name1', 'model1'];
/** Excel's own first line. A tab has been trimmed off it, and a spreadsheet may have quoted or padded it. */
const SEPARATOR = /^"?sep=(.?)"?[,;\t]*$/i;

/** Whether a first line is Excel's, or a heading with any of the columns. */
export const isCsv = (first: string): boolean =>
  SEPARATOR.test(first) ||
  (/[,;\t]/.test(first) && first.split(/\W+/).some((word) => NEEDED.includes(word.toLowerCase())));

function columnsOf(heading: string[]): string[] {
  const names = heading.map((name) => name.trim().toLowerCase());
  const missing = NEEDED.filter((name) => !names.includes(name));
  if (missing.length > 0) throw new LineError(`It has no column ${missing.join(', ')}.`);
  const twice = names.find((name, place) => name !== '' && names.indexOf(name) !== place);
  if (twice) throw new LineError(`It has the column ${twice} twice.`);
  return names;
}

/** What is not of the column's type stays text, for the line's own check to name. */
const numberIn = (cell: string | undefined): unknown =>
  cell !== undefined && Number.isFinite(Number(cell)) ? Number(cell) : cell;
const flagIn = (cell: string | undefined): unknown =>
  cell !== undefined && /^(true|false)$/i.test(cell) ? cell.toLowerCase() === 'true' : cell;

function resultOf(cells: Cells): object {
  const text = (column: string): string | undefined => {
    const cell = unguarded(cells[column]?.trim() ?? '');
    return cell === '' ? undefined : cell;
  };
  const seats: number[] = [];
  while (text(`name${seats.length}`) ?? text(`model${seats.length}`)) seats.push(seats.length);
  if (seats.length < 2 && text('unratedreason') === undefined)
    throw new LineError(`Seat ${seats.length} has no name and no model.`);
  const bySeat = (column: string): (string | undefined)[] | undefined => {
    const values = seats.map((seat) => text(`${column}${seat}`));
    return values.some((value) => value !== undefined) ? values : undefined;
  };
  return {
    // An id lets a game that is in two joined exports count once.
    ...(text('game') && { kind: 'result', game: text('game') }),
    slug: text('slug'),
    rules: text('rules'),
    assist: text('assist'),
    rated: flagIn(text('rated')),
    unratedReason: text('unratedreason'),
    duel: text('duel'),
    voided: text('voidreason') && {},
    players: seats.map((seat) => ({
      name: text(`name${seat}`),
      model: text(`model${seat}`),
      agent: text(`agent${seat}`),
      bot: text(`bot${seat}`),
    })),
    forfeits: bySeat('forfeit')?.flatMap((reason, seat) => (reason ? [{ seat, reason }] : [])),
    result: {
      winner: numberIn(text('winner')) ?? null,
      reason: text('reason'),
      payoffs: bySeat('payoff')?.map(numberIn),
      teams: bySeat('team'),
    },
  };
}

/** Each row's result, with the line on which it ends. `rest` are the lines after the first. */
export async function* csvResults(
  start: Line,
  rest: AsyncIterable<Line>,
): AsyncGenerator<{ readonly number: number; readonly read: () => object }> {
  // Excel's CSV for a Mac ends its lines with a carriage return alone, and so comes as one line.
  const [first = start, ...more] = start.text
    .split('\r')
    .map((text, place) => ({ text: text.trim(), number: start.number + place }));
  async function* lines(): AsyncGenerator<Line> {
    yield* separator ? more : [first, ...more];
    for await (const { text, number } of rest) yield { text, number: number + more.length };
  }
  const separator = SEPARATOR.exec(first.text)?.[1]?.replace(/^$/, '\t');
  async function* text(): AsyncGenerator<string> {
    let [last, heading] = [1, ''];
    for await (const line of lines()) {
      // In files that were joined, the first lines come again.
      const isRepeat = line.text === heading || (separator && line.text === first.text);
      heading ||= line.text;
      // The blank lines are put back, so that the parser counts as the file does.
      yield '\n'.repeat(line.number - last) + (isRepeat ? '' : line.text);
      last = line.number;
    }
  }
  const parser = parse({
    delimiter: separator ?? /[,;\t]/.exec(first.text)?.[0] ?? ',',
    columns: columnsOf,
    info: true,
    // Empty cells at a row's end are dropped by some programs, and with tabs by the trimming of lines.
    relax_column_count_less: true,
    skip_empty_lines: true,
    skip_records_with_empty_values: true,
  });
  const rows = pipeline(Readable.from(text()), parser, () => undefined);
  for await (const { record, info } of rows as AsyncIterable<{ record: Cells; info: Info }>)
    yield { number: info.lines, read: () => resultOf(record) };
}
