// What a league's statistics read. A block is one deal, played in every rotation of its players through the seats.
import { type Facts, outcomeOf, type Result, scoreAgainst, type Seat } from '@parlor/game-kit';
import { average, groupBy } from '../fit/counts';
import { SHARE_OF_POINTS } from '../wording';

/** How a game's results are read. */
export interface Measure {
  readonly slug: string;
  /** `points` is a share of wins, with a draw as half. In the last two, players are compared on one deal. */
  readonly kind: 'points' | 'payoffs' | 'solo' | 'cooperative';
  readonly unit: string;
}

export interface BlockMatch {
  /** By seat. One player may have several. */
  readonly players: readonly string[];
  readonly result: Omit<Result, 'reason'> & { readonly reason?: string };
  /** A digest of what chance dealt. */
  readonly start?: string | undefined;
  /** A digest of the moves and the result. */
  readonly play?: string | undefined;
  /** By seat, in the game's unit. */
  readonly luck?: readonly number[] | null | undefined;
}

export interface Block {
  readonly slug: string;
  /** Names the deal within its game. Blocks that share one are not independent, and make one observation. */
  readonly deal: string | number;
  readonly matches: readonly BlockMatch[];
}

export function measureOf({ slug, seats, payoffs }: Pick<Facts, 'slug' | 'seats' | 'payoffs'>): Measure {
  if (seats === 1) return { slug, kind: 'solo', unit: payoffs?.unit ?? 'score' };
  if (!payoffs) return { slug, kind: 'points', unit: SHARE_OF_POINTS };
  return { slug, kind: payoffs.cooperative ? 'cooperative' : 'payoffs', unit: payoffs.unit };
}

/** Every player of a solo or cooperative game has the same deals. In a contest, each meeting has its own. */
export const sharesDeals = ({ kind }: Pick<Measure, 'kind'>): boolean =>
  kind === 'solo' || kind === 'cooperative';

/** What a match was worth to a seat, in the game's unit. */
export function seatValue({ kind }: Measure, { players, result }: BlockMatch, seat: Seat): number {
  if (kind !== 'points') return result.payoffs?.[seat] ?? outcomeOf(result, seat, players.length).payoff;
  const scores = players.flatMap((player, other) =>
    player === players[seat] ? [] : (scoreAgainst(result, seat, other) ?? []),
  );
  return scores.length > 0 ? average(scores) : 0.5;
}

/** Each player's mean value and mean luck, over the seats that it held. */
export function playerMeans(
  measure: Measure,
  matches: readonly BlockMatch[],
): { name: string; value: number; luck: number }[] {
  const seats = matches.flatMap((match) =>
    match.players.map((name, seat) => ({
      name,
      value: seatValue(measure, match, seat),
      luck: match.luck?.[seat] ?? 0,
    })),
  );
  return [...groupBy(seats, ({ name }) => name)].map(([name, own]) => ({
    name,
    value: average(own.map(({ value }) => value)),
    luck: average(own.map(({ luck }) => luck)),
  }));
}

/** The same for just those matches that the same players met in. */
export const meetingOf = (matches: readonly BlockMatch[]): string =>
  JSON.stringify([...new Set(matches.flatMap(({ players }) => players))].sort());

const digestOf = ({ slug, matches }: Block, field: 'start' | 'play'): string =>
  JSON.stringify([slug, matches.map((match) => JSON.stringify([match.players, match[field]])).sort()]);

const isAlone = ({ matches }: Block): boolean =>
  new Set(matches.flatMap(({ players }) => players)).size === 1;
const isSteady = (alike: readonly Block[]): boolean =>
  new Set(alike.map((block) => digestOf(block, 'play'))).size === 1;

/** Solo players are compared deal by deal, so one keeps all its deals while any other needs them. */
function soloRepeats(blocks: readonly Block[]): Block[] {
  const groups = [...groupBy(blocks, (block) => digestOf(block, 'start')).values()];
  if (!groups.every(isSteady)) return [];
  const deals = dealsOf(blocks).sort((a, b) => b.length - a.length);
  const places = new Map(deals.flatMap((deal, place) => deal.map((block) => [block, place])));
  return groups.flatMap((alike) =>
    alike.sort((a, b) => Number(places.get(a)) - Number(places.get(b))).slice(1),
  );
}

/**
 * Where the same players had the same start and played it alike every time, keeps only one block. If any of those
 * blocks differs, all are kept: an unsteady player's repeats are its likeliest games, and belong in its mean.
 */
export function distinctBlocks<Kept extends Block>(blocks: readonly Kept[]): Kept[] {
  const known = blocks.filter(({ matches }) =>
    matches.every(({ start, play }) => start !== undefined && play !== undefined),
  );
  const meetings = groupBy(
    known.filter((block) => !isAlone(block)),
    (block) => digestOf(block, 'start'),
  );
  const repeats = new Set<Block>([
    ...[...meetings.values()].filter(isSteady).flatMap((alike) => alike.slice(1)),
    ...[...groupBy(known.filter(isAlone), ({ slug }) => slug).values()].flatMap(soloRepeats),
  ]);
  return blocks.filter((block) => !repeats.has(block));
}

/** A game's matches, a deal at a time. Each deal is one observation. */
export function dealsOf(blocks: readonly Block[]): Block[][] {
  return [...groupBy(blocks, ({ deal }) => String(deal)).values()];
}

export const matchesOf = (blocks: readonly Block[]): BlockMatch[] => blocks.flatMap(({ matches }) => matches);
