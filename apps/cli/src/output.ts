import { Writable } from 'node:stream';
import { basename, delimiter, dirname, sep } from 'node:path';
import { printable } from '@parlor/runner';

/** Prints a command's result: `data` under --json, and otherwise the text for people. */
export function print({ json }: { readonly json?: boolean }, data: unknown, text: () => string): void {
  console.log(json ? JSON.stringify(data, null, 2) : printable(text()));
}

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

const shellWord = (word: string): string =>
  /^[\w./:@-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

type Started = Pick<NodeJS.Process, 'argv' | 'env'>;

/** The words that start this same program again, in the shell from which it was started. */
function programWords({ argv: [, script = ''], env }: Started): string[] {
  const folder = dirname(script);
  if (['parlor', 'start'].includes(env.npm_lifecycle_event ?? '') && basename(script) === 'parlor.mjs') {
    const checkout = dirname(folder);
    const isInside = `${env.INIT_CWD ?? ''}${sep}`.startsWith(checkout + sep);
    return ['npm', ...(isInside ? [] : ['--prefix', checkout]), 'run', '-s', 'parlor', '--'];
  }
  if (basename(script) !== 'parlor') return ['node', script];
  // npm lends a project's commands to PATH only while it runs.
  const isLent = env.npm_command !== undefined && basename(folder) === '.bin';
  if (!isLent && env.PATH?.split(delimiter).includes(folder)) return ['parlor'];
  // Anywhere else, npx would fetch whatever the registry has by that name.
  const isInProject = `${env.INIT_CWD ?? ''}${sep}`.startsWith(dirname(dirname(folder)) + sep);
  return isLent && isInProject ? ['npx', 'parlor'] : [script];
}

/** A `parlor` command that can be pasted into the user's shell. */
export const commandLine = (words: readonly string[], started: Started = process): string =>
  [...programWords(started), ...words].map(shellWord).join(' ');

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

/** Keeps stdout for the protocol. Whatever else writes there, such as a plug-in, goes to stderr. */
export function claimStdout(): Writable {
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);
  return new Writable({ write: (chunk: Buffer, _encoding, done) => void write(chunk, done) });
}
