// The mean of one value a deal, with its interval.
import { average, groupBy, sum } from '../fit/counts';
import { errorsFor, leastSpread, SUPPOSED_DEGREES } from '../fit/margins';

/** So many equal values in a row are taken as steady. Fewer happen to a fair coin more than 5% of the time. */
const STEADY = 6;

export interface Interval {
  readonly mean: number;
  /** With `high`, the 95% interval. Null while there are too few blocks to show the spread. */
  readonly low: number | null;
  readonly high: number | null;
}

export interface Observation {
  readonly value: number;
  /** Who met. The schedule fixes how often each meeting is played, so the gaps between them are not noise. */
  readonly meeting: string;
  /** How many matches the value is a mean of. */
  readonly matches: number;
}

/** The squares about each meeting's own mean, where meetings were repeated enough to leave a spread. */
function spreadOf(observations: readonly Observation[]): { squares: number; degrees: number } {
  const meetings = [...groupBy(observations, ({ meeting }) => meeting).values()];
  const groups = observations.length >= 3 * meetings.length ? meetings : [observations];
  const squares = groups.map((group) => {
    const mean = average(group.map(({ value }) => value));
    return sum(group.map(({ value }) => (value - mean) ** 2));
  });
  return { squares: sum(squares), degrees: observations.length - groups.length };
}

/** Student's interval, for payoffs and scores. */
export function meanInterval(observations: readonly Observation[], watched: boolean): Interval {
  const count = observations.length;
  const mean = average(observations.map(({ value }) => value));
  const { squares, degrees } = spreadOf(observations);
  const margin = errorsFor(count, degrees, watched) * Math.sqrt(squares / degrees / count);
  const isAlike = observations.every(({ value }) => value === observations[0]?.value);
  if (!Number.isFinite(margin) || (isAlike && count < STEADY)) return { mean, low: null, high: null };
  return { mean, low: mean - margin, high: mean + margin };
}

/** For a share of the points: Wilson's interval, with as many games as the spread is worth. */
export function shareInterval(observations: readonly Observation[], watched: boolean): Interval {
  const count = observations.length;
  const mean = Math.min(1, Math.max(0, average(observations.map(({ value }) => value))));
  const { squares, degrees } = spreadOf(observations);
  const most = mean * (1 - mean);
  const least = most * leastSpread(count, average(observations.map(({ matches }) => matches)));
  const games = most > 0 ? (count * most) / Math.max(squares / Math.max(1, degrees), least) : count;
  const pull = errorsFor(count, degrees + SUPPOSED_DEGREES, watched) ** 2 / games;
  if (!Number.isFinite(pull)) return { mean, low: 0, high: 1 };
  const centre = (mean + pull / 2) / (1 + pull);
  const margin = Math.sqrt(pull * most + pull ** 2 / 4) / (1 + pull);
  return { mean, low: Math.max(0, centre - margin), high: Math.min(1, centre + margin) };
}
