// The files that let a stranger check a league.
import { join } from 'node:path';
import { existsSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { LedgerHead } from '@parlor/protocol';
import { streamWhole } from '@parlor/runner';
import { exportDecisions } from '../results/export-decisions';
import { download } from '../results/source';
import type { Run } from './play';

/** Raise it when the files change, so that a league that has ended writes them again. */
const EXPORTS_FORM = 2;

/** Writes games.ndjson and decisions.jsonl, unless they hold all there is. Gives the head of the chain. */
export async function writeExports({ parlor, folder, lineup }: Run, version: number): Promise<string> {
  const [games, decisions] = [join(folder.root, 'games.ndjson'), join(folder.root, 'decisions.jsonl')];
  const { hash } = await parlor.request<LedgerHead>('GET', '/api/results/head');
  const exported = `${EXPORTS_FORM} ${version} ${hash}`;
  if (folder.resume.saved.exported === exported && existsSync(games) && existsSync(decisions)) return hash;
  const { body } = await download(`${parlor.url}/api/results/export`);
  await streamWhole(games, (stream) => pipeline(body ?? [], stream, { end: false }));
  await streamWhole(decisions, (stream) => exportDecisions(games, { game: [...lineup.plugIns] }, stream));
  folder.resume.save({ exported });
  return hash;
}
