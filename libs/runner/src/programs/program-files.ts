// The files that decide how a program plays, as far as its command and its imports show them.
import { createHash } from 'node:crypto';
import { createReadStream, readFileSync, statSync } from 'node:fs';
import { basename, dirname, extname, join, relative, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Books } from '../books';
import type { Player } from '../player';
import type { ResumeFile } from '../resume-file';

const MOST_FILES = 500;
/** An upgrade of one of these makes no other player. */
const INTERPRETER = /^(node|deno|bun|python[\d.]*|pypy3?|ruby|perl|java|(ba|z|da)?sh|env|uv)(\.exe)?$/;
/** A flag or a redirection before a file that the program writes, and the name of such a file. */
const BEFORE_OUTPUT = /^(>+|tee|-o|-[\w-]*(log|out|output|cache|trace|save|state)([_-](file|path|to))?)$/i;
const OUTPUT = /\.(log|out|err|jsonl|ndjson|db|sqlite3?|tmp)$/i;
const SCRIPT_ENDS = ['', '.js', '.mjs', '.cjs', '.ts', '/index.js', '/index.ts'];

/** By each file's path from where the program runs. */
export type FileDigests = Readonly<Record<string, string>>;

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    // Most words of a command are no path.
    return false;
  }
}

const modulePaths = (folder: string, name: string, ends = ['.py', '/__init__.py']): string[] =>
  ends.map((end) => join(folder, name.replaceAll('.', '/')) + end);

/** Where a source file's own imports could be. `roots` are where Python looks. */
function importsOf(file: string, roots: readonly string[]): string[] {
  if (/^\.[cm]?[jt]s$/.test(extname(file)))
    return [
      ...readFileSync(file, 'utf8').matchAll(/\b(?:from|import|require)\s*\(?\s*["'](\.[^"'\n]*)["']/g),
    ].flatMap(([, path = '']) => SCRIPT_ENDS.map((end) => resolve(dirname(file), path) + end));
  if (extname(file) !== '.py') return [];
  const imports = readFileSync(file, 'utf8').matchAll(/^[ \t]*(?:from (\.*)([\w.]*) )?import (\([^)]*|.+)/gm);
  return [...imports].flatMap(([, dots = '', from = '', names = '']) => {
    const folders = dots ? [resolve(file, '../'.repeat(dots.length))] : roots;
    const modules = [from, ...(names.match(/[\w.]+/g) ?? []).map((name) => `${from}.${name}`)].filter(
      Boolean,
    );
    return folders.flatMap((folder) => modules.flatMap((name) => modulePaths(folder, name)));
  });
}

export async function filesOf(command: string, folder = '.'): Promise<FileDigests> {
  const words = (command.match(/"[^"]*"|'[^']*'|>+|[^\s"'=;&|<>()]+/g) ?? []).map((word) =>
    word.replace(/^["']|["']$/g, ''),
  );
  let here = resolve(folder);
  const named = words.flatMap((word, place) => {
    const before = words[place - 1] ?? '';
    if (before === 'cd') here = resolve(here, word);
    if (before === '-m') return modulePaths(here, word, ['.py', '/__init__.py', '/__main__.py']);
    const isOwn = !BEFORE_OUTPUT.test(before) && !OUTPUT.test(word) && !INTERPRETER.test(basename(word));
    return isOwn ? resolve(here, word) : [];
  });
  const files = new Set(named.filter(isFile));
  const roots = [...new Set([here, ...[...files].map(dirname)])];
  const digests: Record<string, string> = {};
  // The set grows as it is read.
  for (const file of files) {
    const hash = createHash('sha256');
    await pipeline(createReadStream(file), hash);
    digests[relative(folder, file)] = (hash.read() as Buffer).toString('hex');
    for (const other of importsOf(file, roots))
      if (files.size < MOST_FILES && isFile(other)) files.add(other);
  }
  return digests;
}

/** Compares programs with what a resume file holds of them. `players` are by their keys in the books. */
export class ProgramFiles {
  private constructor(private readonly now: ReadonlyMap<string, FileDigests>) {}

  static async of(players: Iterable<readonly [string, Player]>, folder?: string): Promise<ProgramFiles> {
    const now = new Map<string, FileDigests>();
    for (const [key, { kind, detail }] of players)
      if (kind === 'run') now.set(key, await filesOf(detail, folder));
    return new ProgramFiles(now);
  }

  /** A file that was not there before is the program's own work, or comes with a change to one that was. */
  changed(key: string, { saved }: ResumeFile): string[] {
    const [before, now] = [saved.programs[key]?.files ?? {}, this.now.get(key)];
    return Object.keys(before).filter((file) => now && now[file] !== before[file]);
  }

  /** The changed files of one that has answered, and has not failed since it was last started. */
  refused(key: string, resume: ResumeFile, books: Books): string[] {
    const { answers, outages } = books.totals(key);
    return answers > 0 && outages === resume.saved.programs[key]?.outages ? this.changed(key, resume) : [];
  }

  /** Call it just before play. */
  record(resume: ResumeFile, books: Books): void {
    const { programs } = resume.saved;
    for (const [key, now] of this.now) {
      const [{ answers, outages }, before] = [books.totals(key), programs[key]];
      const isNew = !before || answers === 0;
      const isMended = !isNew && this.changed(key, resume).length > 0;
      programs[key] = {
        files: isNew || isMended ? now : before.files,
        outages,
        ...((isMended || before?.mended) && { mended: true }),
      };
    }
    // A game that has yet to begin stores it with its first place.
    if (Object.keys(resume.saved.places).length > 0) resume.save();
  }
}
