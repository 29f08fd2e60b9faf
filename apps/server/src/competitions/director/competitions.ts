import { Injectable } from '@nestjs/common';
import { type LeagueView, LIMITS, type requests } from '@parlor/protocol';
import { Clock } from '../../platform/arena/clock';
import { isId } from '../../platform/arena/ids';
import { Database } from '../../platform/database/database';
import { ApiError } from '../../platform/http/api-error';
import type { Caller } from '../../platform/http/caller';
import { badCursor, pageOf } from '../../platform/http/paging';
import { SeatTokens } from '../../play/seats/seat-tokens';
import { MatchWatcher } from '../../play/views/match-watcher';
import { isRunning } from '../schedule/progress';
import {
  type Competition,
  type CompetitionRow,
  type Kind,
  ORGANISER,
  versionOf,
  WITH_SIDES,
} from './competition';
import { CompetitionStore } from './competition-store';
import { Director } from './director';
import { SideTokens } from './side-tokens';

/** How often a waiting caller looks anyway, in case a wake-up was lost. */
const LOOK_MS = 5000;

/** What callers may do with a duel and with a league alike. */
@Injectable()
export class Competitions {
  constructor(
    private readonly database: Database,
    private readonly store: CompetitionStore,
    private readonly director: Director,
    private readonly matchWatcher: MatchWatcher,
    private readonly seatTokens: SeatTokens,
    private readonly sideTokens: SideTokens,
    private readonly clock: Clock,
  ) {}

  async sideOf(id: string, kind: Kind, { token }: requests.WithToken, caller: Caller): Promise<number> {
    await this.store.row(id, kind);
    const side = this.sideTokens.sideOf(id, (token ?? caller.bearer ?? '').trim());
    if (side !== undefined) return side;
    throw new ApiError(
      'bad-token',
      `\`token\` is not for a side of this ${kind}. Send the one that creating or joining it gave you.`,
    );
  }

  /** The competition now, or once it has news for the caller. `side` is null for a spectator. */
  async follow(
    id: string,
    kind: Kind,
    query: requests.LeagueQuery,
    caller: Caller,
  ): Promise<{ competition: Competition; side: number | null }> {
    const hasToken = (query.token ?? caller.bearer) !== undefined;
    const side = hasToken
      ? await this.sideOf(id, kind, query, caller)
      : await this.store.row(id, kind).then(() => null);
    const { after, wait = 0 } = query;
    const until = this.clock.now() + Math.min(wait, LIMITS.waitSeconds) * 1000;
    const hasMatch = ({ matches }: Competition): boolean =>
      matches.some(
        (match) => isRunning(match) && (side === null || side === ORGANISER || match.sides.includes(side)),
      );
    const isNews = (seen: Competition): boolean =>
      seen.row.due === null || (after === undefined ? hasMatch(seen) : versionOf(seen) > after);
    return this.matchWatcher.whileWatching(id, caller, async (watch) => {
      for (;;) {
        const competition = await this.visit(id, side);
        const left = until - this.clock.now();
        if (isNews(competition) || left <= 0 || watch.closed) return { competition, side };
        await watch.beyond(versionOf(competition), Math.min(left, LOOK_MS));
      }
    });
  }

  /** Takes the steps that are due, and notes that a side which was absent is back. */
  async visit(competitionId: string, side: number | null): Promise<Competition> {
    const competition = await this.director.advance(competitionId);
    if (side === null || !competition.absent.has(side)) return competition;
    await this.database.prisma.side.updateMany({
      where: { competitionId, side },
      data: { seenAt: new Date(this.clock.now()) },
    });
    return this.director.advance(competitionId);
  }

  /** Running matches are still played out, or resigned, like any others. */
  async stop(id: string): Promise<Competition> {
    await this.database.prisma.competition.updateMany({
      where: { id, halt: null, due: { not: null } },
      data: { halt: 'stopped' },
    });
    return this.director.advance(id);
  }

  /** Newest first. Like an invite game, a competition is nobody else's business until it begins. */
  async list(
    kind: Kind,
    { status, slug, limit, cursor }: requests.DuelListQuery,
  ): Promise<{ rows: CompetitionRow[]; next: string | null }> {
    if (cursor && !isId(cursor)) throw badCursor();
    const found = await this.database.prisma.competition.findMany({
      where: {
        kind,
        status: { in: ['playing', 'over'], equals: status },
        ...(slug && { slug }),
        ...(cursor && { id: { lt: cursor } }),
      },
      include: WITH_SIDES,
      orderBy: { id: 'desc' },
      take: limit + 1,
    });
    return pageOf(found, limit, (row) => row.id);
  }

  seatsOf({ blocks }: Competition, side: number | null): LeagueView['seats'] {
    if (side === null) return [];
    return blocks.flatMap(({ event, matches }) =>
      matches
        .filter(isRunning)
        .flatMap(({ game, sides }) =>
          sides.flatMap((sitter, seat) =>
            sitter === side
              ? { game, slug: event.terms.slug, seat, token: this.seatTokens.tokenFor(game, seat) }
              : [],
          ),
        ),
    );
  }
}
