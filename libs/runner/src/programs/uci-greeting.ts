// Who an engine is, from its answer to `uci`.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { misuse } from '../failure';
import type { Program } from './process';

export const WORDING = {
  noun: 'engine',
  ifSilent: 'If it needs longer, raise --timeout.',
  ifEnded: 'It must run until it is told to quit.',
};

export interface Greeting {
  readonly name: string | undefined;
  /** Its `option` lines, with one space between words. */
  readonly options: string;
}

/** It is needed at once, since the player is named after it. */
export function greetingOf({ command, folder, environment, timeoutSeconds }: Program): Greeting {
  const script = [join(__dirname, 'uci-greet.js'), command, String(timeoutSeconds)];
  const options = { cwd: folder, env: environment, encoding: 'utf8' } as const;
  const { status, stdout, stderr, error } = spawnSync(process.execPath, script, options);
  if (status !== 0) {
    const cause = error?.message ?? stderr.trim().slice(-500);
    throw misuse(`The engine \`${command}\` did not answer "uci" with "uciok".\n${cause}`);
  }
  return { name: /^id[ \t]+name[ \t]+(.+)$/m.exec(stdout)?.[1], options: stdout.replace(/[ \t]+/g, ' ') };
}

const digestOf = (data: string | Buffer): string => createHash('sha256').update(data).digest('hex');

function digestOfFile(path: string): string | undefined {
  try {
    return statSync(path).isFile() ? digestOf(readFileSync(path)) : undefined;
  } catch {
    // Not a path at all, or one inside the engine's container.
    return undefined;
  }
}

/**
 * What decides an engine's play and is not in its name: its command's arguments, and its weights. An engine that is
 * started with other weights says so in an option's default. Each is only ever shown as part of a digest.
 */
export function hiddenSettings(
  { command, folder = '' }: Program,
  greeting: Greeting,
  given: Readonly<Record<string, string | number | boolean>>,
): string[] {
  const declared = [...greeting.options.matchAll(/^option name (.+?) type string default ?(.*)$/gm)];
  const weights = declared.flatMap(([, name = '', usual = '']) => {
    if (!/weights|eval.?file|net|nnue|model/i.test(name)) return [];
    const path = resolve(folder, String(given[name] ?? usual));
    // Weights that lc0 finds by itself lie beside it, so its place stands for them.
    return digestOfFile(path) ?? (/weights/i.test(name) ? [command, path] : []);
  });
  const args = command.replace(/^\s*("[^"]*"|'[^']*'|\S+)/, '').trim();
  return args ? [args, ...weights] : weights;
}

export const fingerprintOf = (parts: readonly string[]): string =>
  digestOf(JSON.stringify(parts)).slice(0, 8);
