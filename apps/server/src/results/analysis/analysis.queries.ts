import type { Transaction } from '../../platform/database/database';
import { query, sql } from '../../platform/database/sql';

/** An advisory lock's key. Without it, requests that arrive together would each find room. */
const ADDING_LOCK = 7_007_001;

export interface Wanted {
  readonly matchId: string;
  /** From `reviewKey`. */
  readonly judge: string;
}

export interface Room {
  /** A reader waits for one that is `pending`, so it goes before a league's, which are `queued`. */
  readonly status: 'pending' | 'queued';
  readonly requester: string;
  /** Of that status: in all, and of this requester. */
  readonly most: number;
  readonly share: number;
}

/** Adds as many of the first requests as there is room for. One that is queued can be made pending. */
export async function addIfRoom(tx: Transaction, wanted: readonly Wanted[], room: Room): Promise<void> {
  const { status, requester, most, share } = room;
  await query(tx, sql`select pg_advisory_xact_lock(${ADDING_LOCK})`);
  const statement = sql`
    insert into analysis (match_id, judge, status, requested_at, leased_until, attempts, judgements, requester)
    select "matchId", judge, ${status}, clock_timestamp(), 'epoch', 0, '[]', ${requester}
    from json_to_recordset(${JSON.stringify(wanted)}) as wanted ("matchId" text, judge text)
    limit (
      select greatest(0, least(${most} - count(*), ${share} - count(*) filter (where requester = ${requester})))
      from analysis where status = ${status})
    on conflict (match_id, judge) do update set status = excluded.status, requester = excluded.requester
    where analysis.status = 'queued'`;
  await query(tx, statement);
}
