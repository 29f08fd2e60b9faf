// What a folder of results holds already, so that nothing is written over what could not be made again.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isRecord } from '@parlor/game-kit';
import { misuse, parseJson } from '@parlor/runner';
import { counted } from '../output';
import { linesOf } from '../results/source';

export const PUBLISHED = { page: 'index.html', results: 'results.json', decisions: 'decisions.jsonl' };
const EXPORT = /^games(-\d+)?\.ndjson$/;
/** In the page of every release's report. */
const REPORT_MARK = '<script id="league" ';

const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder).sort() : []);

export const exportsIn = (folder: string): string[] => namesIn(folder).filter((name) => EXPORT.test(name));

export const publishedIn = (folder: string): string[] =>
  namesIn(folder).filter((name) => EXPORT.test(name) || Object.values(PUBLISHED).includes(name));

/** The finished matches that a file has. Undefined stands for anything else in it. */
async function* matchesIn(folder: string, name: string): AsyncGenerator {
  const path = join(folder, name);
  if (name === PUBLISHED.page && !readFileSync(path, 'utf8').includes(REPORT_MARK)) yield undefined;
  if (name === PUBLISHED.decisions && !publishedIn(folder).some((other) => other !== name)) yield undefined;
  if (name === PUBLISHED.results) {
    const saved = parseJson(readFileSync(path, 'utf8'));
    if (!isRecord(saved) || !Array.isArray(saved.matches)) yield undefined;
    else yield* saved.matches.filter(isRecord).flatMap(({ game, result }) => (result ? [game] : []));
  }
  if (EXPORT.test(name))
    for await (const { text } of linesOf(path)) yield /"game": ?"([^"]+)"/.exec(text)?.[1];
}

/** Throws unless all that would be overwritten there is about `finished` matches. */
export async function refuseOthers(
  folder: string,
  finished: ReadonlySet<string>,
  fix: string,
): Promise<void> {
  for (const name of publishedIn(folder)) {
    const others = new Set<unknown>();
    for await (const game of matchesIn(folder, name)) if (!finished.has(game as string)) others.add(game);
    if (others.size === 0) continue;
    const what = others.has(undefined)
      ? 'is not from this run'
      : `has ${counted(others.size, 'game')} that this run lacks`;
    throw misuse(`${join(folder, name)} ${what}, and would be overwritten. ${fix}`);
  }
}
