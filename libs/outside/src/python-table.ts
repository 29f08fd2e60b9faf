import {
  EngineFault,
  type OutsideOpened,
  type OutsidePosition,
  type OutsideStep,
  type OutsideStepped,
  type OutsideTable,
  type Refusal,
  refuse,
} from '@parlor/game-kit';
import { Displaced, type EngineProcess, type Request } from './engine-process';
import type { Pool } from './pool';

const STEPS_PER_CALL = 200;
/** A start may have to import the game's library first. */
export const START_FACTOR = 6;

export interface Opening {
  readonly name: string;
  readonly rules: string;
  readonly seed: string;
  readonly seats: number;
}

interface Batch {
  readonly made: readonly { readonly position: OutsidePosition; readonly move: object | null }[];
  readonly refusal: string | null;
}

let tables = 0;

/** One match's Python object. It follows its own steps, so that it can leave a process that another match holds up. */
export class PythonTable implements OutsideTable {
  private place: { readonly process: EngineProcess; readonly table: number } | undefined;
  private steps: OutsideStep[] = [];
  private position: OutsidePosition | undefined;

  constructor(
    private readonly pool: Pool,
    private readonly opening: Opening,
    private readonly seconds: number,
  ) {}

  async open(steps: readonly OutsideStep[]): Promise<OutsideOpened> {
    for (;;) {
      this.close();
      try {
        return await this.replay(steps);
      } catch (error) {
        this.close();
        if (!(error instanceof Displaced)) throw error;
      }
    }
  }

  async step(step: OutsideStep): Promise<OutsideStepped | Refusal | null> {
    const batch = await this.unhindered(() => this.make([step]));
    const [made] = batch?.made ?? [];
    if (!made) return batch && refuse(batch.refusal ?? '');
    return { ok: true, position: made.position, move: made.move ?? undefined };
  }

  async choose(_bot: string, _seat: number, seed: string): Promise<object | null> {
    const answer = await this.unhindered(() => this.call<{ move: object }>({ op: 'choose', seed }));
    return answer && answer.move;
  }

  close(): void {
    this.place?.process.closeTable(this.place.table);
    this.place = undefined;
  }

  private async replay(steps: readonly OutsideStep[]): Promise<OutsideOpened> {
    const table = ++tables;
    const request = { op: 'open', table, ...this.opening, seconds: this.seconds * START_FACTOR } as const;
    const { answer, process } = await this.pool.call(request);
    const { position: opening } = answer as { position: OutsidePosition };
    [this.place, this.steps, this.position] = [{ process, table }, [], opening];
    const positions = [opening];
    while (this.steps.length < steps.length) {
      const batch = await this.make(steps.slice(this.steps.length, this.steps.length + STEPS_PER_CALL));
      if (!batch) throw new EngineFault('died', 'The game was lost as it was replayed.');
      positions.push(...batch.made.map(({ position }) => position));
      if (batch.refusal !== null) return { table: this, positions, refusal: batch.refusal };
    }
    return { table: this, positions };
  }

  /** Python may make only the first few. */
  private async make(steps: readonly OutsideStep[]): Promise<Batch | null> {
    const batch = await this.call<Batch>({ op: 'steps', steps });
    this.steps.push(...steps.slice(0, batch?.made.length ?? 0));
    this.position = batch?.made.at(-1)?.position ?? this.position;
    return batch;
  }

  private async call<Answer>(request: Pick<Request, 'op'> & Record<string, unknown>): Promise<Answer | null> {
    if (!this.place) return null;
    const { process, table } = this.place;
    if (process.hasEnded || (process.isStalled && this.pool.hasRoom())) throw new Displaced();
    return process.call<Answer | null>({ ...request, table, seconds: this.seconds });
  }

  private async unhindered<Answer>(work: () => Promise<Answer>): Promise<Answer> {
    for (;;) {
      try {
        return await work();
      } catch (error) {
        if (!(error instanceof Displaced)) throw error;
      }
      const { position, steps } = this;
      await this.open(steps);
      if (this.steps.length < steps.length || JSON.stringify(this.position) !== JSON.stringify(position))
        throw new EngineFault(
          'unrepeatable',
          `Its first ${steps.length} steps led somewhere else the second time.`,
        );
    }
  }
}
