import { Injectable } from '@nestjs/common';
import type { GameModule } from '@parlor/game-kit';
import { recordedSetup, rulesOf } from '@parlor/ledger';
import type { MatchRecord, RecordedMove } from '@parlor/protocol';
import { LRUCache } from 'lru-cache';
import { Clock } from '../../platform/arena/clock';
import { isId } from '../../platform/arena/ids';
import { Database, type Transaction } from '../../platform/database/database';
import { ApiError } from '../../platform/http/api-error';
import { jsonWithList } from '../../platform/limits/downloads';
import { Games } from '../../play/games/games';
import { isSealed, type MatchTerms } from '../../play/match-state/match';
import { MatchLogs } from '../../play/match-store/match-logs';
import { noSuchMatch } from '../../play/match-store/match-store';
import { buildRecord } from './formats';
import { GameFaults } from './game-faults';
import { type BarePlay, barePlay, type Play, streamedPlay } from './plays';
import { type StoredResult, termsOf, WITH_MATCH } from './rows';

/** A batch ends at this many matches, or with the one that takes their logs past this many bytes. */
export const BATCH = 100;
export const BATCH_BYTES = 4 * 1024 * 1024;
const CACHED_BYTES = 32 * 1024 * 1024;

/** A finished match. While it is sealed, its record may be used but not shown. */
export interface FinishedMatch {
  /** Without the moves' notes, which only the replies that show them read. */
  readonly record: MatchRecord;
  readonly terms: MatchTerms;
  /** Undefined once the operator no longer loads it. An outside game's is for this match alone, and always there. */
  readonly game: GameModule | undefined;
  readonly sealed: boolean;
  /** Its result is for its own seats alone. */
  readonly withheld: boolean;
  /** For caching what is made from it. */
  readonly cacheKey: string;
}

/** It changes when a text of the match is redacted, on whichever server. */
export const revisionKey = ({ matchId, match }: StoredResult): string => `${matchId} ${match.revision}`;

type SizedPlay = Play & Pick<BarePlay, 'storedBytes'>;

/** For a reply that needs the rules. */
export function loadedGame({ game, record }: FinishedMatch): GameModule {
  if (game) return game;
  const missing = `${record.slug} under rules ${record.rules}`;
  throw new ApiError('not-found', `This server has not loaded ${missing}. The match's record has its moves.`);
}

/** For a match that the ledger names, and which therefore has a result. */
export function storedIn(found: ReadonlyMap<string, StoredResult>, id: string): StoredResult {
  const stored = found.get(id);
  if (!stored) throw new Error(`The ledger names match ${id}, which has no result.`);
  return stored;
}

/** Builds the records of finished matches from their rows. */
@Injectable()
export class Records {
  /** A crowd that asks about one match shares one read of its log. */
  private readonly plays = new LRUCache<string, BarePlay, string>({
    maxSize: CACHED_BYTES,
    sizeCalculation: ({ bytes }) => Math.min(CACHED_BYTES, bytes),
    fetchMethod: (_key, _stale, { context: id }) => barePlay(this.logs.rowsOf(id, { notes: false })),
    // Those who wait for a read still get it if its place in the cache is taken meanwhile.
    ignoreFetchAbort: true,
  });
  /** What was read to be chained, which the followers are about to ask for. */
  private readonly justChained = new LRUCache<string, SizedPlay>({
    max: 2 * BATCH,
    maxSize: BATCH_BYTES,
    sizeCalculation: ({ storedBytes }) => 1 + storedBytes,
  });

  constructor(
    private readonly database: Database,
    private readonly logs: MatchLogs,
    private readonly games: Games,
    private readonly faults: GameFaults,
    private readonly clock: Clock,
  ) {}

  /** Refuses a match that has none. It reads no log. */
  async result(id: string, db: Transaction = this.database.prisma): Promise<StoredResult> {
    if (!isId(id)) throw noSuchMatch();
    const stored = (await this.stored([id], db)).get(id);
    if (stored) return stored;
    const match = await db.match.findUnique({ where: { id }, select: { status: true } });
    if (!match) throw noSuchMatch();
    const why =
      match.status === 'expired'
        ? 'closed before it began, so it has no result'
        : 'is not over yet. Ask again once it is';
    throw new ApiError('game-not-over', `This game ${why}.`);
  }

  /** The same, for a reply that would tell of the deal. */
  async publicResult(id: string): Promise<StoredResult> {
    const stored = await this.result(id);
    if (!this.isSealed(stored)) return stored;
    const { daily } = termsOf(stored);
    const until = daily ? `the day ${daily} ends` : 'the other games on it end';
    throw new ApiError('sealed', `This deal can still be played, so its record is sealed until ${until}.`);
  }

  play(stored: StoredResult): Promise<BarePlay> {
    return this.plays.forceFetch(revisionKey(stored), { context: stored.matchId });
  }

  async finished(id: string): Promise<FinishedMatch> {
    const stored = await this.result(id);
    return this.build(stored, await this.play(stored));
  }

  /** The same, for a reply that would tell of the deal. */
  async publicMatch(id: string): Promise<FinishedMatch> {
    const stored = await this.publicResult(id);
    return this.build(stored, await this.play(stored));
  }

  /** The public record with its notes, as pieces of JSON. */
  async *recordJson(id: string): AsyncGenerator<string> {
    const stored = await this.publicResult(id);
    const { moves, ...joins } = await streamedPlay(this.logs.rowsOf(id, { notes: true }));
    yield* jsonWithList(this.build(stored, { ...joins, moves: [] }).record, 'moves', moves);
  }

  /** Those of `ids` that have a result. Inside a transaction, pass it as `db`. */
  async stored(
    ids: readonly string[],
    db: Transaction = this.database.prisma,
  ): Promise<Map<string, StoredResult>> {
    const results = await db.result.findMany({ where: { matchId: { in: [...ids] } }, include: WITH_MATCH });
    return new Map(results.map((stored) => [stored.matchId, stored]));
  }

  /** Spares `batch` a read. The play must be of this revision, and its notes are dropped. */
  keepForFollowers(stored: StoredResult, { entropies, opening, moves }: Play, storedBytes: number): void {
    const bare = moves.map((move) => (move.note === undefined ? move : withoutNote(move)));
    this.justChained.set(revisionKey(stored), { entropies, opening, moves: bare, storedBytes });
  }

  /** The first of `ids`, as many as fit in a batch and at least one. Each must have a result. */
  async batch(ids: readonly string[]): Promise<Map<string, FinishedMatch>> {
    const distinct = [...new Set(ids)];
    const cursor = this.logs.open(distinct, { notes: false });
    const found = await this.stored(distinct);
    const plays = new Map<string, Play>();
    let bytes = 0;
    for (const id of distinct) {
      const key = revisionKey(storedIn(found, id));
      const play = this.justChained.get(key) ?? this.plays.get(key) ?? (await barePlay(cursor.rowsOf(id)));
      plays.set(id, play);
      if ((bytes += play.storedBytes) >= BATCH_BYTES) break;
    }
    return new Map([...plays].map(([id, play]) => [id, this.build(storedIn(found, id), play)]));
  }

  build(stored: StoredResult, play: Play): FinishedMatch {
    const terms = termsOf(stored);
    const game = rulesOf(play, this.games.find(terms));
    const { moves, ...hashed } = buildRecord(stored, play);
    const dealOf = (): unknown => game?.deal?.(hashed.seed, recordedSetup(game.facts, hashed));
    const deal = this.faults.attempt('deal', hashed, () => asJson(dealOf())) ?? null;
    const record = { ...hashed, deal, moves };
    const [sealed, withheld] = [this.isSealed(stored), stored.withheld !== null];
    return { record, terms, game, sealed, withheld, cacheKey: revisionKey(stored) };
  }

  isSealed({ match }: StoredResult): boolean {
    return isSealed(match, this.clock.now());
  }
}

const withoutNote = ({ note: _note, ...move }: RecordedMove): RecordedMove => move;

/** A deal that JSON cannot hold fails here, and not halfway through an export. */
const asJson = (deal: unknown): MatchRecord['deal'] =>
  JSON.parse(JSON.stringify(deal ?? null)) as MatchRecord['deal'];
