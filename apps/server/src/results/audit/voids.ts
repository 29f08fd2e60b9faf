import { Injectable } from '@nestjs/common';
import type { LedgerRow, requests } from '@parlor/protocol';
import { Clock } from '../../platform/arena/clock';
import { Database } from '../../platform/database/database';
import { appendAmendments, resultDetails } from '../ledger/entries';
import { Followers } from '../ledger/followers';
import { lockLedger } from '../ledger/ledger.queries';
import { Records } from '../ledger/records';
import { voidEndings } from '../ledger/seats.queries';
import { ledgerRow, termsOf, WITH_MATCH } from '../ledger/rows';
import { Sequencer } from '../ledger/sequencer';

@Injectable()
export class Voids {
  constructor(
    private readonly database: Database,
    private readonly records: Records,
    private readonly sequencer: Sequencer,
    private readonly followers: Followers,
    private readonly clock: Clock,
  ) {}

  /** A result is voided once: asking again changes nothing, and answers with the first reason. */
  async void(matchId: string, { reason }: requests.WithReason): Promise<LedgerRow> {
    await this.records.result(matchId);
    // The result's own entry has to come first.
    await this.sequencer.settledHead();
    const at = new Date(this.clock.now());
    const stored = await this.database.prisma.$transaction(async (tx) => {
      await lockLedger(tx);
      const data = { voidReason: reason, voidedAt: at };
      const { count } = await tx.result.updateMany({ where: { matchId, voidedAt: null }, data });
      await voidEndings(tx, matchId);
      // A result that is set aside has no entry yet. If it gets one, the sequencer adds the void's.
      if (count === 1 && (await resultDetails(tx, [matchId])).has(matchId))
        await appendAmendments(tx, [{ kind: 'void', game: matchId, reason, at: at.toISOString() }]);
      const voided = await tx.result.findUniqueOrThrow({ where: { matchId }, include: WITH_MATCH });
      const { duel: id } = termsOf(voided);
      if (count === 1 && id)
        await tx.competition.updateMany({
          where: { id },
          data: { revision: { increment: 1 }, voids: { increment: 1 } },
        });
      return voided;
    });
    this.followers.trigger();
    return ledgerRow(stored);
  }
}
