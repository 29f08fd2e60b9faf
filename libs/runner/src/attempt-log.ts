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
import { dirname } from 'node:path';
import { guardName, type Usage, withPoints } from '@parlor/protocol';
import type { AttemptEntry } from './runner';
import { cannotWrite } from './files';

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

/** Every attempt of a game, duel or league as JSON lines, each written before anything is done about it. */
export class AttemptLog {
  private isMended = false;

  constructor(readonly file: string) {}

  append(entry: AttemptEntry & { readonly estimate?: Usage | undefined }): void {
    try {
      // It may be deleted while a league runs.
      if (!this.isMended || !existsSync(this.file)) this.mend();
      const line = { time: new Date().toISOString(), ...entry, player: guardName(entry.player) };
      appendFileSync(this.file, `${withPoints(JSON.stringify(line))}\n`);
    } catch (error) {
      // Part of the line may have been written.
      this.isMended = false;
      throw cannotWrite(this.file, error);
    }
  }

  /** Makes the file, or readies what a kill left of it. */
  mend(): void {
    mkdirSync(dirname(this.file), { recursive: true });
    // Only its owner may read it, since it shows the hands of games that are still running.
    appendFileSync(this.file, '', { mode: 0o600 });
    const descriptor = openSync(this.file, 'r+');
    try {
      dropTornLine(descriptor);
    } finally {
      closeSync(descriptor);
    }
    this.isMended = true;
  }
}
