// The mean of one value a deal, with its interval.
import type { Interval } from '@parlor/protocol';
import { average, groupBy, sum } from '../fit/counts';
import { errorsFor, leastSpread, SUPPOSED_DEGREES } from '../fit/margins';
import { ROUNDING } from '../fit/ranks';

/** So many equal values in a row get an interval. Fewer happen to a fair coin more than 5% of the time. */
const STEADY = 6;

export interface Observation {
  readonly value: number;
  /** Who met. The schedule fixes how often each meeting is played, so the gaps between them are not noise. */
  readonly meeting: string;
  /** How many matches the value is a mean of. */
  readonly matches: number;
}

export interface Terms {
  readonly watched: boolean;
  readonly alpha: number | undefined;
  /** Whether a fitted share of luck was taken off the values. */
  readonly isAdjusted: boolean;
  /** Whether the meetings were chosen by their results. Each then weighs the same, however often it was played. */
  readonly isAdaptive: boolean;
  /** The most that any match was worth. */
  readonly stake: number;
}

/** The mean, and how many observations it is worth. */
function meanOf(observations: readonly Observation[], isAdaptive: boolean): { mean: number; count: number } {
  const groups = isAdaptive ? [...groupBy(observations, ({ meeting }) => meeting).values()] : [observations];
  const mean = average(groups.map((group) => average(group.map(({ value }) => value))));
  const count = groups.length ** 2 / sum(groups.map(({ length }) => 1 / length));
  return { mean, count: groups.length > 1 ? count : observations.length };
}

/** The squares about each meeting's own mean, where meetings were repeated enough to leave a spread. */
function spreadOf(
  observations: readonly Observation[],
  isAdjusted: boolean,
): { squares: number; degrees: number } {
  const meetings = [...groupBy(observations, ({ meeting }) => meeting).values()];
  const groups = observations.length >= 3 * meetings.length ? meetings : [observations];
  const squares = groups.map((group) => {
    const mean = average(group.map(({ value }) => value));
    return sum(group.map(({ value }) => (value - mean) ** 2));
  });
  // The share of luck is itself an estimate.
  const doubt = isAdjusted ? 1 + 2 / observations.length : 1;
  return { squares: doubt * sum(squares), degrees: observations.length - groups.length };
}

/**
 * Student's interval, for payoffs and scores. Equal values do not prove that none can differ, so they are read as if
 * one had been out by the stake.
 */
export function meanInterval(
  observations: readonly Observation[],
  { watched, alpha, isAdjusted, isAdaptive, stake }: Terms,
): Interval {
  const { mean, count } = meanOf(observations, isAdaptive);
  const { squares, degrees } = spreadOf(observations, isAdjusted);
  const isAlike = Math.sqrt(squares) <= ROUNDING * stake;
  const error = Math.sqrt((isAlike ? stake ** 2 : squares) / degrees / count);
  const margin = errorsFor(count, degrees, watched, alpha) * error;
  const isKnown = margin > 0 && margin < Infinity && !(isAlike && count < STEADY);
  return isKnown ? { mean, low: mean - margin, high: mean + margin } : { mean, low: null, high: null };
}

/** For a share of the points: Wilson's interval, with as many games as the spread is worth. */
export function shareInterval(
  observations: readonly Observation[],
  { watched, alpha, isAdjusted, isAdaptive }: Terms,
): Interval {
  const { mean: share, count } = meanOf(observations, isAdaptive);
  const mean = Math.min(1, Math.max(0, share));
  const { squares, degrees } = spreadOf(observations, isAdjusted);
  const most = mean * (1 - mean);
  // Between even players, about half of an upset is luck.
  const left = isAdjusted ? 1 - 2 * most : 1;
  const least = left * most * leastSpread(count, average(observations.map(({ matches }) => matches)));
  const games = most > 0 ? (count * most) / Math.max(squares / Math.max(1, degrees), least) : count;
  return wilson(mean, games, errorsFor(count, degrees + SUPPOSED_DEGREES, watched, alpha));
}

/** Wilson's interval for a share of so many independent trials, reaching so many standard errors. */
export function wilson(mean: number, trials: number, errors: number): Interval {
  const [most, pull] = [mean * (1 - mean), errors ** 2 / trials];
  if (!Number.isFinite(pull)) return { mean, low: 0, high: 1 };
  const centre = (mean + pull / 2) / (1 + pull);
  const margin = Math.sqrt(pull * most + pull ** 2 / 4) / (1 + pull);
  return { mean, low: Math.max(0, centre - margin), high: Math.min(1, centre + margin) };
}
