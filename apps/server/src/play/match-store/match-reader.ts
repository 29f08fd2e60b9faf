import { Injectable } from '@nestjs/common';
import { commitmentTo, unpackGame } from '@parlor/game-kit';
import { Batcher } from '../../platform/database/batcher';
import { Database } from '../../platform/database/database';
import { Games } from '../games/games';
import { entriesColumn, snapshotColumn, termsColumn } from '../match-state/columns';
import type { LogEntry, Match } from '../match-state/match';
import { advance, committedAt, EMPTY_POSITION, fromSnapshot } from '../match-state/position';
import { type LogRow, MatchLogs } from './match-logs';
import {
  type LongTail,
  type MatchHead,
  readHeads,
  readMatches,
  type StoredMatch,
} from './match-store.queries';

function afterCommit(before: Match, { clock, entries }: Pick<LogRow, 'clock' | 'entries'>): Match {
  const after = entries.reduce((known, entry) => {
    const opening = known.game || entry.type !== 'join' ? undefined : entry.opening;
    const match = opening ? { ...known, game: unpackGame(opening) } : known;
    return { ...match, position: advance(match, entry, clock) };
  }, before);
  return { ...after, position: committedAt(after.position, clock) };
}

const byId = <Row extends { id: string }>(rows: Row[]): Map<string, Row> =>
  new Map(rows.map((row) => [row.id, row]));

/** Reads matches from the database. Reads that arrive together share a statement. */
@Injectable()
export class MatchReader {
  private readonly heads = new Batcher<string, MatchHead | undefined>(async (ids) => {
    const heads = byId(await readHeads(this.database, ids));
    return (id) => heads.get(id);
  });

  private readonly loads = new Batcher<string, Match | undefined>(async (ids) => {
    const stored = byId(await readMatches(this.database, ids));
    // A crowd that watches one match replays it once.
    const matches = new Map<string, Match | Promise<Match>>();
    return (id) => {
      const row = stored.get(id);
      if (row && !matches.has(id)) matches.set(id, this.replay(row));
      return matches.get(id);
    };
  });

  /** Those who ask while a long tail is being read share that read. */
  private readonly longTails = new Map<string, Promise<Match>>();

  constructor(
    private readonly database: Database,
    private readonly games: Games,
    private readonly logs: MatchLogs,
  ) {}

  head(id: string): Promise<MatchHead | undefined> {
    return this.heads.add(id);
  }

  load(id: string): Promise<Match | undefined> {
    return this.loads.add(id);
  }

  /** The first entry of each commit that had from `first` to `last` entries before it, which is a request's own. */
  async requestsAt(
    matchId: string,
    first: number,
    last: number,
  ): Promise<{ entry: LogEntry; place: number }[]> {
    const where = { matchId, version: { gt: first, lte: last + 1 } };
    const rows = await this.database.prisma.logRow.findMany({ where });
    return rows.flatMap(({ version, entries }) => {
      const [entry] = entriesColumn.read(entries);
      return entry ? { entry, place: version - 1 } : [];
    });
  }

  private replay({ snapshot, log, clock: committed, ...stored }: StoredMatch): Match | Promise<Match> {
    const terms = termsColumn.read(stored.terms);
    const kept = snapshot ? snapshotColumn.read(snapshot) : undefined;
    const game = this.games.find(terms) ?? (kept?.outside && unpackGame(kept.outside));
    const match: Match = {
      ...stored,
      terms,
      game,
      commitment: commitmentTo(stored.secret),
      position: kept ? committedAt(fromSnapshot(kept, game), committed) : EMPTY_POSITION,
    };
    if (Array.isArray(log)) {
      return log
        .map((row) => ({ ...row, entries: entriesColumn.read(row.entries) }))
        .reduce(afterCommit, match);
    }
    const key = `${match.id} ${log.last}`;
    const read =
      this.longTails.get(key) ?? this.replayLong(match, log).finally(() => this.longTails.delete(key));
    this.longTails.set(key, read);
    return read.then(({ game, position }) => ({ ...match, game, position }));
  }

  private async replayLong(start: Match, { last, ended }: LongTail): Promise<Match> {
    let match = start;
    // While a match runs, its notes count against its limits.
    for await (const row of this.logs.rowsOf(match.id, { notes: !ended, after: start.position.version })) {
      match = afterCommit(match, row);
      if (row.version >= last) break;
    }
    return match;
  }
}
