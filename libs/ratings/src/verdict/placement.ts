// One player's place on a fixed scale. Overall it is the mean of the games' ratings. One fit over all games was
// rejected: for a player that is better at some, it would move with the rungs that happened to be played.
import type { GamePlacement, Ladder, LeadGate, Placement, Verdict } from '@parlor/protocol';
import { average, sum } from '../fit/counts';
import { Z_95 } from '../fit/elo';
import { errorsFor } from '../fit/margins';
import { type Block, matchesOf, type Measure } from './blocks';
import { fitOnRungs, type Rung, type RungFit, scaleVariance } from './rungs';
import { gateOutcome } from './settling';

/** Of each game, before it has a rating. The first are spent on finding the nearest rungs. */
export const LEAST_DEALS = 3;
/** Where the scale's own error leaves no room for more, play stops once its error is this part of the margin. */
const LEAST_SHARE = Math.SQRT1_2;
/** A gate is given up when play's error is this part of what play cannot narrow. */
const HOPELESS = 0.7;

export interface LadderRule extends Pick<Ladder, 'gate'> {
  /** Who is placed. */
  readonly name: string;
  readonly games: readonly (Omit<Ladder['games'][number], 'rungs'> & { readonly rungs: readonly Rung[] })[];
}

export interface PlacedGame {
  readonly slug: string;
  readonly rungs: readonly Rung[];
  readonly blocks: readonly Block[];
  readonly fit: RungFit | null;
}

export interface Placed extends Pick<Verdict, 'gate' | 'stop' | 'watched'> {
  readonly placement: Placement;
  readonly games: readonly PlacedGame[];
  /** The part of its present error that play must come down to. Null while a game has no rating. */
  readonly narrowing: number | null;
}

type Fitted = PlacedGame & { readonly fit: RungFit };

const isRated = (game: PlacedGame): game is Fitted => game.fit !== null && game.blocks.length >= LEAST_DEALS;

/** How far the mean of these games may be out by the chance of play: downwards, and upwards. */
function playErrors(games: readonly Fitted[], watched: boolean): [number, number] {
  const total = (field: 'count' | 'degrees'): number => sum(games.map(({ fit }) => fit[field]));
  const errors = errorsFor(total('count'), total('degrees'), watched);
  const reaches = games.map(({ fit }) => fit.ends(Math.min(errors, 1000)).map((end) => end - fit.rating));
  const pooled = (side: number): number =>
    Math.hypot(...reaches.map((reach) => Number(reach[side]))) / games.length;
  return [pooled(0), pooled(1)];
}

/** The reach of a 95% interval for the mean of figures with these variances. */
const reachOf = (variances: readonly number[]): number =>
  (Z_95 * Math.sqrt(sum(variances))) / variances.length;

const scaleError = (games: readonly Fitted[]): number =>
  reachOf(games.map(({ rungs, fit }) => scaleVariance(rungs, fit.rating)));

function ratedOn(games: readonly Fitted[], watched: boolean): NonNullable<Placement['overall']> {
  const [rating, fixed] = [average(games.map(({ fit }) => fit.rating)), scaleError(games)];
  // At the scale's end both errors can be 0, which no interval may be.
  const [below = 0, above = 0] = playErrors(games, watched).map((error) =>
    Math.max(1, Math.hypot(error, fixed)),
  );
  return { rating, low: rating - below, high: rating + above };
}

function gamePlacement(game: PlacedGame, watched: boolean): GamePlacement {
  const { slug, rungs } = game;
  const matches = matchesOf(game.blocks);
  const met = rungs.flatMap(({ name: rung, player = rung, rating, score }) => {
    const games = score === undefined ? matches.filter(({ players }) => players.includes(player)).length : 0;
    return games > 0 ? { rung, rating, games } : [];
  });
  if (!isRated(game)) return { slug, games: matches.length, rated: null, beyond: null, met };
  const { rating, low, high } = ratedOn([game], watched);
  const [lowest, top] = [rungs[0], rungs.at(-1)] as [Rung, Rung];
  // Against a rung itself, the scale's error does not matter.
  const [below, above] = playErrors([game], watched);
  const beyond: GamePlacement['beyond'] =
    rating > top.rating
      ? { side: 'above', rung: top.name, isShown: rating - below > top.rating }
      : rating < lowest.rating
        ? { side: 'below', rung: lowest.name, isShown: rating + above < lowest.rating }
        : null;
  const error = Math.max(...playErrors([game], false)) / Z_95;
  return { slug, games: matches.length, rated: { rating, low, high, error }, beyond, met };
}

/** Both were rated on one scale, so only its error between them counts. */
function gateOn(
  games: readonly Fitted[],
  ladder: LadderRule,
  gate: LeadGate,
): Pick<Placed, 'gate' | 'narrowing'> {
  const rivals = games.map(({ slug, rungs, fit }) => {
    const { rating = NaN, error = NaN } = ladder.games.find((game) => game.slug === slug)?.rival ?? {};
    return { lead: fit.rating - rating, variance: error ** 2 + scaleVariance(rungs, fit.rating, rating) };
  });
  const [elo, fixed] = [
    average(rivals.map(({ lead }) => lead)),
    reachOf(rivals.map(({ variance }) => variance)),
  ];
  const [below, above] = playErrors(games, true);
  const lead = { elo, low: elo - Math.hypot(below, fixed, 1), high: elo + Math.hypot(above, fixed, 1) };
  const needed = Math.sqrt(Math.max(0, (elo - gate.required) ** 2 - fixed ** 2));
  return {
    gate: { ...gate, lead, outcome: gateOutcome(lead, gate.required) },
    narrowing: Math.max(needed, HOPELESS * fixed) / (elo > gate.required ? below : above),
  };
}

/**
 * Play stops at a margin for the width of the interval, which says next to nothing of where the rating lies. So only a
 * gate needs the intervals that allow for watching.
 */
export function placedOn(
  ladder: LadderRule,
  played: { readonly games: readonly Measure[]; readonly blocks: readonly Block[] },
  margin: number | undefined,
): Placed {
  const { name } = ladder;
  const games = played.games.map((measure): PlacedGame => {
    const { slug } = measure;
    const { rungs = [] } = ladder.games.find((game) => game.slug === slug) ?? {};
    const blocks = played.blocks.filter((block) => block.slug === slug);
    return { slug, rungs, blocks, fit: fitOnRungs(name, measure, blocks, rungs) };
  });
  const watched = Boolean(ladder.gate);
  const isWhole = games.every(isRated);
  const overall = isWhole ? ratedOn(games, watched) : null;
  const placement = { name, overall, games: games.map((game) => gamePlacement(game, watched)) };
  const open: LeadGate | null = ladder.gate
    ? { name, ...ladder.gate, lead: null, outcome: 'undecided' }
    : null;
  const found = { placement, games, watched, gate: open, stop: null, narrowing: null };
  if (!isWhole) return found;
  if (open) {
    const tested = gateOn(games, ladder, open);
    return { ...found, ...tested, stop: tested.gate?.outcome === 'undecided' ? null : 'gate' };
  }
  if (margin === undefined) return { ...found, narrowing: 0 };
  const room = Math.sqrt(Math.max(margin ** 2 - scaleError(games) ** 2, (LEAST_SHARE * margin) ** 2));
  const narrowing = room / Math.max(...playErrors(games, false));
  return { ...found, narrowing, stop: narrowing >= 1 ? 'settled' : null };
}

/** Only the placed player is rated. The rungs have met too few others to be ranked, or put in a table. */
export function ladderVerdict(
  { placement, gate, stop, watched }: Placed,
  measures: readonly Measure[],
): Verdict {
  const { name, overall } = placement;
  const games = sum(placement.games.map((game) => game.games));
  return {
    standings: overall ? [{ ...overall, name, rank: 1, group: 0, games, luckAdjusted: null }] : [],
    tooEarly: overall ? null : 'games',
    games: measures.map((measure) => ({ ...measure, standings: [], headToHead: [], repeats: 0 })),
    ...{ headToHead: [], leads: [], sprt: null, gaps: [], repeats: 0, placement, gate, stop, watched },
  };
}
