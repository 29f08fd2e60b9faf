import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';

const MOST_THREADS = 8;

interface Job {
  /** The worker's file, and the function in it. */
  readonly filename: string;
  readonly name: string;
  readonly workerData: unknown;
  /** How many items there are, so that no more threads start than that. */
  readonly count: number;
}

/** Calls `each` for every item, with a way to run a task. An item is taken only when a thread is free for it. */
export async function onThreads<Item>(
  { count, ...worker }: Job,
  items: IterableIterator<Item> | AsyncIterableIterator<Item>,
  each: (item: Item, run: (task: unknown, signal?: AbortSignal) => Promise<unknown>) => Promise<void>,
): Promise<void> {
  if (count === 0) return;
  const threads = Math.min(MOST_THREADS, availableParallelism(), count);
  const pool = new Piscina({ ...worker, minThreads: threads, maxThreads: threads });
  // A thread that dies also fails its task, which is where it is reported.
  pool.on('error', () => undefined);
  const work = async (): Promise<void> => {
    for await (const item of items) await each(item, (task, signal) => pool.run(task, { signal }));
  };
  await Promise.all(Array.from({ length: threads }, work)).finally(() => pool.destroy());
}
