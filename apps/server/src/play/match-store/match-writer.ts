import { randomUUID } from 'node:crypto';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { AppendHealth } from '../../platform/arena/append-health';
import { Clock } from '../../platform/arena/clock';
import { Batcher } from '../../platform/database/batcher';
import { Database } from '../../platform/database/database';
import { isDuplicate, isOutage } from '../../platform/database/faults';
import { Metrics } from '../../platform/observability/metrics';
import { PeriodicTasks } from '../../platform/scheduling/periodic-tasks';
import { AlreadyClaimed, type Draft } from '../match-state/draft';
import { appendRows, dryRunAppend } from './match-store.queries';
import { type Rows, rowsOf } from './rows';

const PROBE_MS = 1000;

interface Append {
  readonly id: string;
  readonly rows: Rows;
}

/** The arena time of a draft's commit, or undefined if its match had moved on. */
type Stored = number | undefined;

/** An append to no match. */
function emptyAppend(): Rows {
  const row = {
    match_id: randomUUID(),
    version: 1,
    last_version: 1,
    at: new Date(0),
    clock: 0,
    entries: '[]',
  };
  return { log: [row], match: [], seat: [], vacated: [], result: [], claim: [] };
}

/**
 * Commits drafts of many matches in one statement, through pg: a Prisma transaction a move is some fifteen times
 * slower. A draft's other rows go in only if its log row did, so losing a race fails no other match.
 */
@Injectable()
export class MatchWriter implements OnApplicationBootstrap {
  private readonly batcher = new Batcher<Append, Stored>((appends) => this.commitTogether(appends));
  /** The last batch that failed through no fault of its own, until it has been seen to work. */
  private failed: Rows[] | undefined;
  private committedSinceProbe = false;

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly health: AppendHealth,
    private readonly periodicTasks: PeriodicTasks,
    private readonly metrics: Metrics,
  ) {}

  onApplicationBootstrap(): void {
    this.periodicTasks.every('append-probe', PROBE_MS, () => this.probe());
  }

  /** Resolves after the commit. One draft of a match at a time. */
  append(draft: Draft): Promise<Stored> {
    return this.batcher.add({ id: draft.match.id, rows: rowsOf(draft, new Date(this.clock.now())) });
  }

  private async commitTogether(appends: Append[]): Promise<(append: Append) => Stored | Promise<Stored>> {
    try {
      const stored = await this.commit(appends);
      return ({ id }) => stored.get(id);
    } catch (error) {
      if (isOutage(error)) throw error;
      if (appends.length === 1) throw isDuplicate(error) ? new AlreadyClaimed() : error;
      // Nothing was stored. Alone, only the draft that is at fault fails again.
      return async (append) => (await this.commitTogether([append]))(append);
    }
  }

  private async commit(appends: readonly Append[]): Promise<Map<string, number>> {
    const batch = appends.map(({ rows }) => rows);
    const rows = await this.health
      .watch(() => appendRows(this.database, batch), isOutage)
      .catch((error: unknown) => {
        if (isOutage(error)) this.failed = batch;
        throw error;
      });
    this.committedSinceProbe = true;
    this.metrics.commits.observe(appends.length);
    return new Map(rows.map((row) => [row.match_id, row.clock]));
  }

  /** Finds out whether a move would be stored, when none has shown it: tries what failed, or else an empty append. */
  private async probe(): Promise<void> {
    const { failed, committedSinceProbe } = this;
    this.committedSinceProbe = false;
    if (committedSinceProbe && !this.health.failing) return;
    // What failed may since have come to be at fault itself, as when its claim has been taken.
    const isFailure = (error: unknown): boolean => !failed || isOutage(error);
    try {
      await this.health.watch(() => dryRunAppend(this.database, failed ?? [emptyAppend()]), isFailure);
    } catch (error) {
      if (isFailure(error)) throw error;
    }
    if (this.failed !== failed) return;
    this.failed = undefined;
    this.health.recover();
  }
}
