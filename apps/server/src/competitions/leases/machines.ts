import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { LeagueMachines, StopReason } from '@parlor/protocol';
import { groupBy } from '@parlor/ratings';
import { Clock } from '../../platform/arena/clock';
import { Database } from '../../platform/database/database';
import { Intervals } from '../../platform/scheduling/intervals';
import { askedAt, type Match } from '../../play/match-state/match';
import { Deadlines } from '../../play/moves/deadlines';
import { ORGANISER } from '../director/competition';
import { CompetitionStore } from '../director/competition-store';
import { isRunning } from '../schedule/progress';
import { seatsColumn } from './leases.queries';

const LOOK_MS = 1000;
const QUIET_MS = 15 * 60_000;

/** What follows from a machine's being there or gone. */
@Injectable()
export class Machines implements OnModuleInit {
  private startedAt = 0;

  constructor(
    private readonly database: Database,
    private readonly store: CompetitionStore,
    private readonly deadlines: Deadlines,
    private readonly intervals: Intervals,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.startedAt = this.clock.now();
    this.deadlines.excuse = (match, seat, now) => this.deadlineFor(match, seat, now);
  }

  async of(leagueId: string): Promise<LeagueMachines> {
    await this.store.row(leagueId);
    const all = await this.database.prisma.machine.findMany({
      where: { leagueId },
      select: { side: true, stopped: true, seenAt: true },
      orderBy: [{ side: 'asc' }, { seenAt: 'desc' }],
    });
    const lapse = this.clock.arenaTime() - this.intervals.leaseMs;
    const sides = [...groupBy(all, ({ side }) => String(side))].map(([side, own]) => {
      const running = own.filter(({ stopped, seenAt }) => !stopped && seenAt >= lapse).length;
      const stopped = running > 0 ? null : ((own[0]?.stopped as StopReason | null) ?? ('lost' as const));
      return { side: Number(side) === ORGANISER ? null : Number(side), running, stopped };
    });
    const accounts = await this.database.prisma.account.findMany({
      where: { leagueId },
      select: { payer: true, sides: true },
    });
    const running = new Set(sides.filter((it) => it.running > 0).map(({ side }) => side ?? ORGANISER));
    const attended = accounts.flatMap((it) => (running.has(it.payer) ? it.sides : []));
    const unattended = accounts
      .flatMap((it) => it.sides)
      .filter((side) => !running.has(side) && !attended.includes(side));
    const quiet = accounts.length === 0 && (await this.isQuiet(leagueId));
    return { sides, unattended: [...new Set(unattended)], quiet };
  }

  /** Without leases, as in a duel or at a private arena, only a move shows that anyone is there. */
  private async isQuiet(leagueId: string): Promise<boolean> {
    const running = (await this.store.read(leagueId)).matches.filter(isRunning).map(({ game }) => game);
    if (running.length === 0) return false;
    const since = new Date(Math.max(this.startedAt, this.clock.now() - QUIET_MS));
    const where = { matchId: { in: running }, at: { gte: since } };
    return !(await this.database.prisma.logRow.findFirst({ where, select: { version: true } }));
  }

  /** A leased seat runs out of time only if one machine has held it, and been heard from, for a whole move's time. */
  private async deadlineFor(match: Match, seat: number, now: number): Promise<number> {
    const { duel: leagueId, moveSeconds } = match.terms;
    const { account, machine } = this.database.prisma;
    const accounts = leagueId ? await account.findMany({ where: { leagueId }, select: { sides: true } }) : [];
    if (!leagueId || accounts.length === 0) return now;
    const side = (await this.store.read(leagueId)).matches.find(({ game }) => game === match.id)?.sides[seat];
    if (!accounts.some(({ sides }) => sides.includes(side ?? ORGANISER))) return now;
    const moveMs = (moveSeconds ?? 0) * 1000;
    const seenAt = { gte: now - this.intervals.leaseMs };
    for (const holder of await machine.findMany({ where: { leagueId, stopped: null, seenAt } })) {
      const lease = seatsColumn
        .read(holder.seats)
        .find((each) => each.game === match.id && each.seat === seat);
      if (!lease) continue;
      const deadline = Math.max(askedAt(match), lease.takenAt, holder.since) + moveMs;
      return holder.seenAt >= deadline ? deadline : Math.max(deadline, now + LOOK_MS);
    }
    return now + moveMs;
  }
}
