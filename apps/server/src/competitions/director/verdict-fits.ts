import { join } from 'node:path';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import type { Verdict } from '@parlor/protocol';
import { LRUCache } from 'lru-cache';
import { Piscina } from 'piscina';
import { Log } from '../../platform/observability/log';
import { Metrics } from '../../platform/observability/metrics';
import type { Competition } from './competition';
import fit, { type FitTask } from './verdict-fitter';
import { countedBlocks, isWatched, type LuckByMatch, playedIn } from './verdicts';

const VERDICTS_KEPT = 200;
/** Up to this many blocks, a fit takes less time than a thread does to start. */
const SMALL = 20;
const IDLE_MS = 60_000;

/** Verdicts, kept until what they rest on changes. A pause or a match that starts is no such change. */
@Injectable()
export class VerdictFits implements OnApplicationShutdown {
  private readonly verdicts = new LRUCache<string, Verdict, () => FitTask>({
    max: VERDICTS_KEPT,
    fetchMethod: (_state, _stale, { context: task }) => this.refit(task()),
    ignoreFetchAbort: true,
  });
  private thread: Piscina<FitTask, Verdict> | undefined;

  constructor(
    private readonly log: Log,
    private readonly metrics: Metrics,
  ) {}

  /** `names` has a different one for each side. Those who are withdrawn, or yet to be scheduled, are not ranked. */
  of(competition: Competition, names: readonly string[], lucks?: LuckByMatch): Promise<Verdict> {
    const { row, plan, meetings } = competition;
    const { counted } = countedBlocks(competition);
    const scheduled = new Set(meetings.flatMap(({ sides }) => sides));
    const players = names.filter((_, side) => scheduled.has(side));
    const rule = { watched: isWatched(competition), sprt: plan.sprt };
    const open = counted.filter(({ matches }) => !matches.some(({ sealed }) => sealed));
    const sizes = [row.voids, plan.events.length, counted.length, open.length, lucks?.size ?? 0];
    return this.verdicts.forceFetch(JSON.stringify([row.id, players, rule, sizes]), {
      context: () => [{ ...playedIn(plan, counted, names, lucks), players }, rule],
    });
  }

  async onApplicationShutdown(): Promise<void> {
    await this.thread?.destroy();
  }

  private async refit(task: FitTask): Promise<Verdict> {
    this.metrics.leagueFits.inc();
    if (task[0].blocks.length <= SMALL) return fit(task);
    this.thread ??= new Piscina<FitTask, Verdict>({
      filename: join(__dirname, 'verdict-fitter.js'),
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: IDLE_MS,
    }).on('error', (error) => this.log.failure('The thread that fits verdicts failed', error));
    return this.thread.run(task);
  }
}
