// One player's rating in one game, from its results against rungs whose ratings are held fixed.
import type { Ladder } from '@parlor/protocol';
import { average, sum } from '../fit/counts';
import { ANCHOR_RATING, ELO_PER_LOGIT, logistic } from '../fit/elo';
import { leastSpread, SUPPOSED_DEGREES } from '../fit/margins';
import { type Block, dealsOf, matchesOf, type Measure, seatValue } from './blocks';
import { comparisonsOf, lessLuck } from './comparisons';
import { withFittedLuck } from './luck';
import { withStakes } from './stakes';

/** `player` is its name in the blocks, if that is another. */
export type Rung = Ladder['games'][number]['rungs'][number] & { readonly player?: string | undefined };

/** The scale ends this far past its last rungs. A clean sweep would otherwise be rated by how long it had lasted. */
const OVERHANG = 400;
/** Enough to find a rating to a hundredth of a point. */
const HALVINGS = 24;

export interface RungFit {
  readonly rating: number;
  /** How many deals it rests on, in effect, and the degrees of freedom of their spread. */
  readonly count: number;
  readonly degrees: number;
  /** The ratings that are so many standard errors below and above, with the rungs taken as exact. */
  ends(errors: number): [number, number];
}

const endsOf = (rungs: readonly Rung[]): [number, number] => [
  Number(rungs[0]?.rating) - OVERHANG,
  Number(rungs.at(-1)?.rating) + OVERHANG,
];

type Point = readonly [x: number, y: number];

/** Along the line through these points, which goes straight on past the first and the last. */
function along(points: readonly Point[], at: number): number {
  const next = points.findIndex(([x], place) => place > 0 && x >= at);
  const [[x0, y0], [x1, y1]] = points.slice(next < 0 ? -2 : next - 1) as [Point, Point];
  return y0 + ((y1 - y0) * (at - x0)) / (x1 - x0);
}

/** The variance of the scale's own measure from one rating to another: that of the steps between them. */
export function scaleVariance(rungs: readonly Rung[], one: number, other = ANCHOR_RATING): number {
  const points = rungs.map(
    ({ rating, error }) => [rating, Math.sign(rating - ANCHOR_RATING) * error ** 2] as const,
  );
  const within = (rating: number): number =>
    Math.min(Number(rungs.at(-1)?.rating), Math.max(Number(rungs[0]?.rating), rating));
  return Math.abs(along(points, within(one)) - along(points, within(other)));
}

/** Where a falling function passes 0, or the nearer end. */
function rootOf(falling: (at: number) => number, [from, to]: readonly [number, number]): number {
  if (falling(from) <= 0 || falling(to) >= 0) return falling(from) <= 0 ? from : to;
  let at = from;
  for (let halving = 1; halving <= HALVINGS; halving++) {
    const further = at + (to - from) / 2 ** halving;
    if (falling(further) > 0) at = further;
  }
  return at;
}

/** A solo player has no opponent, so its mean score is read off between those of the rungs. */
function byScores(scores: readonly number[], rungs: readonly Rung[]): RungFit {
  const points = rungs.map(({ score = 0, rating }) => [score, rating] as const);
  const [[least, most], mean, count] = [endsOf(rungs), average(scores), scores.length];
  const ratingAt = (score: number): number => Math.min(most, Math.max(least, along(points, score)));
  // Equal scores do not prove that none can differ, so one more is supposed to be out by two steps.
  const step = (Number(points.at(-1)?.[0]) - Number(points[0]?.[0])) / (points.length - 1);
  const error = Math.sqrt(sum(scores.map((score) => (score - mean) ** 2)) + (2 * step) ** 2) / count;
  const ends = (errors: number): [number, number] => [
    ratingAt(mean - errors * error),
    ratingAt(mean + errors * error),
  ];
  return { rating: ratingAt(mean), count, degrees: count, ends };
}

interface Row {
  readonly against: number;
  readonly weight: number;
  readonly points: number;
  readonly matches: number;
}

/** The interval is a score test's, as Wilson's is, with the spread that the deals show. */
function byResults(rows: readonly Row[], range: readonly [number, number]): RungFit {
  const over = (rating: number, term: (row: Row, chance: number) => number): number =>
    sum(rows.map((row) => term(row, logistic((rating - row.against) / ELO_PER_LOGIT))));
  const surpriseAt = (rating: number): number =>
    over(rating, (row, chance) => row.points - row.weight * chance);
  const spreadAt = (rating: number): number =>
    over(rating, (row, chance) => row.weight ** 2 * chance * (1 - chance));
  // Firth's correction, which keeps a short sweep from being rated at the scale's end.
  const pullAt = (rating: number): number =>
    over(rating, (row, chance) => (row.weight * chance * (1 - chance) * (0.5 - chance)) / row.matches) /
    over(rating, (row, chance) => row.weight * chance * (1 - chance));
  const rating = rootOf((at) => surpriseAt(at) + pullAt(at), range);

  const possible = spreadAt(rating);
  const count = over(rating, (row, chance) => row.weight * Math.sqrt(chance * (1 - chance))) ** 2 / possible;
  const seen = over(rating, (row, chance) => (row.points - row.weight * chance) ** 2);
  const least = leastSpread(count, average(rows.map(({ matches }) => matches)));
  const dispersion = Math.max(least, (seen * count) / Math.max(1, count - 1) / possible);
  const end = (errors: number, side: readonly [number, number]): number =>
    rootOf((at) => surpriseAt(at) + errors * Math.sqrt(dispersion * spreadAt(at)), side);
  return {
    rating,
    count,
    degrees: count - 1 + SUPPOSED_DEGREES,
    ends: (errors) => [end(-errors, [range[0], rating]), end(errors, [rating, range[1]])],
  };
}

/** Null if nothing has been played. Every deal is drawn afresh, so a repeat counts like any other. */
export function fitOnRungs(
  name: string,
  declared: Measure,
  played: readonly Block[],
  rungs: readonly Rung[],
): RungFit | null {
  if (played.length === 0) return null;
  if (rungs.every(({ score }) => score !== undefined))
    return byScores(
      matchesOf(played).map((match) => seatValue(declared, match, 0)),
      rungs,
    );
  const { measure, blocks } = withStakes(declared, played);
  const ratings = new Map(rungs.map((rung) => [rung.player ?? rung.name, rung.rating]));
  const rows = lessLuck(
    comparisonsOf(measure, dealsOf(withFittedLuck(measure, blocks) ?? blocks.map(withoutLuck))),
  )
    .flat()
    .flatMap(({ first, second, weight, points, matches }): Row | [] => {
      const against = ratings.get(first === name ? second : first);
      if (against === undefined || weight === 0 || (first !== name && second !== name)) return [];
      return { against, weight, points: first === name ? points : weight - points, matches };
    });
  return rows.length > 0 ? byResults(rows, endsOf(rungs)) : null;
}

const withoutLuck = (block: Block): Block => ({
  ...block,
  matches: block.matches.map((it) => ({ ...it, luck: null })),
});
