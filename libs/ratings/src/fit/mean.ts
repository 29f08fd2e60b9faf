import { sum } from './counts';
import { errorsFor } from './margins';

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

/** The mean for each unit, with a game as one observation. The order of `samples` changes no digit. */
export function meanOf(samples: readonly Sample[]): MeanEstimate {
  const sorted = samples.toSorted((a, b) => a.total - b.total || a.size - b.size || a.games - b.games);
  const over = (term: (sample: Sample) => number): number => sum(sorted.map((it) => it.games * term(it)));
  const [games, units] = [over(() => 1), over(({ size }) => size)];
  const value = over(({ total }) => total) / units;
  if (new Set(sorted.map(({ total, size }) => total / size)).size < 2)
    return { value, low: null, high: null };
  const squares = over(({ total, size }) => (total - value * size) ** 2);
  const margin = (errorsFor(games, games - 1, false) * Math.sqrt((squares * games) / (games - 1))) / units;
  return { value, low: value - margin, high: value + margin };
}
