import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { Failure } from '@parlor/runner';
import { z } from 'zod';

const Entry = z.tuple([z.string(), z.array(z.number())]);

/** Null for a line that a crash cut short, whose luck is then worked out again. */
function entryOf(line: string): [string, number[]] | null {
  try {
    return Entry.parse(JSON.parse(line));
  } catch {
    return null;
  }
}

/** Luck that is already known, by a digest of all that it follows from. The file, if any, has an entry a line. */
export class LuckCache {
  private readonly known: Map<string, number[]>;

  constructor(private readonly file: string | undefined) {
    const text = this.use((path) => (existsSync(path) ? readFileSync(path, 'utf8') : '')) ?? '';
    const entries = text.split('\n').map(entryOf);
    this.known = new Map(entries.filter((entry) => entry !== null));
    if (text !== '' && !text.endsWith('\n')) this.use((path) => appendFileSync(path, '\n'));
  }

  get(key: string): number[] | undefined {
    return this.known.get(key);
  }

  set(key: string, luck: number[]): void {
    this.known.set(key, luck);
    this.use((path) => appendFileSync(path, `${JSON.stringify([key, luck])}\n`));
  }

  private use<T>(act: (path: string) => T): T | undefined {
    try {
      return this.file === undefined ? undefined : act(this.file);
    } catch (error) {
      throw new Failure(`Cannot keep luck in ${this.file}: ${(error as Error).message}`);
    }
  }
}
