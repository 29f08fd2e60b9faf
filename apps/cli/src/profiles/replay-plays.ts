// A replay's file is the one public copy of a player's refused answers and whole notes, with private text withheld.
// It is reused from run to run, so the judged moves are put into it afterwards.
import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { analysisIn } from '@parlor/ledger';
import type { ReplayFile, ReportedPlay, Review } from '@parlor/protocol';
import { writeWhole } from '@parlor/runner';
import { dataScript, jsonIn } from '../publish/data-script';

function open(path: string): [ReplayFile, ReportedPlay] {
  const file = JSON.parse(jsonIn(readFileSync(path, 'utf8')) ?? '') as ReplayFile;
  return [file, JSON.parse(gunzipSync(Buffer.from(file.play, 'base64')).toString()) as ReportedPlay];
}

/** Undefined for a damaged file, which its own page explains. */
export function playAt(path: string): ReportedPlay | undefined {
  try {
    return open(path)[1];
  } catch {
    return undefined;
  }
}

export function addAnalysis(path: string, review: Review, publicly: (data: unknown) => string): void {
  if (!review.judge || !playAt(path)) return;
  const [file, { digest, ...play }] = open(path);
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
