// How well a mean score explains a duel's pairs, whatever the spread of the five outcomes: the profile
// likelihood of a multinomial. Mean ± 1.96 standard errors was rejected, as it has no width when pairs all agree.
import { checkCounts, sum } from '../fit/counts';

/** How many pairs scored 0, ½, 1, 1½ and 2 for the player in question. */
export type PairCounts = readonly [number, number, number, number, number];

/** Half a pair lost outright and half a pair won, added to all counts, so that neither is ever ruled out. */
const DOUBT = 0.5;
const HALVINGS = 48;

/** Where `isBelow` turns false, between `low` and `high`. */
export function bisect(
  low: number,
  high: number,
  isBelow: (value: number) => boolean,
  halvings = HALVINGS,
): number {
  for (let halving = 0; halving < halvings; halving++) {
    const middle = (low + high) / 2;
    if (isBelow(middle)) low = middle;
    else high = middle;
  }
  return (low + high) / 2;
}

/** The share of all points that was won. */
export function meanScore(counts: readonly number[]): number {
  return sum(counts.map((count, halves) => count * halves)) / (4 * sum(counts));
}

export interface PairLikelihood {
  /** The most likely mean score. */
  readonly peak: number;
  /** The log likelihood of a mean score, less that of the peak. */
  readonly at: (score: number) => number;
}

export function pairLikelihood(counts: PairCounts): PairLikelihood {
  checkCounts(counts, 'Counts of pairs');
  const weights = counts.map((count, halves) => (halves === 0 || halves === 4 ? count + DOUBT : count));
  const at = (score: number): number => {
    const total = (term: (gap: number) => number): number =>
      weights.reduce((sofar, weight, halves) => sofar + weight * term(halves / 4 - score), 0);
    // The likeliest outcomes with this mean have chances in proportion to weight / (1 + tilt × gap).
    const tilt = bisect(-1 / (1 - score), 1 / score, (it) => total((gap) => gap / (1 + it * gap)) > 0);
    return -total((gap) => Math.log1p(tilt * gap));
  };
  return { peak: meanScore(weights), at };
}
