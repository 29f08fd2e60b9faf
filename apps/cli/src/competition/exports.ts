// The files that let a stranger check a league, and what its statistics need from them.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { LeagueGame } from '@parlor/client';
import { fingerprintOf } from '@parlor/ledger';
import type { ExportLine, LedgerHead } from '@parlor/protocol';
import { type KnownMatch } from '@parlor/ratings';
import { streamWhole } from '@parlor/runner';
import { exportDecisions } from '../results/export-decisions';
import { type LuckRecord, lucksOf } from '../luck/lucks';
import { Progress } from '../output';
import { download, linesOf } from '../results/source';
import type { Run } from './play';

/** Raise it when the files change, so that a league that has ended writes them again. */
const EXPORTS_FORM = 2;

/** Writes games.ndjson and decisions.jsonl, unless they hold all there is. Gives the head of the chain. */
export async function writeExports({ parlor, folder, lineup }: Run, version: number): Promise<string> {
  const [games, decisions] = [folder.path('games.ndjson'), folder.path('decisions.jsonl')];
  const { hash } = await parlor.request<LedgerHead>('GET', '/api/results/head');
  const exported = `${EXPORTS_FORM} ${version} ${hash}`;
  if (folder.resume.saved.exported === exported && existsSync(games) && existsSync(decisions)) return hash;
  const { body } = await download(`${parlor.url}/api/results/export`);
  await streamWhole(games, (stream) => pipeline(body ?? [], stream, { end: false }));
  await streamWhole(decisions, (stream) => exportDecisions(games, { game: [...lineup.plugIns] }, stream));
  folder.resume.save({ exported });
  return hash;
}

/** Adds what the export says of each match: whether it repeats another, and with `withLuck` its luck. */
export async function knownFromExport(
  { folder, lineup }: Run,
  matches: readonly LeagueGame[],
  withLuck: boolean,
): Promise<KnownMatch[]> {
  const known = new Map<string, KnownMatch>(matches.map((match) => [match.game, { ...match }]));
  const records: LuckRecord[] = [];
  for await (const { text } of linesOf(folder.path('games.ndjson'))) {
    const line = JSON.parse(text) as ExportLine;
    const match = known.get(line.game);
    if (line.kind !== 'result' || line.sealed || !match?.counted) continue;
    known.set(line.game, { ...match, ...fingerprintOf(line) });
    // Without the notes, which would not all fit in memory.
    if (withLuck) records.push({ ...line, moves: line.moves.map(({ note: _note, ...move }) => move) });
  }
  const progress = new Progress();
  const lucks = await lucksOf(records, {
    games: lineup.games,
    cacheFile: join(folder.arena, 'luck.jsonl'),
    onProgress: (done, total) => progress.show(`Working out the luck of ${done} of ${total} matches`),
  }).finally(() => progress.clear());
  const luckOf = new Map(records.map(({ game }, place) => [game, lucks[place]]));
  return [...known.values()].map((match) => ({ ...match, luck: luckOf.get(match.game) }));
}
