import { Injectable } from '@nestjs/common';
import type { GameResults, PlayerResults, PoolRating, requests } from '@parlor/protocol';
import { LRUCache } from 'lru-cache';
import { Database } from '../../platform/database/database';
import { ApiError } from '../../platform/http/api-error';
import type { Caller } from '../../platform/http/caller';
import { countEndings, finishedSeats } from '../ledger/seats.queries';
import { type PoolTable, RatingTables } from '../ratings/ratings';
import { headToHead, type Seated } from './head-to-head';
import { readMeetings } from './meetings.queries';
import { PlayerLookup } from './player-lookup';

const MATCHES_MET = 500;
const OPPONENTS_LISTED = 20;
/** Counting grows with a player's games, so from this many its counts are kept for a minute. */
const MANY_SEATS = 10_000;
const KEPT = { max: 1000, ttl: 60_000 };

type CountedSeat = Awaited<ReturnType<typeof countEndings>>;
type Who = Omit<PlayerResults, 'games'>;
type Opponents = Pick<GameResults, 'headToHead' | 'opponents' | 'headToHeadOver'>;

const total = (endings: CountedSeat): number => endings.reduce((sum, { seats }) => sum + seats, 0);

const namedBy = ({
  agent,
  name,
  model,
}: Omit<Who, 'isBot'>): Pick<requests.ResultsFilter, 'agent' | 'name' | 'model'> =>
  agent === null ? { name, model } : { agent };

const isSame = (who: Who, { agent, name, model }: Seated): boolean =>
  agent === who.agent && (agent !== null || (name === who.name && model === who.model));

function byCause(endings: CountedSeat): Record<string, number> {
  const causes = new Map<string, number>();
  for (const { forfeit, reason, seats } of endings)
    causes.set(forfeit || reason, (causes.get(forfeit || reason) ?? 0) + seats);
  return Object.fromEntries([...causes].sort(([, a], [, b]) => b - a));
}

function tallyOf(endings: CountedSeat): Omit<GameResults, 'slug' | 'ratings' | keyof Opponents> {
  const that = (outcome: CountedSeat[number]['outcome']): CountedSeat =>
    endings.filter((each) => each.outcome === outcome);
  return {
    games: total(endings) - total(that('voided')),
    wins: total(that('won')),
    draws: total(that('drawn')),
    losses: total(that('lost')),
    voided: total(that('voided')),
    lossesByCause: byCause(that('lost')),
    soloByEnding: byCause(that('solo')),
  };
}

function ratingIn({ rules, assist, anchor, ratings }: PoolTable, who: Who): PoolRating[] {
  const own = ratings.find((player) => isSame(who, player));
  if (!own) return [];
  const { rating, low, high, anchored, games, noShows } = own;
  const group = ratings.filter((player) => player.group === own.group);
  const place = { isAnchor: own.id === anchor, rank: own.rank, players: group.length };
  return [{ rules, assist, rating, low, high, anchored, games, noShows, ...place }];
}

/** How a player has fared, counted from the rows that the ledger lists, so that the two agree. */
@Injectable()
export class PlayerRecords {
  private readonly longRecords = new LRUCache<string, CountedSeat>(KEPT);

  constructor(
    private readonly database: Database,
    private readonly playerLookup: PlayerLookup,
    private readonly ratingTables: RatingTables,
  ) {}

  async results(query: requests.PlayerQuery, caller?: Caller): Promise<PlayerResults> {
    const player = await this.playerLookup.named(query, caller);
    const counted = player ? await this.count(player) : [];
    const own = counted.filter(({ holder }) => (holder === 'agent') === player?.registered);
    const isBot = own.some(({ holder }) => holder === 'bot');
    if (!player || (!player.registered && own.length === 0))
      throw new ApiError(
        'not-found',
        'No such player has finished a game. Check `agent`, or `name` and `model`.',
      );

    const who = { name: player.name, model: player.model, agent: player.agent, isBot };
    const slugs = [...new Set(own.map(({ slug }) => slug))];
    const tables = player.registered || isBot ? await this.ratingTables.ofGames(slugs) : [];
    const games: GameResults[] = [];
    for (const slug of slugs) {
      games.push({
        slug,
        ...tallyOf(own.filter((ending) => ending.slug === slug)),
        ratings: tables.filter((table) => table.slug === slug).flatMap((table) => ratingIn(table, who)),
        ...(await this.opponents(who, slug)),
      });
    }
    return { ...who, games: games.sort((a, b) => b.games - a.games) };
  }

  private async count(player: Omit<Who, 'isBot'>): Promise<CountedSeat> {
    const key = JSON.stringify(namedBy(player));
    const kept = this.longRecords.get(key);
    if (kept) return kept;
    const counted = await countEndings(this.database.prisma, namedBy(player));
    if (total(counted) >= MANY_SEATS) this.longRecords.set(key, counted);
    return counted;
  }

  private async opponents(who: Who, slug: string): Promise<Opponents> {
    const { prisma } = this.database;
    const filter = { ...namedBy(who), slug, registered: who.agent !== null };
    const latest = await finishedSeats(prisma, filter, MATCHES_MET + 1);
    const meetings = await readMeetings(
      prisma,
      latest.slice(0, MATCHES_MET).map(({ matchId }) => matchId),
    );
    const opponents = headToHead(meetings, (player) => isSame(who, player));
    return {
      headToHead: opponents.slice(0, OPPONENTS_LISTED),
      opponents: opponents.length,
      headToHeadOver: latest.length > MATCHES_MET ? MATCHES_MET : null,
    };
  }
}
