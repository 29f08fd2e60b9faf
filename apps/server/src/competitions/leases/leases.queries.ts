import { z } from 'zod';
import type { Transaction } from '../../platform/database/database';
import { jsonColumn } from '../../platform/database/json-column';
import { query, sql } from '../../platform/database/sql';
import type { SeatLease } from './shares';

export const seatsColumn = jsonColumn<readonly SeatLease[]>('league_machine.seats', z.array(z.object({})));
export const amountsColumn = jsonColumn<Record<string, number>>('league_account.sums', z.object({}));

/** One league's leases change in turn, on any server. Its own row is left free for the director. */
export async function lockLeases(tx: Transaction, league: string): Promise<void> {
  await query(tx, sql`select pg_advisory_xact_lock(hashtextextended(${`leases ${league}`}, 0))`);
}

/** Machines that ran before these add nothing, since their spending is in the account. */
export async function keepLatestMachines(
  tx: Transaction,
  league: string,
  side: number,
  count: number,
): Promise<void> {
  const statement = sql`
    delete from league_machine where league_id = ${league} and side = ${side} and id in (
      select id from league_machine where league_id = ${league} and side = ${side}
      order by seen_at desc offset ${count}::int)`;
  await query(tx, statement);
}
