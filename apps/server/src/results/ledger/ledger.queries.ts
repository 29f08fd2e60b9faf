import { z } from 'zod';
import type { Transaction } from '../../platform/database/database';
import { type Connection, empty, query, raw, sql } from '../../platform/database/sql';

/** The stage that numbers and hashes results. Each follower is a stage too, under its name. */
export const CHAIN = 'chain';

/** Whoever adds entries, or changes what they cover, holds this until the commit. Readers do not wait for it. */
export const lockLedger = (tx: Transaction): Promise<unknown> =>
  query(tx, sql`lock table ledger_entry in exclusive mode`);

export const lockFollower = (tx: Transaction, name: string): Promise<unknown> =>
  query(tx, sql`select from follower where name = ${name} for update`);

const Pending = z.object({
  id: z.bigint(),
  matchId: z.string(),
  revision: z.number().nullable(),
  seats: z.number(),
  retried: z.boolean(),
});
export type Pending = z.infer<typeof Pending>;

/** The oldest results that wait. One that is still set aside is here because the operator asked for a retry. */
export function oldestPending(db: Transaction, count: number): Promise<Pending[]> {
  const statement = sql`
    select outbox.id, match_id as "matchId", revision,
      (select count(*)::int from seat where seat.match_id = outbox.match_id) as seats,
      exists (select from set_aside where match_id = outbox.match_id and stage = ${CHAIN}) as retried
    from (select * from outbox order by id limit ${raw(count)}) as outbox left join match on match.id = match_id
    order by outbox.id`;
  return query(db, statement, Pending);
}

const Taken = Pending.pick({ id: true });

/** The ids of those that were still there, at the revision that was seen. */
export async function takeFromOutbox(tx: Transaction, seen: readonly Pending[]): Promise<Set<bigint>> {
  const [ids, revisions] = [seen.map(({ id }) => String(id)), seen.map(({ revision }) => revision)];
  const statement = sql`
    delete from outbox using unnest(${ids}::bigint[], ${revisions}::int[]) as seen (id, revision)
    where outbox.id = seen.id and seen.revision is not distinct from (select revision from match where id = match_id)
    returning outbox.id`;
  return new Set((await query(tx, statement, Taken)).map(({ id }) => id));
}

export function requeue(tx: Transaction, matchId: string): Promise<unknown> {
  const statement = sql`
    insert into outbox (match_id) select match_id from set_aside where match_id = ${matchId} and stage = ${CHAIN}
      and not exists (select from outbox where match_id = ${matchId})`;
  return query(tx, statement);
}

const Reason = z.object({ reason: z.string() });

/** It hops along an index from each reason to the next, so its time does not grow with the ledger. */
export async function readReasons(
  db: Transaction,
  slug: string | undefined,
  most: number,
): Promise<string[]> {
  const listed = sql`select reason from result where withheld is null ${slug ? sql`and slug = ${slug}` : empty}`;
  const statement = sql`
    with recursive found (reason) as (
      (${listed} order by reason limit 1)
      union all
      select (${listed} and reason > found.reason order by reason limit 1) from found where reason is not null)
    select reason from found where reason is not null limit ${most}`;
  return (await query(db, statement, Reason)).map(({ reason }) => reason);
}

const ByStage = z.record(z.string(), z.number()).nullable();
const Measures = z.object({
  unnumbered: z.number(),
  head: z.number(),
  places: ByStage,
  counts: ByStage,
  latest: z.array(z.object({ game: z.string(), stage: z.string() })).nullable(),
});

export function measureLedger(db: Connection, named: number): Promise<z.infer<typeof Measures>[]> {
  // A voided result that never reached the chain needs nothing more.
  const open = sql`
    set_aside where stage <> ${CHAIN}
      or not exists (select from result where result.match_id = set_aside.match_id and voided_at is not null)`;
  const statement = sql`
    select (select count(*)::int from outbox) as unnumbered,
      (select coalesce(max(seq), 0) from ledger_entry) as head,
      (select json_object_agg(name, seq) from follower) as places,
      (select json_object_agg(stage, count) from (select stage, count(*) from ${open} group by stage) as counts) as counts,
      (select json_agg(latest) from (
        select match_id as game, stage from ${open} order by at desc limit ${named}) as latest) as latest`;
  return query(db, statement, Measures);
}
