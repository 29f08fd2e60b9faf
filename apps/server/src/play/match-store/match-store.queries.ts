// The statements on the path of a move. Each serves a batch of matches.
import { z } from 'zod';
import { ARENA_TIME } from '../../platform/arena/arena.queries';
import type { Database } from '../../platform/database/database';
import { query, raw, sql, type Sql } from '../../platform/database/sql';
import type { SeatedPlayer } from '../match-state/match';
import type { Rows } from './rows';

/** The database starts the next seat's clock, so that no wait on the way there is charged to it. */
const insertLog = (rows: Sql): Sql => sql`
  insert into match_log (match_id, version, last_version, at, clock, entries)
  select match_id, version, last_version, at, greatest(clock, ${ARENA_TIME}), entries::json
  from json_to_recordset(${rows}) as given (match_id text, version int, last_version int, at timestamptz, clock float8, entries text)
  order by match_id
  on conflict do nothing
  returning match_id, clock`;

const LOGGED = sql`in (select match_id from logged)`;
/** A snapshot made before a redaction may hold the speech that it took down. */
const IS_REVISED = sql`match.revision > excluded.revision`;

/** Upserts, not updates: they always use the key, whatever plan was cached while the tables were small. */
const insertAll = (rowsFor: (table: keyof Rows) => Sql): Sql => sql`
  with logged as (${insertLog(rowsFor('log'))}),
  matches as (
    insert into match (id, slug, terms, secret, listed, created_at, sealed_until, status, due, revision, snapshot, snapshot_version)
    select id, slug, terms::json, secret, listed, created_at, sealed_until, status, due, revision, snapshot::json, snapshot_version
    from json_to_recordset(${rowsFor('match')}) as given (id text, slug text, terms text, secret text, listed bool, created_at timestamptz,
      sealed_until timestamptz, status text, due float8, revision int, snapshot text, snapshot_version int)
    where id ${LOGGED}
    on conflict (id) do update set status = excluded.status, due = excluded.due, listed = excluded.listed,
      snapshot = case when ${IS_REVISED} then match.snapshot else excluded.snapshot end,
      snapshot_version = case when ${IS_REVISED} then match.snapshot_version else excluded.snapshot_version end),
  seats as (
    insert into seat (match_id, seat, name, model, label, meta, agent_id, bot, saw_deal, thinking_ms, score, ending, ended_at,
      self_reported)
    select match_id, seat, name, model, label, meta::json, agent_id, bot, saw_deal, thinking_ms, score, ending, ended_at,
      self_reported
    from json_to_recordset(${rowsFor('seat')}) as given (match_id text, seat int, name text, model text, label text, meta text,
      agent_id text, bot text, saw_deal bool, thinking_ms float8, score bigint, ending text, ended_at timestamptz, self_reported json)
    where match_id ${LOGGED}
    on conflict (match_id, seat) do update set thinking_ms = excluded.thinking_ms, score = excluded.score,
      ending = excluded.ending, ended_at = excluded.ended_at, self_reported = excluded.self_reported),
  vacated as (
    delete from seat using json_to_recordset(${rowsFor('vacated')}) as given (match_id text, seat int)
    where seat.match_id = given.match_id and seat.seat = given.seat and given.match_id ${LOGGED}),
  results as (
    insert into result (match_id, slug, winner, reason, scores, payoffs, teams, forfeits, unrated_reason, ended_at, format, withheld,
      idle, resigned, gave_up, void_reason, voided_at)
    select * from json_to_recordset(${rowsFor('result')})
      as given (match_id text, slug text, winner int, reason text, scores json, payoffs json, teams json,
        forfeits json, unrated_reason text, ended_at timestamptz, format int, withheld json, idle bool, resigned bool,
        gave_up bool, void_reason text, voided_at timestamptz)
    where match_id ${LOGGED}
    returning match_id, withheld),
  announced as (insert into outbox (match_id) select match_id from results where withheld is null),
  claims as (
    insert into claim (key, match_id, seat, tenure, fingerprint, expires_at)
    select * from json_to_recordset(${rowsFor('claim')})
      as given (key text, match_id text, seat int, tenure int, fingerprint text, expires_at timestamptz)
    where match_id ${LOGGED})
  select match_id, clock from logged`;

function appendOf(batch: readonly Rows[]): { name: string; statement: Sql } {
  const rowsFor = (table: keyof Rows): Sql => sql`${JSON.stringify(batch.flatMap((rows) => rows[table]))}`;
  return batch.some(({ match, seat, vacated, result, claim }) =>
    [match, seat, vacated, result, claim].some((rows) => rows.length > 0),
  )
    ? { name: 'append', statement: insertAll(rowsFor) }
    : { name: 'append-moves', statement: insertLog(rowsFor('log')) };
}

const Appended = z.object({ match_id: z.string(), clock: z.number() });

/** Leaves out the matches that had moved on. */
export function appendRows(db: Database, batch: readonly Rows[]): Promise<z.infer<typeof Appended>[]> {
  const { name, statement } = appendOf(batch);
  return query(db, statement, Appended, name);
}

export function dryRunAppend(db: Database, batch: readonly Rows[]): Promise<unknown> {
  const { text, values } = appendOf(batch).statement;
  // The function takes the parameters as one array.
  return query(db, sql`select dry_run(${text.replace(/\$(\d+)/g, '$$1[$1]')}, ${values})`);
}

const HeldClaim = z.object({
  key: z.string(),
  fingerprint: z.string().nullable(),
  matchId: z.string(),
  seat: z.number(),
  tenure: z.number(),
  expiresAt: z.date().nullable(),
});
export type HeldClaim = z.infer<typeof HeldClaim>;

export function heldClaims(db: Database, keys: readonly string[]): Promise<HeldClaim[]> {
  const statement = sql`
    select key, fingerprint, match_id as "matchId", seat, tenure, expires_at as "expiresAt" from claim where key = any(${keys})`;
  return query(db, statement, HeldClaim);
}

const eachMatch = (ids: readonly string[]): Sql => sql`
  unnest(${[...new Set(ids)]}::text[]) as wanted (id) cross join lateral (select * from match where id = wanted.id limit 1) m`;

/** How far a match has come. */
const MatchHead = z.object({ id: z.string(), version: z.number(), revision: z.number() });
export type MatchHead = z.infer<typeof MatchHead>;

export function readHeads(db: Database, ids: readonly string[]): Promise<MatchHead[]> {
  const statement = sql`
    select m.id, m.revision,
      coalesce((select last_version from match_log where match_id = m.id order by version desc limit 1), 0) as version
    from ${eachMatch(ids)}`;
  return query(db, statement, MatchHead);
}

/** A longer tail is read apart, so that a batch of matches stays small and one of them delays no other. */
const SHORT_TAIL_BYTES = 64 * 1024;

const TAIL = sql`match_log
  where match_id = m.id and version > case when m.snapshot is null then 0 else m.snapshot_version end`;

/** It stops reading at the row that takes the sum past the limit. */
const IS_LONG = sql`exists (
  select from (select sum(octet_length(entries::text)) over (order by version rows unbounded preceding) from ${TAIL})
    as running where sum > ${raw(SHORT_TAIL_BYTES)})`;

/** `last` is the version of its last row. Later rows are left out, since the seats were read before them. */
const LongTail = z.object({ last: z.number(), ended: z.boolean() });
export type LongTail = z.infer<typeof LongTail>;

/** Its JSON columns are read a match at a time, so that a damaged one fails no other match of the batch. */
const StoredMatch = z.object({
  id: z.string(),
  terms: z.unknown(),
  secret: z.string(),
  createdAt: z.date(),
  sealedUntil: z.date().nullable(),
  revision: z.number(),
  snapshot: z.unknown(),
  players: z.custom<SeatedPlayer[]>(Array.isArray),
  /** Of the commit that stored the snapshot, which was made before the database gave that its time. */
  clock: z.number(),
  log: z.union([z.array(z.object({ clock: z.number(), entries: z.unknown() })), LongTail]),
});
export type StoredMatch = z.infer<typeof StoredMatch>;

/** One statement, so that the seats, the snapshot and the log are of one moment. */
export function readMatches(db: Database, ids: readonly string[]): Promise<StoredMatch[]> {
  const statement = sql`
    select m.id, m.terms, m.secret, m.created_at as "createdAt", m.sealed_until as "sealedUntil", m.revision, m.snapshot,
      (select coalesce(json_agg(json_build_object('seat', seat, 'name', name, 'model', model, 'label', label, 'meta', meta,
         'agent', agent_id, 'bot', bot, 'sawDeal', saw_deal) order by seat), '[]') from seat where match_id = m.id) as players,
      coalesce((select clock from match_log where match_id = m.id and version <= m.snapshot_version
        order by version desc limit 1), 0) as clock,
      case when ${IS_LONG}
        then (select json_build_object('last', max(version), 'ended', m.status in ('over', 'expired')) from ${TAIL})
        else (select coalesce(json_agg(json_build_object('clock', clock, 'entries', entries) order by version), '[]')
              from ${TAIL}) end as log
    from ${eachMatch(ids)}`;
  return query(db, statement, StoredMatch);
}

/** A statement stops at the first step that takes it past this, counting the notes that it leaves out. */
const STATEMENT_BYTES = 256 * 1024;
const ROWS_A_STEP = 4;
/** Taking a row apart costs Postgres more than sending this much. */
const SHORT_ROW_BYTES = 1024;

/**
 * Postgres refuses to take apart JSON that holds `\u0000` or half a surrogate pair. So each `\u` is hidden as `\/`,
 * which JSON.stringify never writes, and put back afterwards.
 */
const WITHOUT_NOTES = raw(String.raw`
  select replace(json_agg(
    (select json_object_agg(key, value) from json_each(entry) where key <> 'note') order by number)::text, E'\\/', E'\\u')
  from json_array_elements(replace(replace(body, E'\\\\', E'\\u005c'), E'\\u', E'\\/')::json)
    with ordinality as listed (entry, number)`);

const Step = z.object({ place: z.number(), version: z.number(), rows: z.string().nullable() });
export type Step = z.infer<typeof Step>;

/** Walks the logs in order, from `after` a version of the first. `place` and `version` say where to go on. */
export function walkLogs(
  db: Database,
  ids: readonly string[],
  after: number,
  notes: boolean,
): Promise<Step[]> {
  const statement = sql`
    with recursive walk (place, version, total, rows) as (
      select 1, ${after}::int, 0::bigint, null::text
      union all
      select place + (count < ${raw(ROWS_A_STEP)})::int, case when count < ${raw(ROWS_A_STEP)} then 0 else last end,
        total + bytes, step.rows
      from walk, lateral (
        select count(*), max(version) as last, coalesce(sum(octet_length(body)), 0) as bytes,
          string_agg('[' || version || ',' || (extract(epoch from at) * 1000)::bigint || ',' || clock || ',' ||
            octet_length(body) || ',' ||
            case when ${notes} or octet_length(body) <= ${raw(SHORT_ROW_BYTES)} then body else (${WITHOUT_NOTES}) end || ']',
            ',' order by version) as rows
        from (select version, at, clock, entries::text as body from match_log
              where match_id = (${ids}::text[])[walk.place] and version > walk.version
              order by version limit ${raw(ROWS_A_STEP)}) as stored) as step
      where place <= cardinality(${ids}::text[]) and total < ${raw(STATEMENT_BYTES)})
    select place, version, rows from walk offset 1`;
  return query(db, statement, Step);
}
