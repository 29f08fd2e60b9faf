// Finding a player's finished seats. play/match-store/endings.ts says why these go by way of endings.
import { LIMITS, type requests } from '@parlor/protocol';
import { z } from 'zod';
import type { Transaction } from '../../platform/database/database';
import { empty, join, query, raw, sql, type Sql } from '../../platform/database/sql';
import { type Ending, ENDING_PARTS, readEnding } from '../../play/match-store/endings';

/** Each leads an index. The first that is given is walked, so those that fit fewer seats come first. */
const COLUMNS = { agent: 'agent_id', name: 'name', label: 'label', model: 'model' } as const;
type Field = keyof typeof COLUMNS;

export type SeatFilter = Omit<requests.ResultsFilter, 'anyCase'>;

export const namesPlayer = (filter: SeatFilter): boolean =>
  Object.keys(COLUMNS).some((field) => filter[field as Field]);

const playerTests = (filter: SeatFilter): Sql[] =>
  Object.entries(COLUMNS).flatMap(([field, column]) => {
    const value = filter[field as Field];
    return value ? [sql`${raw(column)} = ${value}`] : [];
  });

const part = (name: (typeof ENDING_PARTS)[number]): Sql =>
  sql`split_part(had.ending, '/', ${raw(ENDING_PARTS.indexOf(name) + 1)})`;

function endingTests({ slug, reason, outcome, registered }: SeatFilter): Sql {
  const tests = [
    sql`had.ending <> ''`,
    slug && sql`${part('slug')} = ${slug}`,
    outcome && sql`${part('outcome')} = ${outcome}`,
    registered !== undefined && sql`(${part('holder')} = 'agent') = ${registered}`,
    reason && sql`substr(had.ending, strpos(had.ending, ' ') + 1) = ${reason}`,
  ];
  return join(tests.filter(Boolean), ' and ');
}

const FinishedSeat = z.object({ matchId: z.string(), endedAt: z.date(), model: z.string() });
export type FinishedSeat = z.infer<typeof FinishedSeat>;

/**
 * The latest matches with a seat that fits `filter`, which must name a player. It hops through the few endings that
 * the player has had and takes a page of each, so a rare ending costs no more than a common one. Its time does not
 * grow with the ledger, except that a name or an agent with a model or label can walk that player's part of an index,
 * and so can `forfeit` and `gaveUp`.
 */
export function finishedSeats(
  db: Transaction,
  filter: SeatFilter,
  count: number,
  before?: Pick<FinishedSeat, 'endedAt' | 'matchId'>,
): Promise<FinishedSeat[]> {
  const tests = playerTests(filter);
  const ofResult = (test: Sql): Sql =>
    sql`exists (select from result where result.match_id = seat.match_id and ${test})`;
  if (filter.forfeit) tests.push(ofResult(sql`${raw(filter.forfeit)}`));
  if (filter.gaveUp !== undefined) tests.push(ofResult(sql`gave_up = ${filter.gaveUp}`));
  const statement = sql`
    with recursive had (ending) as (
      select coalesce((select ending from seat where false), '') -- empty, in the column's collation
      union all
      select (select ending from seat where ${tests[0]} and ending > had.ending order by ending limit 1)
      from had where had.ending is not null)
    select distinct on (ended_at, match_id) match_id as "matchId", ended_at as "endedAt", model from had, lateral (
      select distinct on (ended_at, match_id) match_id, ended_at, model from seat
      where ${join(tests, ' and ')} and ending = had.ending
        ${before ? sql`and (ended_at, match_id) < (${before.endedAt.toISOString()}::timestamptz, ${before.matchId})` : empty}
      order by ended_at desc, match_id desc limit ${count}) as page
    where ${endingTests(filter)}
    order by ended_at desc, match_id desc limit ${count}`;
  return query(db, statement, FinishedSeat);
}

const EndingCount = z.object({ ending: z.string(), seats: z.number() });

/** How many of a player's seats ended in each way. It reads the player's whole part of an index. */
export async function countEndings(
  db: Transaction,
  player: Pick<SeatFilter, Field>,
): Promise<(Ending & { seats: number })[]> {
  const statement = sql`
    select ending, count(*)::int as seats from seat
    where ${join(playerTests(player), ' and ')} and ending is not null group by ending order by ending`;
  const rows = await query(db, statement, EndingCount);
  return rows.map(({ ending, seats }) => ({ ...readEnding(ending), seats }));
}

/** A voided result is nobody's win or loss. */
export function voidEndings(tx: Transaction, matchId: string): Promise<unknown> {
  const statement = sql`
    update seat set ending = regexp_replace(ending, '/(won|drawn|lost|solo)/', '/voided/') where match_id = ${matchId}`;
  return query(tx, statement);
}

/** Enough for as many spellings as are searched, even if they are of the longest and part at once. */
const PREFIXES_TRIED = (LIMITS.spellings + 1) * LIMITS.modelLength;
const Spelling = z.object({ spelling: z.string() });

/**
 * The values in a column that differ from `text` only in letter case. It grows each a letter at a time, for as long
 * as the index has a value that starts so. An index on lower() would fold only ASCII in these columns' collation.
 */
export async function spellingsOf(db: Transaction, field: 'name' | 'model', text: string): Promise<string[]> {
  const column = raw(COLUMNS[field]);
  const letters = Array.from(text, (letter) => [
    ...new Set([letter, letter.toLowerCase(), letter.toUpperCase(), letter.toUpperCase().toLowerCase()]),
  ]);
  const statement = sql`
    with recursive grown (length, spelling) as (
      select 0, ''
      union all
      select length + 1, spelling || letter
      from grown, jsonb_array_elements_text(${JSON.stringify(letters)}::jsonb -> length) as letter
      where starts_with(
        (select ${column} from seat where ${column} >= spelling || letter order by ${column} limit 1), spelling || letter))
    select spelling from (select * from grown limit ${raw(PREFIXES_TRIED)}) as tried
    where length = ${letters.length} and (select true from seat where ${column} = spelling order by ${column} limit 1)`;
  return (await query(db, statement, Spelling)).map(({ spelling }) => spelling);
}
