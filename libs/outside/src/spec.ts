// How a user names an outside game: `openspiel:go(board_size=9)@rules.txt`, `textarena:Nim-v0` or `./my_game.py`.
import { basename, delimiter, resolve } from 'node:path';

export const LIBRARIES = ['openspiel', 'textarena'] as const;
export type Library = (typeof LIBRARIES)[number];
export type Kind = Library | 'file';

/** In place of a name, every game of the library that works. */
export const ALL = 'all';

export interface Spec {
  readonly kind: Kind;
  /** The library's name for it, or the file's path. */
  readonly name: string;
  readonly rulesFile?: string;
}

const IN_LIBRARY = /^(openspiel|textarena):([^@]*)(?:@(.*))?$/is;

export const isOutsideSpec = (text: string): boolean => IN_LIBRARY.test(text) || /\.py$/i.test(text);

export function parseSpec(text: string): Spec {
  const [, library, name = '', rulesFile] = IN_LIBRARY.exec(text) ?? [];
  if (library === undefined) return { kind: 'file', name: text };
  return {
    kind: library.toLowerCase() as Library,
    name: name.replace(/\s*([(),=])\s*/g, '$1').trim(),
    rulesFile,
  };
}

export const specText = ({ kind, name, rulesFile }: Spec): string =>
  kind === 'file' ? name : `${kind}:${name}${rulesFile === undefined ? '' : `@${rulesFile}`}`;

/** With its paths absolute. It takes a plug-in's path too. */
export function resolveSpec(text: string, folder = '.'): string {
  const spec = parseSpec(text);
  if (spec.kind === 'file') return resolve(folder, text);
  return specText({ ...spec, rulesFile: spec.rulesFile && resolve(folder, spec.rulesFile) });
}

/** Parts a list at commas and the path delimiter, but not after a library's name or among a game's parameters. */
export function splitSpecs(list: string): string[] {
  const other = `[^,${delimiter}]`;
  const one = new RegExp(
    String.raw`\s*(?:openspiel|textarena):(?:\((?:[^()]|\([^()]*\))*\)|${other})*|${other}+`,
    'gi',
  );
  return (list.match(one) ?? []).map((text) => text.trim()).filter(Boolean);
}

export function slugOf({ kind, name }: Spec): string {
  // A parameter of -1 or 1.5 must not share a slug with one of 1 or 15.
  const words = kind === 'file' ? basename(name).slice(0, -3) : `${kind} ${name.replaceAll('=-', '=minus ')}`;
  return (words.toLowerCase().match(/[a-z0-9]+/g) ?? []).join('-');
}

export const slugOfSpec = (text: string): string => slugOf(parseSpec(text));
