// A hash covers a note only through its digest. So a record can be hashed while holding one note at a time.
import { notePath, textDigest } from '@parlor/ledger';
import type { RecordedMove } from '@parlor/protocol';
import type { Play, StreamedPlay } from './plays';

/** Its notes are empty. Hash it with `digests` as the line's `redacted`, which stand in for them. */
export interface DigestedPlay extends Play {
  readonly digests: Record<string, string>;
}

export async function digestNotes(play: StreamedPlay, key: string): Promise<DigestedPlay> {
  const moves: RecordedMove[] = [];
  const digests: Record<string, string> = {};
  for await (const move of play.moves) {
    const path = notePath(moves.length);
    if (move.note !== undefined) digests[path] = textDigest(key, path, move.note);
    moves.push(move.note === undefined ? move : { ...move, note: '' });
  }
  return { ...play, moves, digests };
}
