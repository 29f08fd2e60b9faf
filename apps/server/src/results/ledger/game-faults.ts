import { Injectable } from '@nestjs/common';
import type { LedgerRow } from '@parlor/protocol';
import { LRUCache } from 'lru-cache';
import { Log } from '../../platform/observability/log';
import { LedgerMetrics } from './ledger-metrics';

const FAULTS_REMEMBERED = 10_000;

/** Lets a reply do without a part that a game's code fails to give. No hash or rating depends on these parts. */
@Injectable()
export class GameFaults {
  private readonly reported = new LRUCache<string, true>({ max: FAULTS_REMEMBERED });

  constructor(
    private readonly log: Log,
    private readonly metrics: LedgerMetrics,
  ) {}

  /** Undefined if `work` throws. Each match's fault is reported once, however often it is read. */
  attempt<T>(
    part: 'deal' | 'deeds' | 'critique' | 'outline',
    { game, slug }: Pick<LedgerRow, 'game' | 'slug'>,
    work: () => T,
  ): T | undefined {
    try {
      return work();
    } catch (error) {
      if (this.reported.has(`${game} ${part}`)) return undefined;
      this.reported.set(`${game} ${part}`, true);
      this.metrics.gameFaults.inc({ slug, part });
      // The message may quote a sealed match's deal, so only the place of the throw is logged.
      const stack = error instanceof Error ? error.stack?.match(/^ +at .*$/gm)?.join('\n') : undefined;
      this.log.write.error({ game, slug, part, stack }, "A game's code failed on a finished match");
      return undefined;
    }
  }
}
