import { readFileSync } from 'node:fs';
import {
  BOARD_ID,
  describeDiagnostic,
  type Diagnostic,
  fileText,
  loadConfig,
  type Place,
} from '@parlor/augmentations';
import { Failure, misuse } from '@parlor/runner';

const STDIN = 0;

/** Which of a game's configs is meant. */
export interface TargetFlags {
  readonly variant?: string;
  readonly day?: string;
  readonly json?: boolean;
}

export interface ConfigFile {
  readonly path: string;
  readonly text: string;
  /** Undefined if it was not given and no board's id tells it. */
  readonly slug: string | undefined;
  readonly place: Place;
}

export const placeOf = ({ variant, day }: TargetFlags): Place =>
  day !== undefined ? 'puzzle' : variant !== undefined ? 'variant' : 'game';

export const describeAll = (path: string, kind: string, found: readonly Diagnostic[]): string[] =>
  found.map((diagnostic) => `${path}: ${kind}: ${describeDiagnostic(diagnostic)}`);

/** A file that does not load. Under --json, the causes are also printed as data. */
export function refusal(
  { json }: TargetFlags,
  path: string,
  { errors, warnings = [] }: { errors: readonly Diagnostic[]; warnings?: readonly Diagnostic[] },
): Failure {
  if (json) console.log(JSON.stringify({ ok: false, errors, warnings }, null, 2));
  return new Failure(
    [...describeAll(path, 'error', errors), ...describeAll(path, 'warning', warnings)].join('\n'),
  );
}

/** `-` is standard input. */
export function readText(flags: TargetFlags, path: string): string {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path === '-' ? STDIN : path);
  } catch (error) {
    throw misuse(`Cannot read ${path}: ${(error as Error).message}`);
  }
  const text = fileText(bytes);
  if (typeof text !== 'string') throw refusal(flags, path, { errors: [text] });
  return text;
}

/** Reads the arguments `[slug] <file>`. */
export function readConfig(flags: TargetFlags, first: string, second: string | undefined): ConfigFile {
  const path = second ?? first;
  const text = readText(flags, path);
  const place = /^\s*---/.test(text) && placeOf(flags) === 'game' ? 'puzzle' : placeOf(flags);
  if (second !== undefined) return { path, text, slug: first, place };
  const loaded = loadConfig(text, { place });
  if (!loaded.ok) throw refusal(flags, path, loaded);
  return { path, text, slug: BOARD_ID.exec(loaded.config.leaderboards?.[0]?.stableID ?? '')?.[1], place };
}

export function slugOf({ slug, path }: ConfigFile): string {
  if (slug === undefined)
    throw misuse(`${path} has no leaderboard to name its game. Put the slug before the file.`);
  return slug;
}
