// A report is made to be sent on. It copies no request, address or error, but a player's own words can hold anything.
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { isSecret, KEY_NAME } from '@parlor/runner';

const WITHHELD = '[withheld]';
/** A shorter folder, such as /app, is too likely to be part of other text. */
const SHORTEST_FOLDER = 5;

export interface PrivateText {
  readonly secrets: readonly string[];
  /** Folders and addresses. Each is withheld with the rest of its path. */
  readonly places: readonly string[];
}

export function privateText(folders: readonly string[], secrets: readonly string[]): PrivateText {
  const named = Object.entries(process.env).map(([name, value]) => KEY_NAME.test(name) && value?.trim());
  return {
    secrets: [...secrets, ...named.map((value) => value || undefined)].filter(isSecret),
    places: [homedir(), '.', ...folders]
      .map((folder) => resolve(folder))
      .filter((folder) => folder.length >= SHORTEST_FOLDER),
  };
}

const literally = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** JSON in which no string holds any of the private text. */
export function publicJson(data: unknown, { secrets, places }: PrivateText): string {
  const json = JSON.stringify(data);
  const occurs = (text: string): boolean => json.includes(JSON.stringify(text).slice(1, -1));
  const patterns = [
    ...secrets.filter(occurs).map(literally),
    ...places.filter(occurs).map((place) => `${literally(place)}(?!\\w)[^\\s"'\`]*`),
  ];
  if (patterns.length === 0) return json;
  // The longest first, since one secret may begin with another.
  const found = new RegExp(patterns.sort((a, b) => b.length - a.length).join('|'), 'g');
  return JSON.stringify(data, (_, value: unknown) =>
    typeof value === 'string' ? value.replace(found, WITHHELD) : value,
  );
}
