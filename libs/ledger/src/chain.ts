// A line's hash covers every field but those named here, so a field that is slipped in breaks it too.
import type { ExportLine, LedgerHead, LedgerRow, MatchRecord, OpenLine, SealedLine } from '@parlor/protocol';
import { hashJson } from './hash';
import { type ByPath, digestsOf, movesByDigest, playersByDigest, saltsOf } from './texts';

export const EMPTY_HEAD: LedgerHead = { seq: 0, hash: '0'.repeat(64), game: null };

export type Link = Pick<ExportLine, 'seq' | 'prev' | 'prevGame' | 'skipped'>;

export const linkAfter = ({ seq, hash, game }: LedgerHead): Link => ({
  seq: seq + 1,
  prev: hash,
  prevGame: game,
});

export const headOf = ({ seq, hash, game }: LedgerHead): LedgerHead => ({ seq, hash, game });

/** What the ledger keeps of a result, beside the record itself. */
export interface ChainDetail {
  readonly hash: string;
  /** The salts come from this. */
  readonly key: string;
  readonly issued: boolean[];
  readonly redacted: ByPath;
}

/** As it was when the game ended: a void is an entry of its own. */
export const firstUnratedReason = ({ voided, unratedReason }: LedgerRow): string | null =>
  voided ? voided.priorUnratedReason : unratedReason;

/** `deal` is in no hash: it follows from the seed, and a server that has unloaded the game cannot give it. */
function seal(line: OpenLine, digests: ByPath): SealedLine {
  const { secret, entropy, entropies, seed, opening, moves: _moves, deal: _deal, ...row } = line;
  const playHash = hashJson({
    secret,
    entropy,
    entropies,
    seed,
    opening,
    moves: movesByDigest(line, digests),
  });
  return { ...row, sealed: true, playHash };
}

/** What the line's `hash` has to be. */
export function entryHash(line: ExportLine): string {
  if (line.kind !== 'result') return hashJson({ ...line, hash: undefined, skipped: undefined });
  const digests = digestsOf(line);
  const row = line.sealed ? line : seal(line, digests);
  const {
    hash: _hash,
    salts: _salts,
    redacted: _redacted,
    sealed: _sealed,
    voided: _voided,
    inLeague: _inLeague,
    skipped: _skipped,
    ...kept
  } = row;
  const unratedReason = firstUnratedReason(row);
  const players = playersByDigest(row.players, digests);
  return hashJson({ ...kept, rated: unratedReason === null, unratedReason, players });
}

export function resultLine(
  record: MatchRecord,
  link: Link,
  { hash, key, issued, redacted }: ChainDetail,
): OpenLine {
  const salts = saltsOf(record, key, redacted);
  return { kind: 'result', ...link, hash, sealed: false, ...record, issued, salts, redacted };
}

/** The same entry without its secrets, for a deal that can still be played. */
export function sealedLine(line: OpenLine): SealedLine {
  const salts = Object.entries(line.salts).filter(([path]) => path.startsWith('players.'));
  return { ...seal(line, digestsOf(line)), salts: Object.fromEntries(salts) };
}
