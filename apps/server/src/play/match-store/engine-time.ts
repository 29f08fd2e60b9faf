import { Injectable } from '@nestjs/common';
import { Clock } from '../../platform/arena/clock';
import { Database } from '../../platform/database/database';
import { Prisma } from '../../platform/database/generated/client';
import { askedAt, type Match } from '../match-state/match';

/** Well within the second by which a sweep's time is behind. */
const SLOW_MS = 200;
/** A hold is renewed, so that it soon lapses if this process dies. */
const [HOLD_MS, RENEW_MS] = [5000, 1000];

/** The time that an outside game's engine takes over a request is no seat's. A quick call costs nothing here. */
@Injectable()
export class EngineTime {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /**
   * Keeps every server's sweep off a match once a decision is slow. Call what it gives when that is made, with
   * whether it adds to the match. That says whether the match's clock has been moved.
   */
  watch(base: Match): (adds: boolean) => Promise<boolean> {
    const { match } = this.database.prisma;
    const [{ id }, began] = [base, this.clock.arenaTime()];
    let held: number | undefined;
    let holding: Promise<unknown> = Promise.resolve();
    const hold = (): void => {
      const data = { due: (held = this.clock.arenaTime() + HOLD_MS) };
      const where = { id, status: 'playing', due: { not: null } };
      // If the database is away, so is the sweep.
      holding = holding.then(() => match.updateMany({ where, data })).catch(() => undefined);
      timer = setTimeout(hold, RENEW_MS);
    };
    let timer = setTimeout(hold, SLOW_MS);
    return async (adds) => {
      clearTimeout(timer);
      if (held === undefined) return false;
      await holding;
      if (!adds) await this.giveBack(base, this.clock.arenaTime() - began);
      // A sweep's time is behind, which leaves a second for the commit.
      await match.updateMany({ where: { id, due: held }, data: { due: this.clock.arenaTime() } });
      return !adds;
    };
  }

  /** With no commit to start a new clock, the seats that are to move were in effect asked this much later. */
  private async giveBack(base: Match, ms: number): Promise<void> {
    const { prisma } = this.database;
    const where = {
      matchId: base.id,
      clock: { gte: askedAt(base) },
      lastVersion: { lte: base.position.version },
    };
    await prisma.$transaction([
      prisma.logRow.updateMany({ where, data: { clock: { increment: ms } } }),
      // A snapshot from within a sealed step holds the time of its asking.
      prisma.match.updateMany({
        where: { id: base.id },
        data: { revision: { increment: 1 }, snapshot: Prisma.DbNull, snapshotVersion: 0 },
      }),
    ]);
  }
}
