import { Injectable } from '@nestjs/common';
import {
  type Assist,
  type OverallRatings,
  type RatedPlayer,
  type Ratings,
  type requests,
} from '@parlor/protocol';
import {
  anonymousPage,
  type AnonymousRow,
  type Fitted,
  listedPools,
  overallRatings,
  poolKey,
  ratingsReply,
  type Selection,
} from '@parlor/ratings';
import { Batcher } from '../../platform/database/batcher';
import { Database } from '../../platform/database/database';
import type { RatingPool } from '../../platform/database/generated/client';
import { badCursor } from '../../platform/http/paging';
import { Games } from '../../play/games/games';
import { Followers } from '../ledger/followers';
import { RatingFits } from './fits';
import { ratingsFollower } from './ratings-follower';
import { anonymousAfter } from './ratings.queries';

const CURSOR = /^(\d{1,9})-([0-9a-f]{64})$/;
const MOST_GAMES = 2 ** 31 - 1;

type Pool = RatingPool & { readonly assist: Assist };

export type PoolTable = Fitted & Pick<Selection, 'slug' | 'rules' | 'assist'>;

/** The public ratings. */
@Injectable()
export class RatingTables {
  /** Readers who arrive together share one catching-up. */
  private readonly pools = new Batcher<null, Pool[]>(async () => {
    await this.followers.catchUpNow(ratingsFollower);
    const pools = await this.database.prisma.ratingPool.findMany({ orderBy: { games: 'desc' } });
    return () => pools as Pool[];
  });

  constructor(
    private readonly database: Database,
    private readonly followers: Followers,
    private readonly fits: RatingFits,
    private readonly games: Games,
  ) {
    followers.add(ratingsFollower);
  }

  async ratings(query: requests.RatingsQuery): Promise<Ratings> {
    const pools = await this.pools.add(null);
    const selection = this.selectionOf(query, pools);
    const page = anonymousPage(await this.anonymous(poolKey(selection), query), query.limit);
    return ratingsReply(selection, await this.fitted(selection, pools), page, pools);
  }

  async overall({
    slugs,
    assist = 'hints',
    by = 'agent',
    issued = false,
  }: requests.OverallQuery): Promise<OverallRatings> {
    const pools = await this.pools.add(null);
    const asked = slugs ? slugs.split(',') : this.games.all.map(({ facts }) => facts.slug);
    const bySlug = new Map<string, RatedPlayer[]>();
    for (const slug of new Set(asked)) {
      const selection = this.selectionOf({ slug, assist, by, issued }, pools);
      bySlug.set(selection.slug, (await this.fitted(selection, pools)).ratings);
    }
    return { assist, by, issued, ...overallRatings(bySlug), pools: listedPools(pools) };
  }

  /** The table by agent of each pool that these games have. */
  async ofGames(slugs: readonly string[]): Promise<PoolTable[]> {
    const pools = await this.pools.add(null);
    const tables = [];
    for (const pool of listedPools(pools).filter(({ slug }) => slugs.includes(slug))) {
      tables.push({ ...pool, ...(await this.fitted(this.selectionOf(pool, pools), pools)) });
    }
    return tables;
  }

  private fitted(selection: Selection, pools: readonly Pool[]): Promise<Fitted> {
    const key = poolKey(selection);
    return this.fits.at(selection, pools.find((pool) => pool.key === key)?.version);
  }

  private selectionOf(query: Omit<requests.RatingsQuery, 'limit'>, pools: readonly Pool[]): Selection {
    const { assist = 'hints', by = 'agent', issued = false } = query;
    // A blank is no choice, as a form sends it.
    const [asked, rules] = [query.slug, query.rules].map((text) => (text === '' ? undefined : text));
    // A game that is no longer loaded keeps its ratings.
    const isLoaded = this.games.all.some(({ facts }) => facts.slug === asked);
    const game =
      (isLoaded ? undefined : pools.find(({ slug }) => slug === asked)) ?? this.games.named(asked).facts;
    const terms = { slug: game.slug, rules: rules ?? game.rules };
    return { ...terms, assist, by, issued, payoffs: this.games.find(terms)?.facts.payoffs };
  }

  private anonymous(pool: string, { limit, cursor }: requests.PageQuery): Promise<AnonymousRow[]> {
    const [, games, key] = cursor ? (CURSOR.exec(cursor) ?? []) : [null, MOST_GAMES, ''];
    if (key === undefined) throw badCursor();
    return anonymousAfter(this.database.prisma, pool, Number(games), key, limit + 1);
  }
}
