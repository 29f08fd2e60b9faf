import { Injectable } from '@nestjs/common';
import type { JudgedMove, Review } from '@parlor/protocol';
import { type Tally, talliesOf } from '@parlor/ratings';
import { z } from 'zod';
import { Arena } from '../../platform/arena/arena';
import { Clock } from '../../platform/arena/clock';
import { Database } from '../../platform/database/database';
import type { Prisma } from '../../platform/database/generated/client';
import { jsonColumn } from '../../platform/database/json-column';
import { Settings } from '../../platform/settings/settings';
import { addIfRoom, type Room, type Wanted } from './analysis.queries';

const MOST_PENDING = 100;
const MOST_PENDING_AN_ADDRESS = 10;
const MOST_QUEUED = 2000;
const MOST_QUEUED_A_LEAGUE = 100;
const LEASE_MS = 10_000;
/** A match that kills its worker this often in a row is put aside. */
const MOST_ATTEMPTS = 3;
const PUT_ASIDE_MS = 3600_000;
const UNFINISHED = ['pending', 'queued'];

/** The key of a row that a release stored before judges had versions. */
export const NO_KEY = '';

type Status = Room['status'] | 'ready' | 'failed';

/** What a whole review has beside its moves. */
interface Summary extends Omit<Review, 'moves'> {
  readonly tallies: readonly Tally[];
}

export interface StoredAnalysis extends Wanted {
  readonly status: Status;
  /** Under `NO_KEY` they have only what `analysisOf` reads. */
  readonly moves: readonly JudgedMove[];
  readonly summary: Summary | null;
}

/** A worker's hold on one match. `until` also tells it from any later hold. */
export interface Lease extends Wanted {
  readonly until: Date;
  readonly moves: readonly JudgedMove[];
}

const movesColumn = jsonColumn<readonly JudgedMove[]>('analysis.judgements', z.array(z.object({})));
const summaryColumn = jsonColumn<Summary>('analysis.summary', z.object({ tallies: z.array(z.object({})) }));

/** The stored requests for analysis, and their results. */
@Injectable()
export class AnalysisBacklog {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly arena: Arena,
    private readonly settings: Settings,
  ) {}

  private get rows(): Database['prisma']['analysis'] {
    return this.database.prisma.analysis;
  }

  /** Under every judge. One that failed long enough ago is left out, and so is asked for again. */
  async find(matchIds: readonly string[]): Promise<StoredAnalysis[]> {
    const rows = await this.rows.findMany({ where: this.current(matchIds) });
    return rows.map(({ matchId, judge, status, judgements, summary }) => ({
      ...{ matchId, judge, status: status as Status },
      moves: movesColumn.read(judgements),
      summary: summary === null ? null : summaryColumn.read(summary),
    }));
  }

  /** The same, without what they hold. `requestedAt` tells a row from one that is made again. */
  states(matchIds: readonly string[]): Promise<(Wanted & { status: string; requestedAt: Date })[]> {
    const select = { matchId: true, judge: true, status: true, requestedAt: true };
    return this.rows.findMany({ where: this.current(matchIds), select });
  }

  async tallies(matchIds: readonly string[]): Promise<(Wanted & { tallies: readonly Tally[] })[]> {
    const rows = await this.rows.findMany({
      where: { matchId: { in: [...matchIds] }, status: 'ready', judge: { not: NO_KEY } },
      select: { matchId: true, judge: true, summary: true },
    });
    return rows.map(({ summary, ...key }) => ({ ...key, tallies: summaryColumn.read(summary).tallies }));
  }

  /** For a reader. It adds nothing if the backlog, or this address's share of it, is full. */
  add(wanted: Wanted, address: string): Promise<void> {
    const requester = this.arena.derive('analysis', address).toString('hex');
    const share = this.settings.gamesPerHour === 0 ? MOST_PENDING : MOST_PENDING_AN_ADDRESS;
    return this.insert([wanted], { status: 'pending', requester, most: MOST_PENDING, share });
  }

  /** For a league, which gets room for more as these are done. */
  queue(wanted: readonly Wanted[], league: string): Promise<void> {
    const room = { requester: league, most: MOST_QUEUED, share: MOST_QUEUED_A_LEAGUE };
    return this.insert(wanted.slice(0, room.share), { status: 'queued', ...room });
  }

  /** Leases the oldest request that no live worker holds, a reader's before a league's. */
  async take(): Promise<Lease | undefined> {
    for (;;) {
      const now = this.clock.now();
      const row = await this.rows.findFirst({
        where: { status: { in: UNFINISHED }, leasedUntil: { lt: new Date(now) } },
        orderBy: [{ status: 'asc' }, { requestedAt: 'asc' }],
      });
      if (!row) return undefined;
      const { matchId, judge, leasedUntil, attempts } = row;
      const [until, spent] = [new Date(now + LEASE_MS), attempts >= MOST_ATTEMPTS];
      const { count } = await this.rows.updateMany({
        where: { matchId, judge, leasedUntil },
        data: { leasedUntil: until, attempts: attempts + 1, ...(spent && { status: 'failed' }) },
      });
      if (count === 1 && !spent) return { matchId, judge, until, moves: movesColumn.read(row.judgements) };
    }
  }

  /** Stores progress and renews the lease. Undefined if another worker has taken over. */
  async save(lease: Lease, moves: readonly JudgedMove[]): Promise<Lease | undefined> {
    const until = new Date(this.clock.now() + LEASE_MS);
    const progress = moves.length > lease.moves.length && {
      judgements: movesColumn.write(moves),
      attempts: 0,
    };
    const kept = await this.update(lease, { ...progress, leasedUntil: until });
    return kept ? { ...lease, until, moves } : undefined;
  }

  /** It takes the place of what any other judge said of the match. */
  async finish(lease: Lease, { moves, ...review }: Review): Promise<void> {
    const summary = summaryColumn.write({ ...review, tallies: talliesOf({ ...review, moves }) });
    if (await this.update(lease, { status: 'ready', judgements: movesColumn.write(moves), summary }))
      await this.rows.deleteMany({ where: { matchId: lease.matchId, judge: { not: lease.judge } } });
  }

  async putAside(lease: Lease): Promise<void> {
    await this.update(lease, { status: 'failed' });
  }

  /** Lets another worker go on at once, and does not count as a failed attempt. */
  async release(lease: Lease): Promise<void> {
    await this.update(lease, { leasedUntil: new Date(0), attempts: 0 });
  }

  async drop({ matchId, judge }: Wanted): Promise<void> {
    await this.rows.deleteMany({ where: { matchId, judge } });
  }

  private lapsed(): Prisma.AnalysisWhereInput {
    return { status: 'failed', leasedUntil: { lt: new Date(this.clock.now() - PUT_ASIDE_MS) } };
  }

  private current(matchIds: readonly string[]): Prisma.AnalysisWhereInput {
    return { matchId: { in: [...matchIds] }, NOT: this.lapsed() };
  }

  private async insert(wanted: readonly Wanted[], room: Room): Promise<void> {
    await this.rows.deleteMany({ where: this.lapsed() });
    await this.database.prisma.$transaction((tx) => addIfRoom(tx, wanted, room));
  }

  private async update({ matchId, judge, until }: Lease, data: Prisma.AnalysisUpdateInput): Promise<boolean> {
    return (await this.rows.updateMany({ where: { matchId, judge, leasedUntil: until }, data })).count === 1;
  }
}
