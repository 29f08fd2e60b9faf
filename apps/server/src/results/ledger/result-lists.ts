import { Injectable } from '@nestjs/common';
import { type LedgerEndings, type LedgerPage, LIMITS, type requests } from '@parlor/protocol';
import { Database } from '../../platform/database/database';
import { Prisma } from '../../platform/database/generated/client';
import { badRequest } from '../../platform/http/api-error';
import { badCursor, pageOf } from '../../platform/http/paging';
import { readReasons } from './ledger.queries';
import { ledgerRow, type StoredResult, WITH_MATCH } from './rows';
import { type FinishedSeat, finishedSeats, namesPlayer, type SeatFilter, spellingsOf } from './seats.queries';

const CURSOR = /^(\d{1,13})-([0-9a-z]{20})$/;
const NEWEST_FIRST = [{ endedAt: 'desc' }, { matchId: 'desc' }] as const;

type PageStart = Pick<FinishedSeat, 'endedAt' | 'matchId'>;

function placeOf(cursor: string): PageStart {
  const [, ms, matchId] = CURSOR.exec(cursor) ?? [];
  if (!ms || !matchId) throw badCursor();
  return { endedAt: new Date(Number(ms)), matchId };
}

/** Put as a range and an exception, so that the index finds the page's start. */
const before = ({ endedAt, matchId }: PageStart): Prisma.ResultWhereInput => ({
  endedAt: { lte: endedAt },
  NOT: { endedAt, matchId: { gte: matchId } },
});

/** A blank filter is no filter, as a form sends it. */
const given = (filters: Record<string, string | undefined>): Record<string, string | undefined> =>
  Object.fromEntries(Object.entries(filters).filter(([, value]) => value));

/** Refuses a filter that describes a player without naming one. */
export function checkFilter(filter: requests.ResultsFilter): void {
  const field = (['outcome', 'registered'] as const).find((each) => filter[each] !== undefined);
  if (field && !namesPlayer(filter))
    throw badRequest(
      `\`${field}\` is about one player. Say which with \`agent\`, \`name\`, \`model\` or \`label\`.`,
    );
}

/** The ledger, newest first. */
@Injectable()
export class ResultLists {
  constructor(private readonly database: Database) {}

  async page(query: requests.ResultsQuery): Promise<LedgerPage> {
    checkFilter(query);
    const found = await this.find(query);
    const { rows, next } = pageOf(
      found,
      query.limit,
      ({ endedAt, matchId }) => `${endedAt.getTime()}-${matchId}`,
    );
    return { results: rows.map(ledgerRow), next };
  }

  async endings({ slug }: requests.EndingsQuery): Promise<LedgerEndings> {
    return { reasons: await readReasons(this.database.prisma, slug, LIMITS.pageSize) };
  }

  private async find(query: requests.ResultsQuery): Promise<StoredResult[]> {
    const { prisma } = this.database;
    const { slug, reason, forfeit, gaveUp, limit, cursor } = query;
    const place = cursor ? placeOf(cursor) : undefined;
    let where: Prisma.ResultWhereInput = {
      ...given({ slug, reason }),
      ...(forfeit && { [forfeit]: true }),
      ...(gaveUp !== undefined && { gaveUp }),
      ...(place && before(place)),
    };
    if (namesPlayer(query)) {
      const seats = [];
      for (const filter of query.anyCase ? await this.inEachCase(query) : [query])
        seats.push(...(await finishedSeats(prisma, filter, limit + 1, place)));
      where = { matchId: { in: seats.map(({ matchId }) => matchId) } };
    }
    return prisma.result.findMany({
      where: { ...where, withheld: { equals: Prisma.DbNull } },
      include: WITH_MATCH,
      orderBy: [...NEWEST_FIRST],
      take: limit + 1,
    });
  }

  /** One exact filter for each way in which the name and the model have been written, the one that was sent first. */
  private async inEachCase(filter: SeatFilter): Promise<SeatFilter[]> {
    const spellings = async (field: 'name' | 'model'): Promise<(string | undefined)[]> => {
      const sent = filter[field];
      // A pasted name often brings a space with it, but a player's own may have one too.
      const found = [];
      for (const text of new Set([sent, sent?.trim()]))
        if (text) found.push(...(await spellingsOf(this.database.prisma, field, text)));
      return [...new Set([sent, ...found])].slice(0, LIMITS.spellings);
    };
    const [names, models] = [await spellings('name'), await spellings('model')];
    return names.flatMap((name) => models.map((model) => ({ ...filter, name, model })));
  }
}
