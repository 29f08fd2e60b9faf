import { availableParallelism } from 'node:os';
import { Displaced, EngineProcess, type Request } from './engine-process';
import type { Kind } from './spec';

const MOST_PROCESSES = 4;
/** Calls waiting in the least busy process, at which another is worth its start. */
const CROWDED = 16;

/** The processes for one kind of game. They start as they are needed. */
export class Pool {
  private processes: EngineProcess[] = [];

  constructor(
    private readonly kind: Kind,
    private readonly environment: NodeJS.ProcessEnv,
  ) {}

  get running(): readonly EngineProcess[] {
    return (this.processes = this.processes.filter(({ hasEnded }) => !hasEnded));
  }

  /** Whether a new call could start without waiting for a slow one. */
  readonly hasRoom = (): boolean =>
    this.running.length < MOST_PROCESSES || this.running.some(({ isStalled }) => !isStalled);

  /** Makes a call that needs no table, in whichever process can take it. */
  async call(request: Request): Promise<{ answer: unknown; process: EngineProcess }> {
    for (;;) {
      const process = this.pick();
      try {
        return { answer: await process.call(request), process };
      } catch (error) {
        if (!(error instanceof Displaced)) throw error;
        if (request.table !== undefined) process.closeTable(request.table);
      }
    }
  }

  private pick(): EngineProcess {
    const { running } = this;
    const [best] = running.toSorted(
      (a, b) => Number(a.isStalled) - Number(b.isStalled) || a.waiting - b.waiting,
    );
    const isCrowded = best && best.waiting >= CROWDED && running.length < availableParallelism() - 1;
    if (best && (running.length === MOST_PROCESSES || !(best.isStalled || isCrowded))) return best;
    const started = new EngineProcess(this.kind, this.environment, this.hasRoom);
    this.processes.push(started);
    return started;
  }
}
