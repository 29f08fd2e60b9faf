// Plays a league's programs, models and engines until it is complete, the budget is spent, or those left cannot go on.
import { join } from 'node:path';
import { type ChooseMove, type LeagueSide, type LeagueView, type Parlor, ParlorError } from '@parlor/client';
import { LIMITS } from '@parlor/protocol';
import { Failure, type Gate, memoryIn, prepareFor, type Recorder, Runner, tell } from '@parlor/runner';
import pLimit from 'p-limit';
import { Progress } from '../output';
import { Availability } from './availability';
import type { Books } from './books';
import type { LeagueFolder } from './folder';
import { type Contender, inFileTerms, type Lineup } from './lineup';
import { DEFAULT_CONCURRENCY } from './schema';
import { progressLine } from './wording';

export interface Run {
  readonly parlor: Parlor;
  readonly lineup: Lineup;
  readonly folder: LeagueFolder;
  readonly organiser: LeagueSide;
  readonly books: Books;
}

/** One gate for each endpoint, which all its models share. */
function gatesOf(contenders: readonly Contender[]): Map<unknown, Gate> {
  const limits = new Map<unknown, number>();
  for (const { entrant, entry } of contenders) {
    const lowest = Math.min(entry.concurrency ?? Infinity, limits.get(entrant.identity) ?? Infinity);
    if (entrant.kind === 'model') limits.set(entrant.identity, lowest);
  }
  return new Map(
    [...limits].map(([endpoint, most]) => [endpoint, pLimit(most === Infinity ? DEFAULT_CONCURRENCY : most)]),
  );
}

class LeagueRun {
  /** Why each player that stopped did, by side. */
  readonly failures = new Map<number, string>();
  /** Gently: an answer that has been paid for is still played. */
  private readonly stop = new AbortController();
  private readonly gates: Map<unknown, Gate>;
  /** Views in a row in which nothing ran, though something was due. */
  private stalls = 0;
  private broken: { error: unknown } | undefined;

  constructor(private readonly run: Run) {
    this.gates = gatesOf(run.lineup.contenders);
  }

  async play(): Promise<void> {
    const first = await this.run.organiser.view();
    this.checkBudget();
    if (first.status === 'over' || this.stop.signal.aborted) return;
    const plays = this.run.lineup.contenders.map((contender) =>
      this.playFor(contender, first).catch(this.abandon),
    );
    await this.follow(first).catch(this.abandon);
    this.stop.abort();
    await Promise.all(plays);
    if (this.broken) throw this.broken.error;
  }

  /** For trouble that is no one player's, such as a full disk or Ctrl-C. */
  private readonly abandon = (error: unknown): void => {
    if (!this.stop.signal.aborted || error !== this.stop.signal.reason) this.broken ??= { error };
    this.stop.abort();
  };

  private checkBudget(): void {
    const [{ spent }, { budget = Infinity }] = [this.run.books, this.run.lineup.file];
    if (spent >= budget && (spent > 0 || this.run.lineup.contenders.some(({ entry }) => entry.price)))
      this.stop.abort();
  }

  private async follow(first: LeagueView): Promise<void> {
    const { organiser, books, lineup } = this.run;
    const [progress, began] = [new Progress(), performance.now()];
    try {
      for (let view = first; view.status !== 'over' && !this.isStuck(view);) {
        view = await organiser.view({ after: view.version, wait: LIMITS.waitSeconds / 10 }, this.stop.signal);
        const pace = (performance.now() - began) / (view.progress.played - first.progress.played);
        progress.show(progressLine(view, pace, books.spent, lineup.file.budget));
      }
    } finally {
      progress.clear();
    }
  }

  /** Whether all that is left needs a player that has stopped for good. */
  private isStuck({ players, progress: { matches, played, running, held }, status }: LeagueView): boolean {
    if (players.some(({ side, paused }) => paused !== this.failures.has(side))) return false;
    if (running === 0 && played + held < matches && status === 'playing' && ++this.stalls > 3)
      throw new Failure('The arena cannot start the next match. Check each plug-in with parlor game check.');
    if (running > 0) this.stalls = 0;
    return held > 0 && played + held === matches;
  }

  private async playFor(
    { entry: { name }, entrant, slugs }: Contender,
    { players }: LeagueView,
  ): Promise<void> {
    const { parlor, folder, books, organiser } = this.run;
    const { side: number = 0, token } = folder.saved.players.find((player) => player.name === name) ?? {};
    if (token === undefined) return;
    const side = parlor.leagueSide({ league: organiser.league, token });
    const availability = new Availability(side, players[number]?.paused ?? false, this.abandon);
    await availability.set(false);
    const failed = new AbortController();
    const stop = AbortSignal.any([this.stop.signal, failed.signal]);
    const limit = this.gates.get(entrant.identity) ?? ((send) => send());
    const gate: Gate = (send) =>
      availability.watch(() => limit(() => (stop.aborted ? Promise.reject(stop.reason as Error) : send())));
    const recorder: Recorder = {
      badAnswers: (seat) => books.badAnswers(seat),
      log: (entry) => {
        books.log(entry);
        this.checkBudget();
        if (entry.type !== 'call' || stop.aborted) return;
        if (entry.outcome === 'finished' || entry.outcome === 'cut-off') availability.answered();
        else void availability.set(true);
      },
    };
    const games = (await parlor.games()).filter(({ slug }) => slugs.includes(slug));
    const prepared = await prepareFor(entrant, games, parlor, {
      memory: memoryIn(join(folder.arena, 'history')),
      gate,
    });
    const runner = new Runner({ ...entrant, name }, prepared, recorder);
    const fail = (error: unknown): void => {
      if (stop.aborted && error === stop.reason) return;
      if (parlor.signal?.aborted || !(error instanceof Failure || error instanceof ParlorError)) throw error;
      if (this.failures.has(number)) return;
      this.failures.set(number, inFileTerms(error.message));
      tell(
        `${name} cannot go on, and loses no game for it. The others play on.\n${inFileTerms(error.message)}`,
      );
      failed.abort();
      void availability.set(true);
    };
    const choose: ChooseMove = (view, turn) =>
      runner.choose(view, turn).catch((error: unknown) => {
        fail(error);
        throw stop.reason;
      });
    try {
      await side.play(choose, { maxRefusals: Infinity, stop, onGameOver: runner.leave }).catch(fail);
      await availability.set(failed.signal.aborted);
    } finally {
      await runner.close();
      await entrant.close?.();
    }
  }
}

/** Gives the reasons of the players that could not go on, by side. */
export async function playLeague(run: Run): Promise<ReadonlyMap<number, string>> {
  const league = new LeagueRun(run);
  await league.play();
  return league.failures;
}
