import { setTimeout } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { Database } from '../../platform/database/database';
import { Log } from '../../platform/observability/log';
import { Shutdown } from '../../platform/scheduling/shutdown';
import { VERSION } from '../../platform/settings/package-root';
import { HouseBots } from '../../play/bots/house-bots';
import { Records } from '../ledger/records';

const MOST_CACHED = 100_000;
/** Over all leagues, which take turns. A house bot's live move waits behind no more than these. */
const AT_ONCE = 2;
/** A reader gets what is known after this long, and the work goes on. */
const PATIENCE_MS = 5000;

/** What chance was worth in finished matches. Each is worked out once, on a thread, when it is first asked for. */
@Injectable()
export class Lucks {
  /** By seat. Empty where the game's code failed. */
  private readonly known = new LRUCache<string, readonly number[]>({ max: MOST_CACHED });
  private readonly runs = new Map<string, Promise<void>>();
  private readonly inTurn = pLimit(AT_ONCE);

  constructor(
    private readonly database: Database,
    private readonly records: Records,
    private readonly bots: HouseBots,
    private readonly shutdown: Shutdown,
    private readonly log: Log,
  ) {}

  /** Of one league's unsealed matches. Those that are left out are still being worked on. */
  async of(league: string, ids: readonly string[]): Promise<Map<string, readonly number[]>> {
    const missing = ids.filter((id) => !this.known.has(id));
    if (missing.length > 0) {
      const run = this.runs.get(league) ?? this.find(missing).finally(() => this.runs.delete(league));
      this.runs.set(league, run);
      await Promise.race([run, setTimeout(PATIENCE_MS, null, { ref: false })]);
    }
    return new Map(ids.filter((id) => this.known.has(id)).map((id) => [id, this.known.get(id) ?? []]));
  }

  private async find(ids: string[]): Promise<void> {
    const where = { matchId: { in: ids }, version: VERSION };
    for (const { matchId, bySeat } of await this.database.prisma.luck.findMany({ where }))
      this.known.set(matchId, bySeat);
    const queue = ids.filter((id) => !this.known.has(id)).values();
    const work = async (): Promise<void> => {
      for (const id of queue) if (!this.shutdown.begun) await this.inTurn(() => this.weigh(id));
    };
    await Promise.all(Array.from({ length: AT_ONCE }, work));
  }

  private async weigh(matchId: string): Promise<void> {
    const { record } = await this.records.finished(matchId);
    const bySeat = await this.bots.threads.weigh(record).catch((error: unknown) => {
      // Shutting down ends the threads.
      if (!this.shutdown.begun)
        this.log.failure("A match's luck could not be worked out", error, { game: matchId });
      return null;
    });
    const data = bySeat && { matchId, version: VERSION, bySeat };
    if (data) await this.database.prisma.luck.createMany({ data, skipDuplicates: true });
    this.known.set(matchId, bySeat ?? []);
  }
}
