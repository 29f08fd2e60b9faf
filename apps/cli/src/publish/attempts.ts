// The file of attempts has every request in full, and may be far larger than memory. So it is scanned once for where
// each match's lines are, and a match's own are read when its replay is built.
import { closeSync, createReadStream, existsSync, openSync, readSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { type AttemptEntry, framesIn, isGzipped, type Span } from '@parlor/runner';

const NEWLINE = 10;
/** Inside a string its quotes would be escaped. A line's own comes before that of any view in it. */
const GAME_FIELD = /"game":"([^"]+)"/;
const HEAD_BYTES = 2048;
const CHUNK_BYTES = 1024 * 1024;

function lineAt(file: string, descriptor: number, [start, end]: Span): Buffer {
  const bytes = Buffer.allocUnsafe(end - start);
  readSync(descriptor, bytes, 0, bytes.length, start);
  return isGzipped(file) ? gunzipSync(bytes) : bytes;
}

function addFrames(file: string, add: (head: string, span: Span) => void): void {
  const descriptor = openSync(file, 'r');
  try {
    for (const span of framesIn(file, descriptor)) {
      try {
        add(lineAt(file, descriptor, span).toString('latin1', 0, HEAD_BYTES), span);
      } catch (error) {
        // One that a loss of power has spoilt must not cost the whole report.
        if (!(error as NodeJS.ErrnoException).code?.startsWith('Z_')) throw error;
      }
    }
  } finally {
    closeSync(descriptor);
  }
}

/** Where the lines of each wanted match are, or of every match. A last line that a kill cut short is passed over. */
export async function spansByMatch(file: string, wanted?: Iterable<string>): Promise<Map<string, Span[]>> {
  const spans = new Map(Array.from(wanted ?? [], (game): [string, Span[]] => [game, []]));
  if ((wanted && spans.size === 0) || !existsSync(file)) return spans;
  const add = (head: string, span: Span): void => {
    const game = GAME_FIELD.exec(head)?.[1] ?? '';
    if (!wanted && !spans.has(game)) spans.set(game, []);
    spans.get(game)?.push(span);
  };
  if (isGzipped(file)) {
    addFrames(file, add);
    return spans;
  }
  let [offset, start, head] = [0, 0, ''];
  for await (const chunk of createReadStream(file, { highWaterMark: CHUNK_BYTES }) as AsyncIterable<Buffer>) {
    for (let from = 0; from < chunk.length;) {
      const newline = chunk.indexOf(NEWLINE, from);
      const to = newline < 0 ? chunk.length : newline;
      head += chunk.toString('latin1', from, Math.min(to, from + HEAD_BYTES - head.length));
      from = to + 1;
      if (newline < 0) break;
      add(head, [start, offset + to]);
      [start, head] = [offset + from, ''];
    }
    offset += chunk.length;
  }
  return spans;
}

export function* attemptsAt(file: string, spans: readonly Span[]): Generator<AttemptEntry> {
  if (spans.length === 0) return;
  const descriptor = openSync(file, 'r');
  try {
    for (const span of spans) yield JSON.parse(lineAt(file, descriptor, span).toString()) as AttemptEntry;
  } finally {
    closeSync(descriptor);
  }
}
