// A replay's file is the one public copy of a player's refused answers and whole notes, with private text withheld.
// It is reused from run to run, so the judged moves are put into it afterwards.
import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { analysisIn } from '@parlor/ledger';
import type { ReplayFile, ReportedPlay, Review } from '@parlor/protocol';
import { writeWhole } from '@parlor/runner';
import { dataScript, jsonIn } from '../publish/data-script';

/** Undefined for a damaged file, which its own page explains. */
function open(path: string): [ReplayFile, ReportedPlay] | undefined {
  try {
    const file = JSON.parse(jsonIn(readFileSync(path, 'utf8')) ?? '') as ReplayFile;
    return [file, JSON.parse(gunzipSync(Buffer.from(file.play, 'base64')).toString()) as ReportedPlay];
  } catch {
    return undefined;
  }
}

export const playAt = (path: string): ReportedPlay | undefined => open(path)?.[1];

export function addAnalysis(path: string, review: Review, publicly: (data: unknown) => string): void {
  const opened = review.judge ? open(path) : undefined;
  if (!opened?.[1]) return;
  const [file, { digest, ...play }] = opened;
  const { costliest, ...analysis } = analysisIn(review, digest.players.length);
  const judged = {
    ...digest,
    players: digest.players.map((player) => ({ ...player, costliest: costliest[player.seat] ?? [] })),
    analysis: { status: 'ready', moves: review.moves.length, ...analysis },
  };
  const json = publicly({ ...play, digest: judged });
  if (json === publicly({ ...play, digest })) return;
  writeWhole(path, dataScript(JSON.stringify({ ...file, play: gzipSync(json).toString('base64') })));
}
