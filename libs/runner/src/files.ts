import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Failure } from './failure';
import { parseJson } from './json';
import type { Memory } from './player';

export const cannotWrite = (file: string, error: unknown): Failure =>
  new Failure(
    `Cannot write ${file} (${String((error as NodeJS.ErrnoException).code)}). Give a folder that you can write to, with room.`,
  );

/** Whole or not at all, whenever the process is killed. Only its owner may read it, since it can hold tokens. */
export function saveJson(file: string, data: unknown): void {
  const draft = `${file}.${process.pid}`;
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(draft, `${JSON.stringify(data, null, 2)}\n`, { mode: 0o600 });
    renameSync(draft, file);
  } catch (error) {
    throw cannotWrite(file, error);
  }
}

export function memoryIn(folder: string): Memory {
  const fileOf = (seat: string): string => join(folder, `${encodeURIComponent(seat)}.json`);
  return {
    read: (seat) => (existsSync(fileOf(seat)) ? parseJson(readFileSync(fileOf(seat), 'utf8')) : undefined),
    write: (seat, data) => saveJson(fileOf(seat), data),
    forget: (seat) => rmSync(fileOf(seat), { force: true }),
  };
}
