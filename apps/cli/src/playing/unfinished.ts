// Where an unfinished game or duel is kept. One command has a place for each version of its programs' files.
import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Books, type ProgramFiles, ResumeFile, tell } from '@parlor/runner';

const END = '.json';

export const resumeAt = (place: string): ResumeFile =>
  new ResumeFile(place + END, 'Add --fresh to start again.');

export function forget(place: string): void {
  for (const path of [place, place + END]) rmSync(path, { force: true, recursive: true });
}

/** Those of the command whose first place is `first`. */
export const placesOf = (first: string): string[] =>
  (existsSync(dirname(first)) ? readdirSync(dirname(first)) : [])
    .filter((name) => name.startsWith(basename(first)) && name.endsWith(END))
    .map((name) => join(dirname(first), name.slice(0, -END.length)));

/** That of these very files, or else of a program that is being mended, or else a new one. */
export function placeFor(first: string, programs: ProgramFiles): string {
  const found = placesOf(first).map((place) => {
    const resume = resumeAt(place);
    const [keys, books] = [Object.keys(resume.saved.programs), new Books(resume, () => '')];
    const changed = keys.flatMap((key) => programs.changed(key, resume));
    return { place, changed, refused: keys.flatMap((key) => programs.refused(key, resume, books)) };
  });
  const fitting = found.find((it) => it.changed.length === 0) ?? found.find((it) => it.refused.length === 0);
  if (fitting || !found[0]) return fitting?.place ?? first;
  tell(
    `Starting again, since a program has changed. To go on with the unfinished one, put back ${found[0].refused.join(', ')}.`,
  );
  return `${first}-${randomUUID()}`;
}
