import { sum } from './counts';
import { Z_95 } from './elo';

/** Games that each gave `total` over `size` units, such as chips over hands. */
export interface Sample {
  readonly total: number;
  readonly size: number;
  readonly games: number;
}

export interface MeanEstimate {
  readonly value: number;
  /** With `high`, the 95% interval. Null until two games differ, since nothing then shows the spread. */
  readonly low: number | null;
  readonly high: number | null;
}

/** Student's 97.5% points for 1 to 4 degrees of freedom, below which the series is poor. */
const FEW_DEGREES = [12.706, 4.303, 3.182, 2.776];

/** The Cornish-Fisher series, which is within 0.003 from 5 degrees on. */
export function student95(degrees: number): number {
  const z = Z_95;
  const terms = [
    z,
    (z ** 3 + z) / 4,
    (5 * z ** 5 + 16 * z ** 3 + 3 * z) / 96,
    (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / 384,
  ];
  return FEW_DEGREES[degrees - 1] ?? sum(terms.map((term, power) => term / degrees ** power));
}

/** The mean for each unit, with a game as one observation. The order of `samples` changes no digit. */
export function meanOf(samples: readonly Sample[]): MeanEstimate {
  const sorted = samples.toSorted((a, b) => a.total - b.total || a.size - b.size || a.games - b.games);
  const over = (term: (sample: Sample) => number): number => sum(sorted.map((it) => it.games * term(it)));
  const [games, units] = [over(() => 1), over(({ size }) => size)];
  const value = over(({ total }) => total) / units;
  if (new Set(sorted.map(({ total, size }) => total / size)).size < 2)
    return { value, low: null, high: null };
  const squares = over(({ total, size }) => (total - value * size) ** 2);
  const margin = (student95(games - 1) * Math.sqrt((squares * games) / (games - 1))) / units;
  return { value, low: value - margin, high: value + margin };
}
