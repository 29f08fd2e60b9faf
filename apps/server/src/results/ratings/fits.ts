import { join } from 'node:path';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { type Fitted, poolKey, type Selection } from '@parlor/ratings';
import { LRUCache } from 'lru-cache';
import { Piscina } from 'piscina';
import { Batcher } from '../../platform/database/batcher';
import { Database } from '../../platform/database/database';
import { Log } from '../../platform/observability/log';
import fit, { type FitTask } from './fitter';
import { readPairings } from './ratings.queries';

const TABLES_CACHED = 64;
/** Up to this many rows, a fit takes less time than a thread does to start. */
const SMALL = 100;
const IDLE_MS = 60_000;

interface CachedFit {
  latest?: { readonly version: number; readonly fitted: Fitted };
  /** Takes the version that a reader needs. All who arrive during one fit share the next. */
  readonly refits: Batcher<number, Fitted>;
}

/** Fitted ratings, kept until their pool changes. */
@Injectable()
export class RatingFits implements OnApplicationShutdown {
  private readonly tables = new LRUCache<string, CachedFit>({ max: TABLES_CACHED });
  private thread: Piscina<FitTask, Fitted> | undefined;

  constructor(
    private readonly database: Database,
    private readonly log: Log,
  ) {}

  /** A fit of the pool at `version` or later. A pool with no games has none. */
  async at(selection: Selection, version: number | undefined): Promise<Fitted> {
    if (version === undefined) return fit({ rows: '[]', selection });
    const key = JSON.stringify([poolKey(selection), selection.by, selection.issued]);
    const table = this.tables.get(key) ?? this.newTable(selection);
    this.tables.set(key, table);
    return table.latest && table.latest.version >= version ? table.latest.fitted : table.refits.add(version);
  }

  async onApplicationShutdown(): Promise<void> {
    await this.thread?.destroy();
  }

  private newTable(selection: Selection): CachedFit {
    const table: CachedFit = {
      refits: new Batcher(async (versions) => {
        const version = Math.max(...versions);
        if (!table.latest || table.latest.version < version) {
          table.latest = { version, fitted: await this.refit(selection) };
        }
        const { fitted } = table.latest;
        return () => fitted;
      }),
    };
    return table;
  }

  private async refit(selection: Selection): Promise<Fitted> {
    const { rows, size } = await readPairings(this.database.prisma, poolKey(selection));
    if (size <= SMALL) return fit({ rows, selection });
    this.thread ??= new Piscina<FitTask, Fitted>({
      filename: join(__dirname, 'fitter.js'),
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: IDLE_MS,
    }).on('error', (error) => this.log.failure('The thread that fits ratings failed', error));
    return this.thread.run({ rows, selection });
  }
}
