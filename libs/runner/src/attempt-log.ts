import {
  appendFileSync,
  closeSync,
  existsSync,
  fstatSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  readSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { guardName, type Usage, withPoints } from '@parlor/protocol';
import type { AttemptEntry } from './runner';
import { cannotWrite, WriteFailure } from './files';
import { frameOf, framesIn, isGzipped } from './gzip-frames';

const BLOCK_BYTES = 65_536;

/** A kill can leave half a line, which would make a reader refuse the whole file. */
function dropTornLine(descriptor: number): void {
  const block = Buffer.alloc(BLOCK_BYTES);
  for (let end = fstatSync(descriptor).size; end > 0; end -= BLOCK_BYTES) {
    const start = Math.max(0, end - BLOCK_BYTES);
    const newline = block.subarray(0, readSync(descriptor, block, 0, end - start, start)).lastIndexOf('\n');
    if (newline >= 0) {
      ftruncateSync(descriptor, start + newline + 1);
      return;
    }
  }
  ftruncateSync(descriptor, 0);
}

function dropTornFrame(file: string, descriptor: number): void {
  let end = 0;
  for (const span of framesIn(file, descriptor)) end = span[1];
  ftruncateSync(descriptor, end);
}

/** A league's attempts are compressed, unless its folder has only a plain file: version 0.1's, or one unpacked. */
export function attemptsFileIn(folder: string): string {
  const plain = join(folder, 'attempts.jsonl');
  return existsSync(plain) && !existsSync(`${plain}.gz`) ? plain : `${plain}.gz`;
}

/**
 * Every attempt of a game, duel or league as JSON lines, each written before anything is done about it. In a file
 * named `.gz`, each is compressed on its own.
 */
export class AttemptLog {
  private isMended = false;

  constructor(readonly file: string) {}

  append(entry: AttemptEntry & { readonly estimate?: Usage | undefined }): void {
    try {
      // It may be deleted while a league runs.
      if (!this.isMended || !existsSync(this.file)) this.mend();
      const line = { time: new Date().toISOString(), ...entry, player: guardName(entry.player) };
      const text = `${withPoints(JSON.stringify(line))}\n`;
      appendFileSync(this.file, isGzipped(this.file) ? frameOf(text) : text);
    } catch (error) {
      // Part of the line may have been written.
      this.isMended = false;
      throw error instanceof WriteFailure ? error : cannotWrite(this.file, error);
    }
  }

  /** Makes the file, or readies what a kill left of it. */
  mend(): void {
    mkdirSync(dirname(this.file), { recursive: true });
    // Only its owner may read it, since it shows the hands of games that are still running.
    appendFileSync(this.file, '', { mode: 0o600 });
    const descriptor = openSync(this.file, 'r+');
    try {
      if (isGzipped(this.file)) dropTornFrame(this.file, descriptor);
      else dropTornLine(descriptor);
    } finally {
      closeSync(descriptor);
    }
    this.isMended = true;
  }
}
