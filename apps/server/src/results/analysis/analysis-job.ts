import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import type { JudgedMove, Review } from '@parlor/protocol';
import { Jobs } from '../../platform/jobs/jobs';
import { Log } from '../../platform/observability/log';
import { Shutdown } from '../../platform/scheduling/shutdown';
import { THREADS } from '../../play/bots/worker-pool';
import { Records } from '../ledger/records';
import { AnalysisBacklog, type Lease } from './backlog';
import { Judges } from './judges';

const SAVE_MS = 500;
/** A judge that gives no move over so many saves is taken to hang. A pause of the whole machine is one save. */
const MOST_IDLE_SAVES = 120;

/** The job that works through the backlog, a match on each thread. */
@Injectable()
export class AnalysisJob {
  /** Asks for the job. */
  readonly trigger: () => void;

  constructor(
    private readonly analysisBacklog: AnalysisBacklog,
    private readonly records: Records,
    private readonly judges: Judges,
    private readonly shutdown: Shutdown,
    private readonly log: Log,
    jobs: Jobs,
  ) {
    this.trigger = jobs.define('analysis', () => this.catchUp());
  }

  private async catchUp(): Promise<void> {
    const running = new Set<Promise<unknown>>();
    try {
      while (!this.shutdown.begun) {
        const lease = running.size < THREADS ? await this.analysisBacklog.take() : undefined;
        if (lease) {
          // A failed match keeps its lease, so the others go ahead before it is tried again.
          const run: Promise<unknown> = this.analyse(lease)
            .catch((error: unknown) => this.log.failure('An analysis failed', error, { game: lease.matchId }))
            .finally(() => running.delete(run));
          running.add(run);
        } else if (running.size > 0) await Promise.race(running);
        else return;
      }
    } finally {
      await Promise.all(running);
    }
  }

  private async analyse(taken: Lease): Promise<void> {
    const { game, record } = await this.records.finished(taken.matchId);
    // Whoever still wants it asks again, under the judge of today.
    if (!game || this.judges.keyOf(game) !== taken.judge) return this.analysisBacklog.drop(taken);

    const [moves, stop] = [[...taken.moves], new AbortController()];
    const how = { earlier: taken.moves, onMove: (move: JudgedMove) => void moves.push(move) };
    const work = this.judges.review(game, record, how, stop.signal).then(
      (review): { review?: Review; error?: unknown } => ({ review }),
      (error: unknown) => ({ review: undefined, error }),
    );
    try {
      for (let [lease, idle] = [taken, 0]; ;) {
        const ended = await Promise.race([work, sleep(SAVE_MS, undefined, { ref: false })]);
        if (ended?.review) {
          await this.analysisBacklog.finish(lease, ended.review);
          return;
        }
        idle = moves.length > lease.moves.length ? 0 : idle + 1;
        const renewed = await this.analysisBacklog.save(lease, [...moves]);
        if (!renewed) return;
        lease = renewed;
        // Shutting down ends the threads, which is no failure of the match's.
        if (this.shutdown.begun) {
          await this.analysisBacklog.release(lease);
          return;
        }
        if (ended || idle >= MOST_IDLE_SAVES) {
          await this.analysisBacklog.putAside(lease);
          throw ended ? ended.error : new Error('The judge gave no answer for a minute.');
        }
      }
    } finally {
      stop.abort();
    }
  }
}
