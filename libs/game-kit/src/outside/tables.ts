// The games that are open in the other process. They are only a cache: any is rebuilt by replay, and then checked.
import { LRUCache } from 'lru-cache';
import { EngineFault } from '../engine-fault';
import type { Setup } from '../game';
import type { OutsideHost, OutsideOpened, OutsideStep, OutsideTable } from './host';
import { checkedPosition, openingState, type OutsideState, stateAfter } from './state';

/** Of one game. */
const TABLES_KEPT = 4096;
/** A process serves many matches, so its death is held against one only when it keeps happening. */
const ATTEMPTS = 4;

async function surviving<T>(attempt: () => Promise<T | null>): Promise<T> {
  let fault = new EngineFault('died', 'Each time that the game was rebuilt, it was lost again.');
  for (let tried = 0; tried < ATTEMPTS; tried++) {
    try {
      const answer = await attempt();
      if (answer !== null) return answer;
    } catch (error) {
      if (!(error instanceof EngineFault) || error.cause !== 'died') throw error;
      fault = error;
    }
  }
  throw fault;
}

export interface Used<T> {
  readonly answer: T;
  /** Where the table stands now. */
  readonly at: OutsideState;
}

export class Tables {
  /** By the hash of where they stand. The matches of a block share a deal, and so may stand at the same place. */
  private idle: LRUCache<string, OutsideTable[]> | undefined;

  constructor(private readonly host: OutsideHost) {}

  start(seed: string, setup: Setup): Promise<OutsideState> {
    return surviving(async () => {
      const { table, state } = await this.open(seed, setup, []);
      this.keep(table, state);
      return state;
    });
  }

  /** Lends a table that stands at `state`. `work` gives null if it turns out to be lost. */
  use<T>(state: OutsideState, work: (table: OutsideTable) => Promise<Used<T> | null>): Promise<T> {
    return surviving(async () => {
      const table = this.take(state) ?? (await this.rebuild(state));
      let used: Used<T> | null = null;
      try {
        used = await work(table);
      } finally {
        if (used) this.keep(table, used.at);
        else table.close();
      }
      return used && { answer: used.answer };
    }).then(({ answer }) => answer);
  }

  async confirm(state: OutsideState): Promise<void> {
    this.take(state)?.close();
    (await surviving(() => this.rebuild(state))).close();
  }

  async replay(
    seed: string,
    setup: Setup,
    steps: readonly OutsideStep[],
  ): Promise<Omit<OutsideOpened, 'table'>> {
    const { table, positions, refusal } = await surviving(() => this.host.open(seed, setup, steps));
    table.close();
    return { positions: positions.map((position) => checkedPosition(position, setup.seats)), refusal };
  }

  private async open(
    seed: string,
    setup: Setup,
    steps: readonly OutsideStep[],
  ): Promise<{ table: OutsideTable; state: OutsideState }> {
    const { table, positions } = await this.host.open(seed, setup, steps);
    try {
      const [first, ...rest] = positions.map((position) => checkedPosition(position, setup.seats));
      if (!first) throw new EngineFault('raised', 'It gave no opening position.');
      const state = rest.reduce(
        (before, position, at) => stateAfter(before, steps[at] as OutsideStep, position),
        openingState(seed, setup, first),
      );
      return { table, state };
    } catch (error) {
      table.close();
      throw error;
    }
  }

  private async rebuild({ seed, setup, steps, hash }: OutsideState): Promise<OutsideTable> {
    const { table, state } = await this.open(seed, setup, steps);
    if (state.hash === hash) return table;
    table.close();
    throw new EngineFault(
      'unrepeatable',
      `Its first ${steps.length} steps led somewhere else the second time.`,
    );
  }

  private take({ hash }: OutsideState): OutsideTable | undefined {
    const tables = this.idle?.get(hash);
    const table = tables?.pop();
    if (tables?.length === 0) this.idle?.delete(hash);
    return table;
  }

  private keep(table: OutsideTable, { hash, position }: OutsideState): void {
    if (position.result) {
      table.close();
      return;
    }
    // Made late, since of a hundred games that are loaded most are never played.
    this.idle ??= new LRUCache({
      maxSize: TABLES_KEPT,
      sizeCalculation: ({ length }) => length,
      dispose: (tables, _hash, why) => why === 'evict' && tables.forEach((it) => it.close()),
    });
    const others = this.idle.get(hash) ?? [];
    if (others.length + 1 < TABLES_KEPT) this.idle.set(hash, [...others, table]);
    else table.close();
  }
}
