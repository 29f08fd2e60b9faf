import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { Clock } from '../../platform/arena/clock';
import { Database, type Transaction } from '../../platform/database/database';
import { ApiError } from '../../platform/http/api-error';
import { type CompetitionRow, isEndedByTest, sidesOf, WITH_SIDES } from '../director/competition';
import { REVIEW_MS } from '../director/director';
import { planColumn, planOf } from '../director/stored-plans';
import { meetingsOf, type Plan } from '../schedule/plan';
import { LeaguePlanner } from './league-planner';

export function checkOpen({ kind, halt }: CompetitionRow): void {
  if (halt !== null)
    throw new ApiError(
      'game-over',
      `This ${kind} ${isEndedByTest(halt) ? 'was ended by its test' : `was ${halt}`}, and cannot go on.`,
    );
}

/** Changes a competition's plan and players. */
@Injectable()
export class LeagueChanges {
  constructor(
    private readonly database: Database,
    private readonly planner: LeaguePlanner,
    private readonly clock: Clock,
  ) {}

  /** Changes of one competition take turns. Work that changes nothing leaves its version, and so wakes nobody. */
  make<T>(id: string, work: (tx: Transaction, row: CompetitionRow) => Promise<T>): Promise<T> {
    return this.database.prisma.$transaction(async (tx) => {
      const revise = (increment: number): Promise<CompetitionRow> =>
        tx.competition.update({ where: { id }, data: { revision: { increment } }, include: WITH_SIDES });
      const row = await revise(0);
      const done = await work(tx, row);
      const after = await tx.competition.findUnique({ where: { id }, include: WITH_SIDES });
      // By two, as reopening lowers its version.
      if (!isDeepStrictEqual(after, row)) await revise(2);
      return done;
    });
  }

  /** Schedules what is new, even in a league that was complete. False if it has nothing to play at all. */
  async drawUp(tx: Transaction, row: CompetitionRow, asked: Plan): Promise<boolean> {
    const [now, plan] = [this.clock.now(), this.planner.withRound(asked, sidesOf(row))];
    if (meetingsOf(plan).length === 0) return false;
    this.planner.checkTables(plan, meetingsOf(plan));
    if (row.status !== 'waiting' && JSON.stringify(plan) === JSON.stringify(planOf(row))) return true;
    const data = {
      plan: planColumn.write({ ...plan, ended: undefined, startedAt: now }),
      status: 'playing',
      due: new Date(now + REVIEW_MS),
    };
    await tx.competition.update({ where: { id: row.id }, data });
    return true;
  }
}
