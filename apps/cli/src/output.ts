import { printable } from '@parlor/runner';

/** Prints a command's result: `data` under --json, and otherwise the text for people. */
export function print({ json }: { readonly json?: boolean }, data: unknown, text: () => string): void {
  console.log(json ? JSON.stringify(data, null, 2) : printable(text()));
}

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

const shellWord = (word: string): string =>
  /^[\w./:@-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

/** A `parlor` command that can be pasted into a shell. */
export const commandLine = (words: readonly string[]): string =>
  ['parlor', ...words].map(shellWord).join(' ');

/** Columns padded to line up. The first row is the heading. */
export function table(rows: readonly (readonly (string | number)[])[]): string {
  const cells = rows.map((row) => row.map(String));
  const widths = (cells[0] ?? []).map((_, column) =>
    Math.max(...cells.map((row) => row[column]?.length ?? 0)),
  );
  return cells
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

const REDRAW_MS = 100;
const LINE_MS = 5000;

/** Progress on stderr: one line redrawn on a terminal, and a line every few seconds elsewhere. */
export class Progress {
  private shownAt = performance.now();

  show(text: string): void {
    const { isTTY } = process.stderr;
    if (performance.now() - this.shownAt < (isTTY ? REDRAW_MS : LINE_MS)) return;
    this.shownAt = performance.now();
    process.stderr.write(isTTY ? `\r\x1b[K${printable(text)}` : `${printable(text)}\n`);
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  }
}
