import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { cannotWrite } from '@parlor/runner';

/** Whole or not at all, since a later run keeps any replay that it finds. */
export function publish(file: string, content: string | Buffer): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(`${file}.draft`, content);
    renameSync(`${file}.draft`, file);
  } catch (error) {
    throw cannotWrite(file, error);
  }
}

/** The JSON stays a string until it is parsed, so nothing in it can be taken for code. */
export const dataScript = (json: string): string =>
  `document.currentScript.data = JSON.parse(${JSON.stringify(json)});\n`;
