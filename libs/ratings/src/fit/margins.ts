// How many standard errors an interval reaches. A confidence sequence holds the truth at every look at once,
// so it may be watched and stopped at will. Its price is about half as much width again.
import { studentt } from 'jstat';

/** How often an interval may miss, and how often a whole ranking may put equal players in an order. */
export const ALPHA = 0.05;
/** The mixture's prior precision, in observations. The sequence is tightest at about ten times as many. */
const PRIOR_OBSERVATIONS = 4;

/**
 * Student's t for a variance with `degrees` degrees of freedom. If `watched`, it is Robbins's normal mixture for t,
 * which is infinite over the first few observations.
 */
export function errorsFor(observations: number, degrees: number, watched: boolean, alpha = ALPHA): number {
  if (degrees < 1) return Infinity;
  if (!watched) return studentt.inv(1 - alpha / 2, degrees);
  const shrinkage = PRIOR_OBSERVATIONS / (observations + PRIOR_OBSERVATIONS);
  const root = (alpha ** 2 * shrinkage) ** (1 / (degrees + 1));
  return root > shrinkage ? Math.sqrt((degrees * (1 - root)) / (root - shrinkage)) : Infinity;
}

/** What `leastSpread` supposes is worth about so many degrees of freedom. */
export const SUPPOSED_DEGREES = 4;

/**
 * The least variance that a block's share of the points is taken to have, as a part of a single game's. It is as if
 * two of the blocks had a match go the other way, since a run of equal blocks does not prove that none can differ.
 */
export const leastSpread = (blocks: number, matchesEach: number): number =>
  Math.min(1, 2 / blocks) * Math.min(1, (2 / matchesEach) ** 2);
