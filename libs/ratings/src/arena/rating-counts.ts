// Games that differ in nothing that ratings use share a row, so a refit grows with pairings and not with games.
import { type Options, outcomeOf, type Result } from '@parlor/game-kit';
import { forfeitsOf, hashJson, unratedReason } from '@parlor/ledger';
import type { AnonymousPlayer, Assist, RatingPool, Ratings, SeatForfeit } from '@parlor/protocol';

export interface CountedPlayer {
  readonly name: string;
  readonly model: string;
  readonly agent: string | null;
  readonly bot: string | null;
  readonly issued: boolean;
}

/** All that one game adds to the tallies. Counts are stored, so a field that is added must be optional. */
export interface Count extends Omit<Result, 'scores'> {
  readonly pool: RatingPool;
  readonly rated: boolean;
  readonly players: readonly CountedPlayer[];
  readonly forfeits?: readonly SeatForfeit[];
  /** With payoffs, which may be measured against one of them. */
  readonly options?: Options;
}

export interface CountRow {
  readonly count: Count;
  games: number;
}

export interface AnonymousRow extends AnonymousPlayer {
  readonly key: string;
  readonly pool: string;
}

interface Countable {
  readonly slug: string;
  readonly rules: string;
  readonly assist: Assist;
  readonly rated: boolean;
  readonly duel: string | null;
  readonly voided: object | null;
  readonly players: readonly Omit<CountedPlayer, 'issued'>[];
  readonly result: Result;
  readonly forfeits?: readonly SeatForfeit[] | undefined;
  readonly options?: Options | undefined;
}

const isAnonymous = ({ agent, bot }: CountedPlayer): boolean => agent === null && bot === null;

/** A game that would have been rated, had the seat that ran out of time ever fetched its hand. */
const isNoShow = (count: Count): boolean =>
  noShowSeats(count).length > 0 &&
  unratedReason({ duel: null, players: count.players, result: count, forfeits: [] }) === null;

const TALLY_OF = { won: 'wins', drew: 'draws', lost: 'losses' } as const;

export const tallyOf = (count: Count, seat: number): 'wins' | 'draws' | 'losses' =>
  TALLY_OF[outcomeOf(count, seat, count.players.length).verdict ?? 'drew'];

/** Format 1 does not mark a no-show, but has no other cause for leaving a timeout between two agents unrated. */
export function noShowSeats(count: Count): number[] {
  if (count.rated) return [];
  return forfeitsOf({ ...count, result: count })
    .filter(({ reason, noShow }) => (count.forfeits ? noShow : reason === 'idle'))
    .map(({ seat }) => seat);
}

export const poolKey = ({ slug, rules, assist }: RatingPool): string => JSON.stringify([slug, rules, assist]);

/** Null for a game that is in no table. `issued` is by seat. */
export function countOf(game: Countable, issued: readonly boolean[]): Count | null {
  const { slug, rules, assist, rated, result, forfeits = [], options } = game;
  const players = game.players.map(({ name, model, agent, bot }, seat): CountedPlayer => ({
    name,
    model,
    agent,
    bot,
    issued: issued[seat] ?? false,
  }));
  if (players.length < 2 || game.duel !== null || game.voided !== null) return null;
  const { winner, reason, payoffs, teams } = result;
  const count: Count = {
    pool: { slug, rules, assist },
    rated,
    players,
    winner,
    reason,
    ...(payoffs && { payoffs, options }),
    ...(teams && { teams }),
    ...(forfeits.length > 0 && { forfeits }),
  };
  return rated || count.players.some(isAnonymous) || isNoShow(count) ? count : null;
}

/** Sums of counts: a whole export's, or the change that one batch makes to the server's. */
export class RatingCounts {
  /** With the no-shows, which are shown beside a rating but are not fitted. */
  readonly rated = new Map<string, CountRow>();
  readonly anonymous = new Map<string, AnonymousRow>();
  readonly pools = new Map<string, RatingPool & { games: number }>();

  /** With `games` at -1 it takes back exactly what 1 added. */
  add(count: Count, games: 1 | -1): void {
    if (count.rated || isNoShow(count)) this.addRated(count, games);
    else this.addAnonymous(count, games);
  }

  private addRated(count: Count, games: number): void {
    const key = hashJson(count);
    this.rated.set(key, { count, games: games + (this.rated.get(key)?.games ?? 0) });
    const pool = poolKey(count.pool);
    const fitted = count.rated ? games : 0;
    this.pools.set(pool, { ...count.pool, games: fitted + (this.pools.get(pool)?.games ?? 0) });
  }

  private addAnonymous(count: Count, games: number): void {
    const { players } = count;
    const pool = poolKey(count.pool);
    for (const [seat, player] of players.entries()) {
      if (!isAnonymous(player)) continue;
      const { name, model } = player;
      const key = hashJson([pool, name, model]);
      const row = this.anonymous.get(key) ?? {
        key,
        pool,
        name,
        model,
        games: 0,
        wins: 0,
        draws: 0,
        losses: 0,
      };
      row.games += games;
      row[tallyOf(count, seat)] += games;
      this.anonymous.set(key, row);
    }
  }
}

/** Cuts a page from rows that are in descending order of `games` and then `key`, with at least one to spare. */
export function anonymousPage(
  rows: readonly AnonymousRow[],
  limit: number,
): Pick<Ratings, 'anonymous' | 'next'> {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return {
    anonymous: rows
      .slice(0, limit)
      .map(({ name, model, games, wins, draws, losses }) => ({ name, model, games, wins, draws, losses })),
    next: last ? `${last.games}-${last.key}` : null,
  };
}
