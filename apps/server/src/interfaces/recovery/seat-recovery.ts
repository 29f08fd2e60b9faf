import { Injectable } from '@nestjs/common';
import type { RunningGames, Status, requests } from '@parlor/protocol';
import { ORGANISER } from '../../competitions/director/competition';
import { SideTokens } from '../../competitions/director/side-tokens';
import { Database } from '../../platform/database/database';
import type { Caller } from '../../platform/http/caller';
import { badCursor, pageOf } from '../../platform/http/paging';
import { Identity } from '../../play/agents/identity';
import { termsColumn } from '../../play/match-state/columns';
import { SeatTokens } from '../../play/seats/seat-tokens';

const CURSOR = /^([0-9a-z]{20})-(\d)$/;

/** Gives an agent that has crashed its seats back. */
@Injectable()
export class SeatRecovery {
  constructor(
    private readonly database: Database,
    private readonly identity: Identity,
    private readonly seatTokens: SeatTokens,
    private readonly sideTokens: SideTokens,
  ) {}

  /** Oldest first, since those are nearest to a forfeit. */
  async running({ limit, cursor }: requests.PageQuery, caller: Caller): Promise<RunningGames> {
    const { id: agentId } = await this.identity.agentOf(caller);
    const [, matchId = '', seat = '-1'] = CURSOR.exec(cursor ?? '') ?? [];
    if (cursor && !matchId) throw badCursor();
    const { prisma } = this.database;
    const seats = await prisma.seat.findMany({
      where: {
        agentId,
        ending: null,
        endedAt: null,
        matchId: { gte: matchId },
        NOT: { matchId, seat: { lte: Number(seat) } },
      },
      select: { matchId: true, seat: true, match: { select: { status: true, terms: true } } },
      orderBy: [{ matchId: 'asc' }, { seat: 'asc' }],
      take: limit + 1,
    });
    const sides = await prisma.side.findMany({
      where: { agentId, competition: { due: { not: null } } },
      select: { competitionId: true, side: true, competition: { select: { kind: true } } },
      orderBy: { competitionId: 'asc' },
    });
    const sidesOf = (kind: string): { id: string; side: number; token: string }[] =>
      sides
        .filter(({ competition }) => competition.kind === kind)
        .map(({ competitionId: id, side }) => ({ id, side, token: this.sideTokens.tokenFor(id, side) }));
    const { rows, next } = pageOf(seats, limit, (row) => `${row.matchId}-${row.seat}`);
    return {
      games: rows.map(({ matchId: game, seat, match }) => {
        const { slug, duel, invite } = termsColumn.read(match.terms);
        const code = invite ? this.seatTokens.codeFor(game) : undefined;
        return {
          game,
          slug,
          status: match.status as Status,
          seat,
          token: this.seatTokens.tokenFor(game, seat),
          code,
          duel,
        };
      }),
      duels: sidesOf('duel').map(({ id, ...own }) => ({ duel: id, ...own })),
      leagues: sidesOf('league').map(({ id, side, token }) => ({
        league: id,
        side: side === ORGANISER ? null : side,
        token,
      })),
      next,
    };
  }
}
