import { type LedgerPlayer, type LedgerRow, whyVoided } from '@parlor/protocol';
import type { Prisma, Seat } from '../../platform/database/generated/client';
import { metaColumn, scoresColumn, selfReportedColumn, termsColumn } from '../../play/match-state/columns';
import type { MatchTerms } from '../../play/match-state/match';
import { tableFields } from './table-fields';

export const WITH_MATCH = {
  match: {
    select: {
      terms: true,
      secret: true,
      createdAt: true,
      sealedUntil: true,
      revision: true,
      seats: { orderBy: { seat: 'asc' } },
    },
  },
} as const satisfies Prisma.ResultInclude;

export type StoredResult = Prisma.ResultGetPayload<{ include: typeof WITH_MATCH }>;

export const termsOf = ({ match }: StoredResult): MatchTerms => termsColumn.read(match.terms);

/** Frozen with the formats, which hash these fields. A seat that reported nothing gains none. */
export function selfReportedFields(seat: Seat): Partial<LedgerPlayer> {
  if (seat.selfReported === null) return {};
  const selfReported = selfReportedColumn.read(seat.selfReported);
  return { illegalMoves: Math.max(seat.illegalMoves, selfReported.badAnswers ?? 0), selfReported };
}

function ledgerPlayer(seat: Seat): LedgerPlayer {
  return {
    seat: seat.seat,
    name: seat.name,
    model: seat.model,
    label: seat.label,
    agent: seat.agentId,
    bot: seat.bot,
    meta: seat.meta === null ? null : metaColumn.read(seat.meta),
    registered: seat.agentId !== null,
    modelSelfDeclared: seat.bot === null,
    illegalMoves: seat.illegalMoves,
    thinkingMs: seat.thinkingMs,
    ...selfReportedFields(seat),
  };
}

export function ledgerRow(stored: StoredResult): LedgerRow {
  const terms = termsOf(stored);
  const { slug, rules, assist, duel, variant, daily } = terms;
  const { match, winner, reason, voidReason, voidedAt } = stored;
  const voided = voidedAt && {
    reason: voidReason ?? '',
    at: voidedAt.toISOString(),
    priorUnratedReason: stored.unratedReason,
  };
  const unratedReason = voided ? whyVoided(stored) : stored.unratedReason;
  const scores = stored.scores !== null && scoresColumn.read(stored.scores);
  const result = { winner, reason, ...(scores && { scores }) };
  return {
    game: stored.matchId,
    slug,
    rules,
    assist,
    rated: unratedReason === null,
    unratedReason,
    duel,
    variant,
    daily,
    players: match.seats.map(ledgerPlayer),
    ...(stored.format > 1 ? tableFields(stored, terms, result) : { result }),
    createdAt: match.createdAt.toISOString(),
    endedAt: stored.endedAt.toISOString(),
    voided,
  };
}
