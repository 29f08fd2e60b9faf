import { sum } from '../fit/counts';
import { eloOf, Z_95, type Estimate } from '../fit/elo';
import { watchedErrors } from '../fit/margins';
import { bisect, meanScore, pairLikelihood, type PairCounts } from './pair-likelihood';

const PAIR_SCORES = [0, 0.5, 1, 1.5, 2] as const;
/** A clean sweep's difference would be infinite, so it is read as if this much of a point had been dropped. */
const SWEEP_MARGIN = 0.25;

/** How far the player is ahead of its opponent. */
export interface PairedDifference extends Estimate {
  readonly pairs: number;
  /** The likelihood, from 0 to 1, that it is the stronger. Unwatched, above 0.975 just when `low` is above 0. */
  readonly superiority: number;
}

/** Counts pairs by the points, from 0 to 2, that one player took from their two games. */
export function countPairs(scores: readonly number[]): PairCounts {
  const odd = scores.find((score) => !PAIR_SCORES.some((known) => known === score));
  if (odd !== undefined) throw new RangeError(`A pair scores 0, 0.5, 1, 1.5 or 2, not ${odd}.`);
  const count = (score: number): number => scores.filter((it) => it === score).length;
  return [count(0), count(0.5), count(1), count(1.5), count(2)];
}

/** The standard normal distribution function, by its power series. */
function normalBelow(z: number): number {
  if (Math.abs(z) > 7) return Number(z > 0);
  let total = 0;
  for (let term = z, odd = 3; total + term !== total; term *= (z * z) / odd, odd += 2) total += term;
  return 0.5 + (total * Math.exp((-z * z) / 2)) / Math.sqrt(2 * Math.PI);
}

/**
 * The Elo difference over pairs of games on one deal, so that the luck of the deal cancels. Always finite.
 * If `watched`, the interval is a confidence sequence, which holds however often it is looked at.
 */
export function pairedDifference(counts: PairCounts, watched = false): PairedDifference {
  const { peak, at } = pairLikelihood(counts);
  const errorsFromPeak = (score: number): number => Math.sqrt(Math.max(0, -2 * at(score)));
  const pairs = sum(counts);
  const margin = SWEEP_MARGIN / (2 * pairs);
  const errors = watched ? watchedErrors(Math.max(1, pairs)) : Z_95;
  return {
    pairs,
    elo: pairs === 0 ? 0 : eloOf(Math.min(Math.max(meanScore(counts), margin), 1 - margin)),
    low: eloOf(bisect(0, peak, (score) => errorsFromPeak(score) > errors)),
    high: eloOf(bisect(peak, 1, (score) => errorsFromPeak(score) < errors)),
    superiority: normalBelow(Math.sign(peak - 0.5) * errorsFromPeak(0.5)),
  };
}
