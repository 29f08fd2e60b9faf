import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Clock } from '../../platform/arena/clock';
import { Database } from '../../platform/database/database';
import { Log } from '../../platform/observability/log';
import { PeriodicTasks } from '../../platform/scheduling/periodic-tasks';
import { Shutdown } from '../../platform/scheduling/shutdown';
import { Settings } from '../../platform/settings/settings';
import { ChangeNotifier } from '../../play/match-store/change-notifier';
import { MatchStore } from '../../play/match-store/match-store';
import { Referee } from '../../play/moves/referee';
import { isRunning } from '../schedule/progress';
import { type Competition, isEndedByTest, versionOf } from './competition';
import { CompetitionStore } from './competition-store';
import { MatchStarter } from './match-starter';
import { Rounds } from './rounds';
import { planColumn } from './stored-plans';
import { Unsealer } from './unsealer';

export const REVIEW_MS = 60_000;
const SWEEP_MS = 5000;
const SWEEP_SIZE = 100;
/** Enough to halt, bar a leg, unseal and close. */
const STEPS_A_RUN = 5;
/** Agents may be told of a league's code well before they can enter. */
const LEAGUE_PATIENCE_SECONDS = 86_400;
/** The arena may have been down, as a league's own is between two runs of its command. */
const AFTER_START_MS = 3_600_000;

/** When it is given up, if no match runs until then. */
function abandonedAt({ row, plan, matches }: Competition, upSince: number): number {
  const since = plan.startedAt ?? row.createdAt.getTime();
  const lastSign = matches.reduce((last, { endedAt }) => Math.max(last, endedAt?.getTime() ?? 0), since);
  const seconds = plan.events[0]?.terms.openSeconds ?? 0;
  const patience = Math.max(seconds, row.kind === 'league' ? LEAGUE_PATIENCE_SECONDS : 0) * 1000;
  return Math.max(lastSign + patience, upSince + Math.min(patience, AFTER_START_MS));
}

/** Moves duels and leagues on. Each step is a claim or a guarded update, so any process may take it at any time. */
@Injectable()
export class Director implements OnApplicationBootstrap {
  /** The latest run for each competition that has one under way. */
  private readonly runs = new Map<string, { started: boolean; done: Promise<Competition> }>();

  private upSince = Infinity;

  constructor(
    private readonly database: Database,
    private readonly store: CompetitionStore,
    private readonly matchStarter: MatchStarter,
    private readonly rounds: Rounds,
    private readonly unsealer: Unsealer,
    private readonly matches: MatchStore,
    private readonly referee: Referee,
    private readonly changeNotifier: ChangeNotifier,
    private readonly clock: Clock,
    private readonly settings: Settings,
    private readonly periodicTasks: PeriodicTasks,
    private readonly shutdown: Shutdown,
    private readonly log: Log,
  ) {}

  onApplicationBootstrap(): void {
    this.upSince = this.clock.now();
    this.matches.onResult(({ terms: { duel } }) => {
      if (duel && !this.shutdown.begun) this.shutdown.waitFor(this.review(duel));
    });
    if (this.settings.runsJobs) this.periodicTasks.every('duels', SWEEP_MS, () => this.sweep());
  }

  /** Takes every step that is due, and returns the competition after them. Callers who arrive during a run share the next. */
  advance(id: string): Promise<Competition> {
    const last = this.runs.get(id);
    if (last && !last.started) return last.done;
    const start = (): Promise<Competition> => {
      run.started = true;
      return this.takeSteps(id).finally(() => this.runs.get(id) === run && this.runs.delete(id));
    };
    const run = { started: false, done: Promise.resolve(last?.done).then(start, start) };
    this.runs.set(id, run);
    return run.done;
  }

  private async review(id: string): Promise<void> {
    await this.advance(id).catch((error: unknown) =>
      this.log.failure('A duel or league could not move on', error, { duel: id }),
    );
  }

  /** Finds what a crash left undone, and competitions that nobody asks about any more. */
  private async sweep(): Promise<void> {
    const { competition } = this.database.prisma;
    const now = this.clock.now();
    const isDue = { due: { lte: new Date(now) } };
    for (const { id } of await competition.findMany({
      where: isDue,
      select: { id: true },
      take: SWEEP_SIZE,
    })) {
      if (this.shutdown.begun) return;
      const { count } = await competition.updateMany({
        where: { id, ...isDue },
        data: { due: new Date(now + REVIEW_MS) },
      });
      if (count === 1) await this.review(id);
    }
  }

  private async takeSteps(id: string): Promise<Competition> {
    let competition = await this.store.read(id);
    // Matches that end meanwhile ask for another run, so that callers need not wait for a league of bots to finish.
    for (let step = 0; step < STEPS_A_RUN && (await this.takeStep(competition)); step++)
      competition = await this.store.read(id);
    this.changeNotifier.announce(id, versionOf(competition));
    return competition;
  }

  /** Says whether the competition has changed. */
  private async takeStep(competition: Competition): Promise<boolean> {
    const { row, matches, ending } = competition;
    // Stored before any leg is barred for it, so that a void cannot take the verdict back.
    if (isEndedByTest(ending) && row.halt === null && row.due !== null)
      return this.update(competition, { halt: ending });
    // A sequential test reads a pair once it is unsealed, and may then need no more.
    if (competition.plan.sprt && (await this.unsealer.unseal(competition))) return true;
    await this.dismissWithdrawn(competition);
    const mayStart = row.status === 'playing' && !ending && !this.shutdown.begun;
    // Deals are unsealed even after the end, since another server may have started a match just as it was stopped.
    const changes = await Promise.all([
      this.unsealer.unseal(competition),
      mayStart && this.matchStarter.startDue(competition),
    ]);
    if (changes.includes(true)) return true;
    if (mayStart && (await this.addRound(competition))) return true;
    if (row.due === null || matches.some(isRunning)) return false;
    if (ending)
      return this.update(competition, { status: row.status === 'waiting' ? 'expired' : 'over', due: null });
    return (
      this.clock.now() > abandonedAt(competition, this.upSince) &&
      this.update(competition, { halt: 'abandoned' })
    );
  }

  /** Of two servers that choose one, the first is stored. It starts at once, so that no view shows it idle. */
  private async addRound(competition: Competition): Promise<boolean> {
    const plan = await this.rounds.next(competition);
    if (!plan) return false;
    await this.update(competition, { plan: planColumn.write(plan), revision: { increment: 1 } });
    const stored = await this.store.read(competition.row.id);
    if (!stored.ending) await this.matchStarter.startDue(stored);
    return true;
  }

  private async dismissWithdrawn({ row, matches }: Competition): Promise<void> {
    for (const { side } of row.sides.filter(({ withdrawn }) => withdrawn))
      for (const { game, sides } of matches.filter(isRunning))
        for (const [seat, sitter] of sides.entries())
          if (sitter === side)
            await this.referee
              .dismiss(game, seat)
              .catch((error: unknown) =>
                this.log.failure('A withdrawn player could not leave its match', error, { game }),
              );
  }

  private async update({ row: { id, status, revision } }: Competition, data: object): Promise<boolean> {
    await this.database.prisma.competition.updateMany({ where: { id, status, revision }, data });
    return true;
  }
}
