import { EventEmitter, once } from 'node:events';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { MessageChannel } from 'node:worker_threads';
import type { Reviewable, Reviewing } from '@parlor/ledger';
import type { JudgedMove, Review } from '@parlor/protocol';
import { Piscina } from 'piscina';
import { ApiError } from '../../platform/http/api-error';
import { type Payer, Shares } from './shares';
import type { BotTask, LuckTask, ReviewTask } from './worker';

export const THREADS = Math.min(4, Math.max(1, availableParallelism() - 1));
/** That one address may have waiting. */
export const MOST_QUESTIONS = THREADS * 64;
const IDLE_MS = 60_000;
/** After waiting this long a match's luck joins the queue anyway, so that steady play cannot starve it. */
const PATIENCE_MS = 2000;

/** An address has all the questions that it may have waiting. */
export class BotsBusy extends ApiError {
  constructor() {
    const message = `House bots are thinking about ${MOST_QUESTIONS} moves for this address. Nothing was played: send it again.`;
    super('unavailable', message, { retryAfter: 1 });
  }
}

/** The bounded pool on which costly thinking is done. Live moves go before luck. */
export class WorkerPool {
  private pool: Piscina | undefined;
  private questions = 0;
  private closed = false;
  private readonly shares = new Shares(THREADS);
  private readonly events = new EventEmitter<{ spare: [] }>();

  constructor(
    private readonly plugInPaths: readonly string[],
    /** How far below the event loop's priority. Without its optional native package, piscina ignores this. */
    private readonly niceness: number,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  /** The question is made only when its turn comes, so one that waits costs nothing. */
  async choose(payer: Payer, question: () => BotTask): Promise<object> {
    if ('address' in payer && this.shares.load(payer.address) >= MOST_QUESTIONS) throw new BotsBusy();
    this.questions++;
    try {
      return (await this.shares.run(payer, () => this.open().run(question(), { name: 'choose' }))) as object;
    } finally {
      this.questions--;
      // A turn is several moves in a row, and the next is asked for before this runs.
      setImmediate(() => this.questions < THREADS && this.events.emit('spare'));
    }
  }

  /** It holds a thread for the whole match, so it is not for the pool that live moves use. */
  async review(
    record: Reviewable,
    { earlier = [], onMove }: Reviewing,
    signal: AbortSignal,
  ): Promise<Review> {
    const { port1: heard, port2: port } = new MessageChannel();
    heard.on('message', (move: JudgedMove) => onMove?.(move));
    const task: ReviewTask = { record, earlier, port };
    try {
      return (await this.open().run(task, { name: 'review', transferList: [port], signal })) as Review;
    } finally {
      heard.close();
    }
  }

  /** A finished match's luck, by seat. */
  async weigh(record: LuckTask): Promise<number[] | null> {
    if (this.questions >= THREADS) {
      await once(this.events, 'spare', { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => undefined);
    }
    return (await this.open().run(record, { name: 'weigh' })) as number[] | null;
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.pool?.destroy();
  }

  private open(): Piscina {
    if (this.closed) throw new Error('The threads have been closed.');
    if (this.pool) return this.pool;
    const pool = new Piscina({
      filename: join(__dirname, 'worker.js'),
      workerData: this.plugInPaths,
      minThreads: 0,
      maxThreads: THREADS,
      idleTimeout: IDLE_MS,
      // On Windows it throws, and on macOS it lowers the whole process.
      niceIncrement: process.platform === 'linux' ? this.niceness : 0,
      stricterFIFO: true,
      recordTiming: false,
    });
    pool.on('error', (error) => {
      this.onFailure(error);
      this.discard(pool);
    });
    pool.on('workerDestroy', () => {
      setImmediate(() => pool.threads.length === 0 && this.discard(pool));
    });
    return (this.pool = pool);
  }

  /** Fails what is queued, which piscina would leave waiting for a dead thread. The next task gets a new pool. */
  private discard(pool: Piscina): void {
    if (this.pool !== pool) return;
    this.pool = undefined;
    pool.destroy().catch(this.onFailure);
  }
}
