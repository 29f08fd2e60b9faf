// How many standard errors a 95% interval reaches. A confidence sequence holds the truth at every look at once,
// so it may be watched and stopped at will. Its price is about half as much width again.
import { student95 } from './mean';

const ALPHA = 0.05;
/** The mixture's prior precision, in observations. The sequence is tightest at about ten times as many. */
const PRIOR_OBSERVATIONS = 4;

/** Robbins's normal mixture, for a known variance. */
export function watchedErrors(observations: number): number {
  const ratio = (observations + PRIOR_OBSERVATIONS) / PRIOR_OBSERVATIONS;
  return Math.sqrt((ratio / (ratio - 1)) * Math.log(ratio / ALPHA ** 2));
}

/** The same mixture for Student's t, whose variance is estimated. Infinite over the first few observations. */
function watchedStudent(observations: number, degrees: number): number {
  const shrinkage = PRIOR_OBSERVATIONS / (observations + PRIOR_OBSERVATIONS);
  const root = (ALPHA ** 2 * shrinkage) ** (1 / (degrees + 1));
  return root > shrinkage ? Math.sqrt((degrees * (1 - root)) / (root - shrinkage)) : Infinity;
}

/** For a variance that was estimated with `degrees` degrees of freedom. */
export function errorsFor(observations: number, degrees: number, watched: boolean): number {
  if (degrees < 1) return Infinity;
  return watched ? watchedStudent(observations, degrees) : student95(Math.round(degrees));
}

/** What `leastSpread` supposes is worth about so many degrees of freedom. */
export const SUPPOSED_DEGREES = 4;

/**
 * The least variance that a block's share of the points is taken to have, as a part of a single game's. It is as if
 * two of the blocks had a match go the other way, since a run of equal blocks does not prove that none can differ.
 */
export const leastSpread = (blocks: number, matchesEach: number): number =>
  Math.min(1, 2 / blocks) * Math.min(1, (2 / matchesEach) ** 2);
