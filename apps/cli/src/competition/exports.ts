// The files that let a stranger check a report, and what the report needs from them.
import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { givenUpMoves } from '@parlor/game-kit';
import { EMPTY_HEAD, type Fingerprint, fingerprintOf } from '@parlor/ledger';
import { ExportLine, type LeagueReport, type SealedLine } from '@parlor/protocol';
import { Failure, parseJson, streamWhole } from '@parlor/runner';
import { exportsIn, PUBLISHED } from '../publish/published';
import type { Extras } from '../results/decisions';
import { exportDecisions } from '../results/export-decisions';
import { allLines, openResults } from '../results/open-results';
import { sourceName } from '../results/source';

/** A finished match, without its play. */
export interface Row extends Omit<SealedLine, 'sealed' | 'playHash'>, Partial<Fingerprint> {
  readonly sealed: boolean;
  /** The same for the matches of a block. */
  readonly dealName: string;
  /** By seat, the moves that it chose. */
  readonly chosen: readonly number[];
}

/** An export that has been copied beside its place. */
export interface Draft extends Pick<LeagueReport['exports'][number], 'file' | 'head' | 'isPart'> {
  readonly path: string;
  readonly rows: ReadonlyMap<string, Row>;
}

function rowOf(line: Extract<ExportLine, { kind: 'result' }>): Row {
  if (line.sealed) return { ...line, salts: {}, dealName: line.commitment, chosen: [] };
  const { moves, deal: _deal, ...row } = line;
  const givenUp = givenUpMoves(line);
  const own = moves.filter(({ move, selfReported }, at) => move && !selfReported?.forced && !givenUp.has(at));
  const chosen = line.players.map(({ seat }) => own.filter((move) => move.seat === seat).length);
  return { ...row, ...fingerprintOf(line), salts: {}, dealName: line.entropy ?? line.commitment, chosen };
}

/** Copies an export to `path`, which may be renamed to `file`. */
export async function draftExport(source: string, path: string, file: string): Promise<Draft> {
  const draft = { path, file, head: EMPTY_HEAD.hash, isPart: false, rows: new Map<string, Row>() };
  async function* copied(): AsyncGenerator<string> {
    const lines = await openResults(source);
    for await (const { text, number } of lines ? allLines(lines) : []) {
      const { data: line } = ExportLine.safeParse(parseJson(text));
      if (!line)
        throw new Failure(
          `${sourceName(source)} is no whole export: line ${number} is not an entry of a ledger. Give a league's address, its folder or its games.ndjson.`,
        );
      const row = draft.rows.get(line.game);
      if (line.kind === 'result') draft.rows.set(line.game, rowOf(line));
      else if (line.kind === 'void' && row)
        draft.rows.set(line.game, { ...row, voided: { ...line, priorUnratedReason: null } });
      draft.head = line.hash;
      draft.isPart ||= line.skipped !== undefined;
      yield `${text}\n`;
    }
  }
  await streamWhole(path, (stream) => pipeline(copied(), stream, { end: false }));
  return draft;
}

/** Puts the drafts in place of the folder's exports, and writes their decisions. */
export async function publishExports(
  folder: string,
  drafts: readonly Draft[],
  plugIns: readonly string[],
  extras: Extras,
): Promise<void> {
  const stale = exportsIn(folder).filter((name) => !drafts.some(({ file }) => file === name));
  for (const { path, file } of drafts) renameSync(path, join(folder, file));
  for (const name of stale) rmSync(join(folder, name));
  await streamWhole(join(folder, PUBLISHED.decisions), async (stream) => {
    for (const { file } of drafts)
      await exportDecisions(join(folder, file), { game: [...plugIns], ...extras }, stream);
  });
}
