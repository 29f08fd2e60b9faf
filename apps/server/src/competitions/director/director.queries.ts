import { SeatForfeit, type SeatReport } from '@parlor/protocol';
import { z } from 'zod';
import type { Database } from '../../platform/database/database';
import { jsonColumn } from '../../platform/database/json-column';
import { query, sql } from '../../platform/database/sql';
import { scoresColumn } from '../../play/match-state/columns';
import type { Player } from '../../play/match-state/match';

export const playerColumn = jsonColumn<Player>(
  'duel_side.entrant',
  z.object({ name: z.string(), model: z.string() }),
);
export const gamesColumn = jsonColumn<readonly string[]>('duel_side.games', z.array(z.string()));

/** The `seat` of a claim that keeps a match from starting. */
export const BARRED = -1;

export const claimKey = (id: string, block: number, leg: number): string => `duel:${id}:${block}:${leg}`;
export const blockOfClaim = (key: string): number => Number(key.split(':')[2]);

/** The claims of all its matches. As one text, since there may be thousands and they are read at each step. */
export async function claimedKeys(db: Database, id: string): Promise<string[]> {
  const prefix = `duel:${id}:`;
  const statement = sql`
    select string_agg(substr(key, ${prefix.length + 1}::int), ' ') as slots from claim
    where key > ${prefix} and key < ${`duel:${id};`} and seat <> ${BARRED}`;
  const [row] = await query(db, statement, z.object({ slots: z.string().nullable() }));
  return row?.slots?.split(' ').map((slot) => prefix + slot) ?? [];
}

const MatchRow = z.object({
  key: z.string(),
  game: z.string(),
  sealed: z.boolean(),
  /** Whether its result is sealed too. */
  withheld: z.boolean(),
  createdAt: z.date(),
  /** From `fingerprintOf`, once the match is unsealed. */
  fingerprint: z.string().nullable(),
  endedAt: z.date().nullable(),
  voided: z.boolean(),
  reason: z.string().nullable(),
  winner: z.number().nullable(),
  scores: scoresColumn.schema.nullable(),
  payoffs: z.array(z.number()).nullable(),
  teams: z.array(z.string()).nullable(),
  forfeits: z.array(SeatForfeit).nullable(),
  seats: z.array(
    z.object({
      illegalMoves: z.number(),
      thinkingMs: z.number(),
      selfReported: z.custom<SeatReport | null>(),
    }),
  ),
});

const StoredMatch = MatchRow.transform(({ winner, reason, scores, payoffs, teams, ...match }) => ({
  ...match,
  result:
    reason === null
      ? null
      : { winner, reason, ...(scores && { scores }), ...(payoffs && { payoffs }), ...(teams && { teams }) },
}));
export type StoredMatch = z.infer<typeof StoredMatch>;

export function claimedMatches(db: Database, keys: readonly string[]): Promise<StoredMatch[]> {
  const statement = sql`
    select key, match.id as game, sealed_until is not null as sealed, fingerprint, ended_at as "endedAt",
      withheld is not null as withheld, created_at as "createdAt",
      voided_at is not null as voided, reason, winner, scores, payoffs, teams, forfeits,
      (select json_agg(json_build_object('illegalMoves', illegal_moves, 'thinkingMs', thinking_ms,
          'selfReported', self_reported) order by seat.seat)
        from seat where seat.match_id = match.id) as seats
    from unnest(${keys}::text[]) as wanted (key)
    cross join lateral (select match_id, fingerprint from claim where claim.key = wanted.key limit 1) as claim
    cross join lateral (select id, sealed_until, created_at from match where id = claim.match_id limit 1) as match
    left join lateral (select * from result where match_id = match.id limit 1) as result on true`;
  return query(db, statement, StoredMatch);
}

/** It also puts the results that were withheld on the ledger. */
export async function unsealMatches(
  db: Database,
  matches: readonly Pick<StoredMatch, 'key' | 'game' | 'fingerprint'>[],
): Promise<void> {
  const statement = sql`
    with given as (
      select * from json_to_recordset(${JSON.stringify(matches)}) as given (key text, game text, fingerprint text)),
    opened as (
      update match set sealed_until = null, revision = revision + 1
      where id in (
        select id from match where id = any(${matches.map(({ game }) => game)}) and sealed_until is not null
        order by id for no key update)
      returning id),
    withheld as (
      select match_id, withheld as endings, voided_at from result
      where match_id = any(${matches.map(({ game }) => game)}) and match_id in (select id from opened) and withheld is not null
      for no key update),
    released as (update result set withheld = null from withheld where result.match_id = withheld.match_id),
    ended as (
      update seat set ending = case when voided_at is null then endings ->> seat.seat::int
        else regexp_replace(endings ->> seat.seat::int, '/(won|drawn|lost)/', '/voided/') end
      from withheld where seat.match_id = withheld.match_id),
    announced as (insert into outbox (match_id) select match_id from withheld order by match_id)
    update claim set fingerprint = given.fingerprint from given join opened on opened.id = given.game
    where claim.key = given.key and claim.key = any(${matches.map(({ key }) => key)})`;
  await query(db, statement);
}
