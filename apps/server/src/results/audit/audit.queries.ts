import { REDACTED } from '@parlor/protocol';
import type { Transaction } from '../../platform/database/database';
import { query, sql } from '../../platform/database/sql';
import type { LogEntry } from '../../play/match-state/match';

/** As text, so that the moves beside a note are stored exactly as the match's own commit wrote them. */
export function replaceEntries(
  tx: Transaction,
  matchId: string,
  version: number,
  entries: readonly LogEntry[],
): Promise<unknown> {
  const statement = sql`
    update match_log set entries = ${JSON.stringify(entries)}::json where match_id = ${matchId} and version = ${version}`;
  return query(tx, statement);
}

/** Takes a text out of one field of those who wait in a duel or the queue. */
export async function redactWaiting(tx: Transaction, field: string, text: string): Promise<void> {
  const inDuels = sql`
    update duel_side set entrant = jsonb_set(entrant::jsonb, array[${field}::text], to_jsonb(${REDACTED}::text))::json
    where entrant ->> ${field}::text = ${text}
      and (entrant ->> 'bot' is null or (${field}::text = 'name' and split_part(entrant ->> 'bot', '@', 1) <> ${text}))`;
  const inQueue = sql`
    update queue_entry
    set wish = jsonb_set(wish::jsonb, array['entrant', ${field}::text], to_jsonb(${REDACTED}::text))::json
    where wish -> 'entrant' ->> ${field}::text = ${text}`;
  await query(tx, inDuels);
  await query(tx, inQueue);
}
