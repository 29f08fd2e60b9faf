import { type PayoffFacts, scoreAgainst } from '@parlor/game-kit';
import { type RatedBy, type RatedPlayer, type RatingPool, type Ratings, REDACTED } from '@parlor/protocol';
import { compareIds } from '../fit/counts';
import { areApart } from '../fit/ranks';
import { type FitOptions, fitRatings, type Rating } from './ratings';
import type { Table } from './tables';
import { payoffRanking } from './payoff-ranking';
import { type CountedPlayer, type CountRow, noShowSeats, poolKey, tallyOf } from './rating-counts';

const ANCHOR = 'careful';
const OPPONENTS_LISTED = 100;

export interface Selection extends RatingPool {
  readonly by: RatedBy;
  readonly issued: boolean;
  /** What the game says of its payoffs, if it is loaded. */
  readonly payoffs?: PayoffFacts | undefined;
}

export type Fitted = Pick<Ratings, 'games' | 'anchor' | 'firstSeat' | 'ratings' | 'payoffs'>;

/** What a player's games say of it, beside its strength. */
interface Profile {
  readonly agent: string | null;
  readonly bot: string | null;
  name: string;
  issued: boolean;
  readonly models: Map<string, number>;
  /** A player counts once for each seat that it held. */
  readonly tally: Record<'games' | 'wins' | 'draws' | 'losses', number>;
  readonly losses: Map<string, number>;
}

/** The prefix keeps a declared model or a name from passing for a house bot. */
export function idOf({ name, model, agent, bot }: CountedPlayer, by: RatedBy): string {
  if (bot !== null) return `bot:${bot}`;
  if (by === 'model') return `model:${model}`;
  return agent === null ? `name:${name}` : `agent:${agent}`;
}

const raise = (counts: Map<string, number>, key: string, by: number): unknown =>
  counts.set(key, (counts.get(key) ?? 0) + by);

const mostFirst = (counts: ReadonlyMap<string, number>): [string, number][] =>
  [...counts].sort(([one, a], [other, b]) => b - a || compareIds(one, other));

function profilesOf(rows: readonly CountRow[], by: RatedBy): Map<string, Profile> {
  const profiles = new Map<string, Profile>();
  for (const { count, games } of rows) {
    for (const [seat, player] of count.players.entries()) {
      const { bot, model, issued } = player;
      const id = idOf(player, by);
      const { name, agent } = by === 'model' ? { name: model, agent: null } : player;
      const profile: Profile = profiles.get(id) ?? {
        agent,
        bot,
        name,
        issued,
        models: new Map(),
        tally: { games: 0, wins: 0, draws: 0, losses: 0 },
        losses: new Map(),
      };
      profiles.set(id, profile);
      // A redaction reaches an agent's games a batch at a time.
      if (name === REDACTED) profile.name = name;
      profile.issued &&= issued;
      raise(profile.models, model, games);
      const fared = tallyOf(count, seat);
      profile.tally.games += games;
      profile.tally[fared] += games;
      const cause = count.forfeits?.find((forfeit) => forfeit.seat === seat)?.reason ?? count.reason;
      if (fared === 'losses') raise(profile.losses, cause, games);
    }
  }
  return profiles;
}

function noShowsOf(rows: readonly CountRow[], by: RatedBy): Map<string, number> {
  const noShows = new Map<string, number>();
  for (const { count, games } of rows) {
    for (const seat of noShowSeats(count))
      raise(noShows, idOf(count.players[seat] as CountedPlayer, by), games);
  }
  return noShows;
}

/** The oldest version that has played, so that a newer one does not move the scale. */
function anchorOf(profiles: ReadonlyMap<string, Profile>): string | undefined {
  const prefix = `bot:${ANCHOR}@`;
  const versions = [...profiles.keys()].filter((id) => id.startsWith(prefix));
  const [oldest] = versions.sort((a, b) => a.length - b.length || compareIds(a, b));
  // Lines written by hand have only names.
  return oldest ?? (profiles.has(`name:${ANCHOR}`) ? `name:${ANCHOR}` : undefined);
}

function describe(
  { id, headToHead, ...rating }: Rating,
  profiles: ReadonlyMap<string, Profile>,
  noShows: ReadonlyMap<string, number>,
): Omit<RatedPlayer, 'rank'> {
  const profileOf = (player: string): Profile => profiles.get(player) as Profile;
  const { name, agent, bot, issued, models, tally: totals, losses } = profileOf(id);
  return {
    id,
    name,
    model: mostFirst(models)[0]?.[0] ?? '',
    modelSelfDeclared: bot === null,
    agent,
    bot,
    issued,
    ...rating,
    ...totals,
    headToHead: headToHead
      .toSorted((a, b) => b.games - a.games)
      .slice(0, OPPONENTS_LISTED)
      .map(({ opponent, ...tally }) => ({ opponent, name: profileOf(opponent).name, ...tally })),
    lossesByCause: Object.fromEntries(mostFirst(losses)),
    noShows: noShows.get(id) ?? 0,
  };
}

/** An arena may have thousands of players, so one is shown to be better only by an interval that is wholly above. */
export const withRanks = (players: readonly Omit<RatedPlayer, 'rank'>[]): RatedPlayer[] =>
  players.map((player) => ({
    ...player,
    rank: 1 + players.filter((other) => other.group === player.group && areApart(other, player)).length,
  }));

export const areIssued = (players: readonly CountedPlayer[]): boolean =>
  players.every((player) => player.issued || player.bot !== null);

/** Whether a game between these players counts under the selection. */
export const isSelected = (
  players: readonly CountedPlayer[],
  { by, issued }: Pick<Selection, 'by' | 'issued'>,
): boolean => new Set(players.map((player) => idOf(player, by))).size > 1 && (!issued || areIssued(players));

/** Fits one pool's rows. Their order changes no digit. */
export function standings(
  pool: readonly CountRow[],
  { by, issued, payoffs }: Pick<Selection, 'by' | 'issued' | 'payoffs'>,
  options: Omit<FitOptions, 'anchor'> = {},
): Fitted {
  const selected = pool.filter(({ count, games }) => games > 0 && isSelected(count.players, { by, issued }));
  const rows = selected
    .filter(({ count }) => count.rated)
    .map(({ count, games }) => ({ count, games, players: count.players.map((player) => idOf(player, by)) }));
  const noShows = noShowsOf(selected, by);
  const tables = rows.map(({ count, players, games }): Table => ({
    ...{ players, games, teams: count.teams },
    score: (seat, other) => scoreAgainst(count, seat, other),
  }));
  const profiles = profilesOf(rows, by);
  const anchor = anchorOf(profiles);
  const { ratings, firstSeat } = fitRatings(tables, { ...options, anchor });
  return {
    games: rows.reduce((total, { games }) => total + games, 0),
    anchor: anchor ?? null,
    firstSeat,
    ratings: withRanks(ratings.map((rating) => describe(rating, profiles, noShows))),
    ...(payoffs?.sizeMatters && {
      payoffs: payoffRanking(payoffs, rows, (id) => profiles.get(id)?.name ?? id),
    }),
  };
}

export const listedPools = (found: Readonly<Ratings['pools']>): Ratings['pools'] =>
  found
    .filter(({ games }) => games > 0)
    .map(({ slug, rules, assist, games }) => ({ slug, rules, assist, games }))
    .sort((a, b) => compareIds(poolKey(a), poolKey(b)));

/** The reply of /api/ratings, which `parlor ratings --json` also prints. */
export function ratingsReply(
  { slug, rules, assist, by, issued }: Selection,
  fitted: Fitted,
  page: Pick<Ratings, 'anonymous' | 'next'>,
  found: Readonly<Ratings['pools']>,
): Ratings {
  return { slug, rules, assist, by, issued, ...fitted, ...page, pools: listedPools(found) };
}
