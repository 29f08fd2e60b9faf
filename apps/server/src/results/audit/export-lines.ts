import { Injectable } from '@nestjs/common';
import { type Link, linkAfter, resultLine, saltAt, sealedLine, textsOfMove } from '@parlor/ledger';
import { type InLeague, type OpenLine, type RecordedMove, REDACTED, withPoints } from '@parlor/protocol';
import { LRUCache } from 'lru-cache';
import { Database, type Transaction } from '../../platform/database/database';
import type { LedgerEntry } from '../../platform/database/generated/client';
import { jsonWithList } from '../../platform/limits/downloads';
import { type LogCursor, MatchLogs } from '../../play/match-store/match-logs';
import { amendmentOf, headAt, resultDetail } from '../ledger/entries';
import { digestNotes } from '../ledger/note-digests';
import { type Play, type StreamedPlay, streamedPlay } from '../ledger/plays';
import { Records, storedIn } from '../ledger/records';
import { type StoredResult, termsOf } from '../ledger/rows';
import { withHashedTimes } from '../ledger/zoned-times';

/** A stalled reader holds this many rows. Their logs are read apart, by bytes. */
const BATCH = 50;

/** How many leagues one export keeps in mind at once. */
const LEAGUES = 32;

/** By match, how those of one duel or league stand. */
type Places = ReadonlyMap<string, InLeague>;

interface Batch {
  readonly entries: readonly (readonly [LedgerEntry, Link])[];
  readonly results: ReadonlyMap<string, StoredResult>;
  /** The voids and redactions of those results. */
  readonly later: readonly LedgerEntry[];
}

/** A line that needs its notes' digests before it is written reads its log for those first. */
interface Cursors {
  readonly forDigests: LogCursor;
  readonly forMoves: LogCursor;
}

const amendmentsOf = (db: Transaction, ids: string[]): Promise<LedgerEntry[]> =>
  db.ledgerEntry.findMany({ where: { matchId: { in: ids }, kind: { not: 'result' } } });

const digestsIn = (entry: LedgerEntry): Record<string, string> => {
  const amendment = amendmentOf(entry);
  return amendment.kind === 'redaction' ? amendment.redacted : {};
};

/** What a result's line shows as removed, and the last entry that it depends on for that or for its void. */
class Amended {
  readonly redacted: Record<string, string> = {};
  seq = 0;
  /** The paths of the notes and speeches that have been read. */
  readonly texts = new Set<string>();

  constructor(
    private readonly db: Transaction,
    private readonly matchId: string,
    later: readonly LedgerEntry[],
  ) {
    for (const entry of later) if (entry.matchId === matchId) this.add(entry);
  }

  /** Moves are read after the snapshot, so a text may have been redacted since. Its entry is then fetched too. */
  watch(play: StreamedPlay, format: number): StreamedPlay {
    return { ...play, moves: this.watched(play.moves, format) };
  }

  private async *watched(moves: AsyncIterable<RecordedMove>, format: number): AsyncGenerator<RecordedMove> {
    const blanks: string[] = [];
    let number = 0;
    for await (const move of moves) {
      for (const [path, text] of textsOfMove(format, move, number++)) {
        this.texts.add(path);
        if (text === REDACTED && !(path in this.redacted)) blanks.push(path);
      }
      yield move;
    }
    if (blanks.length === 0) return;
    for (const entry of await amendmentsOf(this.db, [this.matchId])) {
      if (blanks.some((path) => path in digestsIn(entry))) this.add(entry);
    }
  }

  private add(entry: LedgerEntry): void {
    Object.assign(this.redacted, digestsIn(entry));
    this.seq = Math.max(this.seq, entry.seq);
  }
}

/** The chain as it is exported. */
@Injectable()
export class ExportLines {
  /** Set by the layer above, which holds the leagues. */
  placesIn: ((league: string) => Promise<Places>) | undefined;

  constructor(
    private readonly database: Database,
    private readonly logs: MatchLogs,
    private readonly records: Records,
  ) {}

  /** As pieces of NDJSON, up to `head` and on to any later entry that one of the lines depends on. */
  async *between(after: number, head: number, matchIds?: string[]): AsyncGenerator<string> {
    const { prisma } = this.database;
    const leagues = new LRUCache<string, Places>({ max: LEAGUES, fetchMethod: (id) => this.placesIn?.(id) });
    let due: number[] = [];
    for (let [from, end] = [after, head]; from < end;) {
      if (due.length === 0) due = await this.seqsBetween(from, end, matchIds);
      const seqs = due.splice(0, BATCH);
      if (seqs.length === 0) return;
      // One snapshot, so that a text is never gone without its digest. No connection is held for a slow reader.
      const { entries, results, later } = await prisma.$transaction((tx) => this.read(tx, from, seqs), {
        isolationLevel: 'RepeatableRead',
      });
      const ids = entries.flatMap(([{ kind, matchId }]) => (kind === 'result' ? [matchId] : []));
      const open = (): LogCursor => this.logs.open(ids, { notes: true });
      const cursors = { forDigests: open(), forMoves: open() };
      for (const [entry, link] of entries) {
        if (entry.kind === 'result') {
          const amended = new Amended(prisma, entry.matchId, later);
          const stored = storedIn(results, entry.matchId);
          const { duel } = termsOf(stored);
          const inLeague = duel ? (await leagues.fetch(duel))?.get(entry.matchId) : undefined;
          const pieces = this.resultJson(entry, link, stored, amended, cursors, inLeague);
          for await (const piece of pieces) yield withPoints(piece);
          end = Math.max(end, amended.seq);
        } else {
          yield JSON.stringify({ ...amendmentOf(entry), ...link, hash: entry.hash });
        }
        yield '\n';
      }
      from = Math.max(...seqs);
    }
  }

  /** The next of the chain's entries, or all those of some matches. */
  private async seqsBetween(from: number, end: number, matchIds: string[] | undefined): Promise<number[]> {
    if (!matchIds) return Array.from({ length: Math.min(BATCH, end - from) }, (_, place) => from + 1 + place);
    const rows = await this.database.prisma.ledgerEntry.findMany({
      where: { matchId: { in: matchIds }, seq: { gt: from, lte: end } },
      select: { seq: true },
      orderBy: { seq: 'asc' },
    });
    return rows.map(({ seq }) => seq);
  }

  private async read(tx: Transaction, after: number, seqs: readonly number[]): Promise<Batch> {
    // With the entry before each, which its line links to.
    const rows = await tx.ledgerEntry.findMany({
      where: { seq: { in: [...new Set(seqs.flatMap((seq) => [seq - 1, seq]))] } },
      orderBy: { seq: 'asc' },
    });
    const entries = rows
      .map((entry, place) => [entry, linkAfter(headAt(rows[place - 1] ?? null))] as const)
      .filter(([{ seq }]) => seqs.includes(seq))
      .map(([entry, link], place): [LedgerEntry, Link] => {
        const skipped = entry.seq - (seqs[place - 1] ?? after) - 1;
        return [entry, skipped > 0 ? { ...link, skipped } : link];
      });
    const ids = entries.flatMap(([{ kind, matchId }]) => (kind === 'result' ? [matchId] : []));
    return { entries, results: await this.records.stored(ids, tx), later: await amendmentsOf(tx, ids) };
  }

  private async *resultJson(
    entry: LedgerEntry,
    link: Link,
    stored: StoredResult,
    amended: Amended,
    cursors: Cursors,
    inLeague: InLeague | undefined,
  ): AsyncGenerator<string> {
    const { matchId, hash, maybeZoned } = entry;
    const detail = resultDetail(entry);
    const { redacted } = amended;
    const lineOf = (play: Play, digests = {}): OpenLine =>
      resultLine(this.records.build(stored, play).record, link, {
        ...detail,
        hash,
        redacted: { ...digests, ...redacted },
      });
    const read = async (cursor: LogCursor): Promise<StreamedPlay> =>
      amended.watch(await streamedPlay(cursor.rowsOf(matchId)), stored.format);
    const hashable = async (): Promise<OpenLine> => {
      const play = await digestNotes(await read(cursors.forDigests), detail.key);
      const line = lineOf(play, play.digests);
      return maybeZoned ? withHashedTimes(line) : line;
    };

    if (this.records.isSealed(stored)) {
      yield JSON.stringify({ ...sealedLine(await hashable()), redacted, inLeague });
      return;
    }
    const times = maybeZoned && (await hashable().then(({ createdAt, endedAt }) => ({ createdAt, endedAt })));
    const { moves, ...joins } = await read(cursors.forMoves);
    const { issued, salts, redacted: _redacted, ...start } = lineOf({ ...joins, moves: [] });
    yield* jsonWithList({ ...start, ...times }, 'moves', moves, () => {
      for (const path of amended.texts) if (!(path in redacted)) salts[path] = saltAt(detail.key, path);
      return { issued, salts, redacted, inLeague };
    });
  }
}
