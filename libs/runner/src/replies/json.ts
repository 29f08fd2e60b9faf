// The JSON objects in a reply, as models write them.
import { isRecord } from '@parlor/game-kit';
import { jsonrepair } from 'jsonrepair';
import { parseJson } from '../json';

/** Bounds the work on one object. */
const MOST_CHARACTERS = 100_000;
const MOST_REPAIRED = 10_000;

const TOKEN = /"(?:[^"\\]|\\.)*"|(?<=[{,:]\s{0,9})'(?:[^'\\]|\\.)*'(?=\s*[,:}])|[{}]/gs;
/** Where an object that is never closed is taken to stop. */
const BREAK = /\n\s*\n|\n(?=\{|```)|<\/|$/;
const ESCAPE = /\\(?:u[\da-f]{4}|["'\\/bfnrt])/gi;

export type JsonObject = Readonly<Record<string, unknown>>;

export interface Braced {
  readonly source: string;
  readonly isClosed: boolean;
}

/** The text from its first brace to that one's partner. Only the brace around a whole inner object may be missing. */
export function braced(from: string): Braced {
  const text = from.slice(0, MOST_CHARACTERS);
  let [depth, end] = [0, 0];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token === '{') depth++;
    if (token === '}') [depth, end] = [depth - 1, index + 1];
    if (depth === 0) return { source: text.slice(0, end), isClosed: true };
  }
  if (depth === 1 && end > 0 && /^[\s`]*$/.test(from.slice(end)))
    return { source: text.slice(0, end), isClosed: true };
  return { source: text.slice(0, text.search(BREAK)), isClosed: false };
}

/** A repair guesses, so it is trusted only if each name, text and null that it gives is in the source as written. */
function isFaithful(value: unknown, source: string): boolean {
  if (value === null) return /:\s*(?:null|None)\b/.test(source);
  if (typeof value === 'string') {
    const unquoted = source.matchAll(/[:[,]\s*([\w.+=#-]+)(?=\s*[,}\]])/g);
    if ([...unquoted].some(([, word]) => word === value)) return true;
    return ['""', "''", '“”'].some(([open = '', close = '']) => source.includes(open + value + close));
  }
  if (typeof value !== 'object') return true;
  const isNamed = (field: string): boolean =>
    Array.isArray(value) ||
    source.split(field).some((after, place) => place > 0 && /^["'”]?\s*:/.test(after));
  return Object.entries(value).every(([field, inner]) => isNamed(field) && isFaithful(inner, source));
}

function repaired(source: string): unknown {
  if (source.length > MOST_REPAIRED) return undefined;
  try {
    const value: unknown = JSON.parse(jsonrepair(source));
    const plain = source.replace(ESCAPE, (escape) => (parseJson(`"${escape}"`) ?? escape.slice(1)) as string);
    return isFaithful(value, plain) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Undefined if it is no object, even after a repair. */
export function objectIn(source: string): { value: JsonObject; isRepaired: boolean } | undefined {
  const valid = parseJson(source);
  const value = valid ?? repaired(source);
  return isRecord(value) ? { value, isRepaired: valid === undefined } : undefined;
}
