import { Injectable } from '@nestjs/common';
import type { RunningGames, Status, requests } from '@parlor/protocol';
import { ORGANISER } from '../../competitions/director/competition';
import { SideTokens } from '../../competitions/director/side-tokens';
import { Database } from '../../platform/database/database';
import type { Caller } from '../../platform/http/caller';
import { badCursor, pageOf } from '../../platform/http/paging';
import { Identity } from '../../play/agents/identity';
import { termsColumn } from '../../play/match-state/columns';
import { tenureOf } from '../../play/match-state/holders';
import { MatchStore } from '../../play/match-store/match-store';
import { SeatTokens } from '../../play/seats/seat-tokens';

const CURSOR = /^([0-9a-z]{20})-(\d)$/;

/** Gives an agent that has crashed its seats back. */
@Injectable()
export class SeatRecovery {
  constructor(
    private readonly database: Database,
    private readonly identity: Identity,
    private readonly store: MatchStore,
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
    const games: RunningGames['games'] = [];
    for (const { matchId: game, seat, match } of rows) {
      const { slug, duel, invite, host } = termsColumn.read(match.terms);
      const tenure = host === undefined ? 0 : await this.tenureHeld(game, seat, agentId);
      if (tenure === undefined) continue;
      const token = this.seatTokens.tokenFor(game, seat, tenure);
      const code = invite ? this.seatTokens.codeFor(game) : undefined;
      games.push({ game, slug, status: match.status as Status, seat, token, code, duel });
    }
    return {
      games,
      duels: sidesOf('duel').map(({ id, ...own }) => ({ duel: id, ...own })),
      leagues: sidesOf('league').map(({ id, side, token }) => ({
        league: id,
        side: side === ORGANISER ? null : side,
        token,
      })),
      next,
    };
  }

  /** Undefined if the agent has left the seat since it was listed. */
  private async tenureHeld(id: string, seat: number, agentId: string): Promise<number | undefined> {
    const match = await this.store.read(id);
    const holds = match.players.some((player) => player.seat === seat && player.agent === agentId);
    return holds ? tenureOf(match, seat) : undefined;
  }
}
