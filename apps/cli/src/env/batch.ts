// The tables of one environment, and the reply to each request about them.
import { plural, rulesTextOf } from '@parlor/game-kit';
import { misuse } from '@parlor/runner';
import type { Open, Request } from './requests';
import { type Question, Table } from './table';
import type { Terms } from './terms';

/** The line with `ok`, and the observations that follow it. */
export interface Reply {
  readonly head: object;
  readonly shown: readonly Question[];
}

interface Stepped {
  readonly rewards: readonly number[] | null;
  readonly news?: object;
  /** Of a game that has given way to the next. */
  readonly last?: Question;
}

/** A request ends only once every table has, so that none moves on under the next. */
async function all<T>(work: readonly Promise<T>[]): Promise<T[]> {
  try {
    return await Promise.all(work);
  } catch (error) {
    await Promise.allSettled(work);
    throw error;
  }
}

export class Batch {
  private readonly tables: readonly Table[];
  private isDealt = false;

  constructor(
    private readonly terms: Terms,
    readonly open: Open,
  ) {
    this.tables = Array.from(
      { length: open.tables },
      (_, place) => new Table(terms, open.firstTable + place),
    );
  }

  describe(): Reply {
    const { game, view, standIns } = this.terms;
    const { openMoves = false, unlistedMoves = false, actionGrammar } = game.facts;
    const about = {
      rules: rulesTextOf(game.facts),
      system: standIns.system,
      openMoves,
      unlistedMoves,
      actionGrammar,
    };
    return { head: { ...about, view }, shown: [] };
  }

  async answer(request: Exclude<Request, Open>): Promise<Reply> {
    if (request.type === 'reset') return this.reset(request.seeds);
    if (!this.isDealt) throw misuse('No game is under way. Call reset first.');
    if (request.type === 'step') return this.step(request.actions);
    const table = this.tables[request.table - this.open.firstTable];
    if (!table || request.seat >= this.terms.setup.seats) throw misuse('There is no such table or seat.');
    const { question, episode } = table;
    return {
      head: {},
      shown: [question.frame.seat === request.seat ? question : episode.sight(request.seat)],
    };
  }

  private async reset(seeds: readonly string[] | undefined): Promise<Reply> {
    if (seeds) this.checkCount(seeds, 'seed');
    this.isDealt = false;
    await all(this.tables.map((table, place) => table.reset(seeds?.[place])));
    this.isDealt = true;
    return { head: { others: this.others() }, shown: this.tables.map(({ question }) => question) };
  }

  private async step(actions: readonly unknown[]): Promise<Reply> {
    this.checkCount(actions, 'action');
    if (this.tables.some((table, place) => actions[place] !== null && table.hasEnded))
      throw misuse('The game is over. Call reset for another.');
    const moving = this.tables.filter((_, place) => actions[place] !== null);
    this.isDealt = false;
    const stepped = await all(
      moving.map((table) => this.stepOne(table, actions[table.place - this.open.firstTable])),
    );
    this.isDealt = true;
    const head = {
      rewards: stepped.map(({ rewards }) => rewards),
      news: stepped.flatMap(({ news }) => news ?? []),
      others: this.others(),
    };
    return {
      head,
      shown: [...moving.map(({ question }) => question), ...stepped.flatMap(({ last }) => last ?? [])],
    };
  }

  private async stepOne(table: Table, action: unknown): Promise<Stepped> {
    await table.step(action);
    const { episode, refusal, question, place, hasEnded } = table;
    // What falls due before the caller's first move waits for that move, since a reset has no reward.
    const isDue = hasEnded || (table.hasActed && refusal === undefined);
    const rewards = isDue ? episode.takeRewards() : null;
    if (!hasEnded) return { rewards, news: refusal === undefined ? undefined : { table: place, refusal } };
    const { result, truncated, fault } = episode;
    const news = { table: place, refusal, result, truncated, fault };
    if (!this.open.autoreset) return { rewards, news };
    await table.reset();
    return { rewards, news, last: question };
  }

  /** The tables that wait for an opponent's move from the caller. */
  private others(): number[] {
    return this.tables.filter(({ asksOpponent }) => asksOpponent).map(({ place }) => place);
  }

  private checkCount({ length }: readonly unknown[], noun: string): void {
    if (length !== this.tables.length)
      throw misuse(`Give one ${noun} for each of ${plural(this.tables.length, 'table')}, not ${length}.`);
  }
}
