import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import type { Seat } from '@parlor/game-kit';
import { Clock } from '../../platform/arena/clock';
import { Database } from '../../platform/database/database';
import { isOutage } from '../../platform/database/faults';
import { Log } from '../../platform/observability/log';
import { Metrics } from '../../platform/observability/metrics';
import { PeriodicTasks } from '../../platform/scheduling/periodic-tasks';
import { Shutdown } from '../../platform/scheduling/shutdown';
import { Settings } from '../../platform/settings/settings';
import { Games } from '../games/games';
import type { Draft } from '../match-state/draft';
import { botToMove, deadlineOf, dueOf, type Match, seatsToMove } from '../match-state/match';
import { MatchStore } from '../match-store/match-store';
import { BotMoves } from './bot-moves';
import { checkPlayable } from './check-playable';

const SWEEP_MS = 500;
const SWEEP_SIZE = 200;
const PURGE_MS = 60_000;
/** How long to leave a match that this process cannot judge, so that it holds up no other. */
const SET_ASIDE_MS = 60_000;
/** How long to leave a match whose engine has yet to answer. */
const ENGINE_MS = 2000;

/** All in one commit, until a forfeit ends the match or asks the seats anew, which starts their clocks again. */
async function forfeitLateSeats(draft: Draft, excused: ReadonlyMap<Seat, number>): Promise<void> {
  const { since } = draft.match.position.progress.turn;
  for (const seat of seatsToMove(draft.match)) {
    if (draft.match.position.progress.turn.since !== since) return;
    if (!draft.match.players[seat]?.bot && !excused.has(seat)) await draft.concede('idle', seat);
  }
}

/**
 * Ends matches whose time is up, and takes up bots' turns that were left. When to look is a column, so none is lost
 * with a process or with Redis.
 */
@Injectable()
export class Deadlines implements OnApplicationBootstrap {
  /** When a late seat is to be judged. A competition may put that after `now`. */
  excuse: ((match: Match, seat: Seat, now: number) => Promise<number>) | undefined;
  /** The matches whose judging waits for their engine. */
  private readonly awaited = new Set<string>();

  constructor(
    private readonly database: Database,
    private readonly store: MatchStore,
    private readonly games: Games,
    private readonly botMoves: BotMoves,
    private readonly clock: Clock,
    private readonly settings: Settings,
    private readonly periodicTasks: PeriodicTasks,
    private readonly shutdown: Shutdown,
    private readonly log: Log,
    private readonly metrics: Metrics,
  ) {}

  onApplicationBootstrap(): void {
    if (!this.settings.runsJobs) return;
    this.periodicTasks.every('deadlines', SWEEP_MS, () => this.sweep());
    this.periodicTasks.every('claims', PURGE_MS, async () => {
      await this.database.prisma.claim.deleteMany({
        where: { expiresAt: { lt: new Date(this.clock.now()) } },
      });
    });
  }

  private async sweep(): Promise<void> {
    const now = await this.clock.proven();
    let found;
    do {
      found = await this.database.prisma.match.findMany({
        where: { due: { lte: now } },
        select: { id: true, due: true },
        orderBy: { due: 'asc' },
        take: SWEEP_SIZE,
      });
      await Promise.all(
        found.map(async ({ id, due }) => {
          const next = await this.judge(id, now, due).catch((error: unknown) => {
            if (isOutage(error)) throw error;
            this.log.failure('A deadline could not be judged', error, { game: id });
            return now + SET_ASIDE_MS;
          });
          // Only if no commit has set it since.
          if (next !== null)
            await this.database.prisma.match.updateMany({ where: { id, due }, data: { due: next } });
        }),
      );
    } while (found.length === SWEEP_SIZE && !this.shutdown.begun);
  }

  /** Ends the match if its time is up, and returns when to look again. A move that commits first wins. */
  private async judge(id: string, now: number, lookAt: number | null): Promise<number | null> {
    const found = await this.store.load(id);
    if (!this.games.find(found.terms) && found.position.status === 'playing')
      return this.postpone(found, now, 'not-loaded');
    if (!found.game?.outside) return this.judgeLoaded(found, now, lookAt);
    // The sweep goes on without a slow engine, and looks again later.
    if (this.awaited.has(id)) return now + ENGINE_MS;
    this.awaited.add(id);
    const judged = this.judgeLoaded(found, now, lookAt).finally(() => this.awaited.delete(id));
    this.shutdown.waitFor(judged.catch(() => undefined));
    return Promise.race([judged, sleep(SWEEP_MS, now + ENGINE_MS, { ref: false })]);
  }

  private async judgeLoaded(found: Match, now: number, lookAt: number | null): Promise<number | null> {
    const { id } = found;
    const due = dueOf(found);
    // Trying every move is costly, so it is done only before a forfeit, and as a postponed turn is to start.
    const atStake = (due !== null && due <= now) || lookAt === found.position.clock;
    if (atStake && !(await this.isPlayable(found))) return this.postpone(found, now, 'game');
    if (due === null || due > now) return due;
    if (botToMove(found)) {
      this.botMoves.takeUp(found);
      return dueOf(found, now);
    }
    const excused = new Map<Seat, number>();
    for (const seat of seatsToMove(found)) {
      const until = (await this.excuse?.(found, seat, now)) ?? now;
      if (until > now) excused.set(seat, until);
    }
    const judged = await this.store.change(id, async (draft) => {
      if ((deadlineOf(draft.match) ?? Infinity) > now) return;
      if (draft.match.position.status === 'waiting') draft.expire();
      else await forfeitLateSeats(draft, excused);
    });
    // A table goes on, and no request is there to wake its bots.
    if (judged.position.version !== found.position.version) this.botMoves.takeUp(judged);
    const next = dueOf(judged);
    return next === due && excused.size > 0 ? Math.min(...excused.values()) : next;
  }

  private async isPlayable(match: Match): Promise<boolean> {
    try {
      if (!botToMove(match)) for (const seat of seatsToMove(match)) await checkPlayable(match, seat);
      return true;
    } catch (error) {
      this.log.failure("A game's code fails for the seat to move, which will not forfeit", error, {
        game: match.id,
      });
      return false;
    }
  }

  /** While a match's game is missing or broken its seat cannot move, so its turn is to start at the next look. */
  private async postpone(
    { id, terms, position }: Match,
    now: number,
    cause: 'not-loaded' | 'game',
  ): Promise<number> {
    const until = now + SET_ASIDE_MS;
    const { prisma } = this.database;
    await prisma.$transaction([
      prisma.logRow.updateMany({
        where: { matchId: id, lastVersion: position.version },
        data: { clock: until },
      }),
      prisma.match.updateMany({ where: { id }, data: { revision: { increment: 1 } } }),
    ]);
    this.metrics.stuckTurns.inc({ slug: terms.slug, cause });
    return until;
  }
}
