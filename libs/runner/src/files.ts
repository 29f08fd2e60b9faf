import { createWriteStream, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Writable } from 'node:stream';
import { finished } from 'node:stream/promises';
import writeFileAtomic from 'write-file-atomic';
import { Failure } from './failure';
import { parseJson } from './json';
import type { Memory } from './player';

/** The machine's trouble, and no one player's. */
export class WriteFailure extends Failure {}

const codeOf = (error: unknown): string => String((error as NodeJS.ErrnoException | undefined)?.code);

export const isDiskFull = (error: unknown): boolean => ['ENOSPC', 'EDQUOT', 'EFBIG'].includes(codeOf(error));

export const cannotWrite = (file: string, error: unknown): Failure =>
  new WriteFailure(
    isDiskFull(error)
      ? `The disk is full, so ${file} cannot be written (${codeOf(error)}). Make room, and run the same command.`
      : `Cannot write ${file} (${codeOf(error)}). Give a folder that you can write to.`,
  );

// These two write a file whole or not at all, whenever the process is killed. They fill the library's draft
// themselves, since it takes no stream, and would take a write that a full disk cut short for a whole one.

export function writeWhole(file: string, content: string | Uint8Array, mode?: number): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    // Not synced, since some files are written for each move.
    writeFileAtomic.sync(file, '', {
      mode,
      fsync: false,
      tmpfileCreated: (draft) => writeFileSync(draft, content),
    });
  } catch (error) {
    throw cannotWrite(file, error);
  }
}

export async function streamWhole(
  file: string,
  write: (stream: Writable) => Promise<unknown>,
): Promise<void> {
  const fill: (draft: string) => unknown = async (draft) => {
    const stream = createWriteStream(draft);
    await Promise.all([finished(stream), write(stream).finally(() => stream.end())]);
  };
  try {
    // The library awaits it, though its types do not say so.
    await writeFileAtomic(file, '', { tmpfileCreated: fill });
  } catch (error) {
    throw (error as NodeJS.ErrnoException).syscall ? cannotWrite(file, error) : error;
  }
}

/** Only its owner may read it, since it can hold tokens. */
export function saveJson(file: string, data: unknown): void {
  writeWhole(file, `${JSON.stringify(data, null, 2)}\n`, 0o600);
}

export function memoryIn(folder: string): Memory {
  const fileOf = (seat: string): string => join(folder, `${encodeURIComponent(seat)}.json`);
  return {
    read: (seat) => (existsSync(fileOf(seat)) ? parseJson(readFileSync(fileOf(seat), 'utf8')) : undefined),
    write: (seat, data) => saveJson(fileOf(seat), data),
    forget: (seat) => rmSync(fileOf(seat), { force: true }),
  };
}
