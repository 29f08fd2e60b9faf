import { readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import {
  checkShape,
  describeDiagnostic,
  type Diagnostic,
  type Finding,
  readDocument,
} from '@parlor/augmentations';
import { isRecord } from '@parlor/game-kit';
import { isOutsideSpec, slugOfSpec } from '@parlor/outside';
import { type Failure, misuse } from '@parlor/runner';
import { commandLine } from '../output';
import { LeagueFile } from './schema';

/** A league's file, once its shape is known to be right. */
export interface ReadFile extends LeagueFile {
  readonly name: string;
  /** Where its paths start from. */
  readonly folder: string;
  /** Set if a command made it up from its flags, so that errors name those. */
  readonly isFromFlags?: boolean;
  /** The error that names these mistakes with their lines. */
  mistake(...findings: Finding[]): Failure;
}

function withGamesWrittenOut(value: unknown): unknown {
  if (!isRecord(value) || !Array.isArray(value.games)) return value;
  return {
    ...value,
    games: value.games.map((game: unknown) => (typeof game === 'string' ? { slug: game } : game)),
  };
}

/** An outside game is named as for --game. It becomes a plug-in, and its slug takes its place. */
function withOutsideLoaded(file: LeagueFile): LeagueFile {
  const specs = file.games.map(({ slug }) => slug).filter(isOutsideSpec);
  if (specs.length === 0) return file;
  const slugOf = (name: string): string => (isOutsideSpec(name) ? slugOfSpec(name) : name);
  return {
    ...file,
    plugIns: [...(file.plugIns ?? []), ...specs],
    games: file.games.map((game) => ({ ...game, slug: slugOf(game.slug) })),
    players: file.players.map((player) =>
      player.games ? { ...player, games: player.games.map(slugOf) } : player,
    ),
  };
}

function bytesOf(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw misuse(
      `Cannot read ${path} (${String(code)}). To write one to start from: ${commandLine(['league', 'init', path])}`,
    );
  }
}

export function readLeagueFile(path: string): ReadFile {
  const refuse = (diagnostics: readonly Diagnostic[]): Failure =>
    misuse(diagnostics.map((each) => `${path}: ${describeDiagnostic(each)}`.trimEnd()).join('\n'));
  const document = readDocument(bytesOf(path));
  if (!('value' in document)) throw refuse([document]);
  const mistake = (...findings: Finding[]): Failure => refuse(document.locate(findings));
  const value = withGamesWrittenOut(document.value);
  const findings = checkShape(LeagueFile, value);
  if (findings.length > 0) throw mistake(...findings);
  const file = withOutsideLoaded(LeagueFile.parse(value));
  return {
    ...file,
    name: file.name ?? basename(path).replace(/(?<=.)\.\w+$/, ''),
    folder: dirname(resolve(path)),
    mistake,
  };
}
