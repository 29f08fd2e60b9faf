// A figure of a profile is one total over another, such as loss over decisions. The moves of a deal go together,
// so a deal is one observation, and two players who shared it are paired on it.
import type { Interval } from '@parlor/protocol';
import { sum } from '../fit/counts';
import { ALPHA, errorsFor, SUPPOSED_DEGREES } from '../fit/margins';
import { wilson } from '../verdict/interval';

/** With fewer deals, nothing shows how much they vary. */
export const FEWEST_DEALS = 3;
/** So many equal deals are taken to be steady. */
const STEADY = 6;

export interface Part {
  readonly deal: string;
  readonly total: number;
  readonly size: number;
}

export interface Figure {
  readonly mean: number;
  readonly total: number;
  readonly size: number;
  /** Whether each unit of `size` adds 0 or 1 to `total`. */
  readonly isShare: boolean;
  /** Whether any deal's total was below 0. If none was, no interval reaches there. */
  readonly isSigned: boolean;
  /** By deal, how far it moves the mean. Their squares add up to the mean's variance. */
  readonly pulls: ReadonlyMap<string, number>;
}

/** Undefined if it is over nothing. `parts` has one for each deal. */
export function figureOf(parts: readonly Part[], isShare: boolean): Figure | undefined {
  const held = parts.filter(({ size }) => size > 0);
  if (held.length === 0) return undefined;
  const [total, size] = [sum(held.map((it) => it.total)), sum(held.map((it) => it.size))];
  const mean = total / size;
  // What is left of the mean without each deal: a jackknife, since one long deal would hide its own error.
  const scale = Math.sqrt((held.length - 1) / held.length);
  const pullOf = (it: Part): number => (scale * (it.total - mean * it.size)) / (size - it.size || 1);
  const pulls = new Map(held.map((it) => [it.deal, pullOf(it)]));
  return {
    mean,
    total,
    size,
    isShare: isShare && mean >= 0 && mean <= 1,
    isSigned: held.some((it) => it.total < 0),
    pulls,
  };
}

const varianceOf = ({ pulls }: Figure): number => sum([...pulls.values()].map((pull) => pull ** 2));

const known = new Map<string, number>();

/** Inverting Student's t is slow, and a league of many players asks for the same few again and again. */
function errorsOf(...terms: Parameters<typeof errorsFor>): number {
  const key = terms.join();
  if (known.size > 10_000) known.clear();
  if (!known.has(key)) known.set(key, errorsFor(...terms));
  return known.get(key) as number;
}

/** `isLoss` says that it has a long tail above. */
export function intervalOf(figure: Figure, watched: boolean, isLoss = false): Interval {
  const { mean, size, isShare, pulls } = figure;
  const [deals, variance] = [pulls.size, varianceOf(figure)];
  const none = { mean, low: null, high: null };
  if (deals < FEWEST_DEALS) return none;
  if (isShare) {
    const most = mean * (1 - mean);
    // Where it never or always happened, nothing shows how far a deal's moves go together, so half is supposed.
    const trials = most > 0 ? Math.min(size, most / variance) : Math.sqrt(size * deals);
    return wilson(mean, trials, errorsOf(deals, deals - 1 + SUPPOSED_DEGREES / 2, watched));
  }
  const margin = errorsOf(deals, deals - 1, watched) * Math.sqrt(variance);
  if (!(margin > 1e-9 * Math.abs(mean) && margin < Infinity)) return none;
  const low = figure.isSigned ? mean - margin : Math.max(0, mean - margin);
  // A sample that has missed the rare large losses also seems steadier than it is, so the upper end is given room.
  return { mean, low, high: mean + margin * (isLoss ? 1 + Math.min(1, margin / mean) : 1) };
}

export const canCompare = (one: Figure, other: Figure): boolean =>
  Math.min(one.pulls.size, other.pulls.size) >= FEWEST_DEALS;

/**
 * The gap between two players' figures, in margins: above 1, it is shown. The margin allows for `figures`
 * comparisons, so that equal players are told apart by any of them no more often than `ALPHA`.
 */
export function clarityOf(one: Figure, other: Figure, figures: number, watched: boolean): number {
  const deals = Math.min(one.pulls.size, other.pulls.size);
  const gap = Math.abs(one.mean - other.mean);
  const shared = sum([...one.pulls].map(([deal, pull]) => pull * (other.pulls.get(deal) ?? 0)));
  const pooled = (one.total + other.total) / (one.size + other.size);
  // A few deals can agree by chance more closely than separate tosses of a coin would.
  const least = one.isShare && other.isShare ? pooled * (1 - pooled) * (1 / one.size + 1 / other.size) : 0;
  const error = Math.sqrt(Math.max(least, varianceOf(one) + varianceOf(other) - 2 * shared));
  const rounding = 1e-9 * Math.max(Math.abs(one.mean), Math.abs(other.mean));
  if (gap <= rounding || (error <= rounding && deals < STEADY)) return 0;
  return gap / (errorsOf(deals, deals - 1, watched, ALPHA / figures) * Math.max(error, rounding));
}
