import type { AnonymousRow, Count } from '@parlor/ratings';
import { z } from 'zod';
import type { Transaction } from '../../platform/database/database';
import { jsonColumn } from '../../platform/database/json-column';
import { query, raw, sql, type Sql } from '../../platform/database/sql';

const countColumn = jsonColumn<Count>(
  'counted.count',
  z.object({ pool: z.object({}), players: z.array(z.unknown()) }),
);
const Removed = z.object({ count: countColumn.schema });

export async function removeCounted(tx: Transaction, ids: readonly string[]): Promise<Count[]> {
  const rows = await query(
    tx,
    sql`delete from counted where match_id = any(${ids}) returning count`,
    Removed,
  );
  return rows.map(({ count }) => count);
}

/** `rows` have the columns' own names. `onConflict` may call the stored row `had`. */
const adding =
  (table: string, onConflict: Sql) =>
  (tx: Transaction, rows: readonly object[]): Promise<unknown> => {
    const given = sql`json_populate_recordset(null::${raw(table)}, ${JSON.stringify(rows)}::json)`;
    return query(tx, sql`insert into ${raw(table)} as had select * from ${given} ${onConflict}`);
  };

const ADD_GAMES = sql`on conflict (key) do update set games = had.games + excluded.games`;

export const addCounted = adding('counted', sql``);
export const addPairings = adding('rating_pairing', ADD_GAMES);
export const addPools = adding('rating_pool', sql`${ADD_GAMES}, version = had.version + 1`);
export const addAnonymous = adding(
  'anonymous_tally',
  sql`${ADD_GAMES}, wins = had.wins + excluded.wins, draws = had.draws + excluded.draws,
    losses = had.losses + excluded.losses`,
);

const Pairings = z.object({ rows: z.string(), size: z.number() });

/** As one JSON text, which the thread that fits them parses. */
export async function readPairings(db: Transaction, pool: string): Promise<z.infer<typeof Pairings>> {
  const statement = sql`
    select coalesce(json_agg(json_build_object('count', count, 'games', games)), '[]')::text as rows,
      count(*)::int as size
    from rating_pairing where pool = ${pool}`;
  return (await query(db, statement, Pairings))[0] ?? { rows: '[]', size: 0 };
}

const Anonymous = z.object({
  key: z.string(),
  pool: z.string(),
  name: z.string(),
  model: z.string(),
  games: z.number(),
  wins: z.number(),
  draws: z.number(),
  losses: z.number(),
});

/** Prisma cannot compare rows, which is what lets the index find a deep page. */
export function anonymousAfter(
  db: Transaction,
  pool: string,
  games: number,
  key: string,
  count: number,
): Promise<AnonymousRow[]> {
  const statement = sql`
    select * from anonymous_tally where pool = ${pool} and (games, key) < (${games}::int, ${key}::text)
    order by games desc, key desc limit ${count}`;
  return query(db, statement, Anonymous);
}
