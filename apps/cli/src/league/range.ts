/** An estimate, with the least and the most that are expected. */
export interface Range {
  readonly low: number;
  readonly likely: number;
  readonly high: number;
}

export const rangeOf = (at: (end: keyof Range) => number): Range => ({
  low: at('low'),
  likely: at('likely'),
  high: at('high'),
});

export const exactly = (value: number): Range => rangeOf(() => value);

/** The ends are added, since what is misjudged of one player or game is likely to be misjudged of all. */
export const sumOf = (ranges: readonly Range[]): Range =>
  rangeOf((end) => ranges.reduce((sum, range) => sum + range[end], 0));

/** Of factors that err independently, and so are seldom all at their worst together. */
export function productOf(...factors: readonly Range[]): Range {
  const likely = factors.reduce((product, factor) => product * factor.likely, 1);
  if (likely === 0) return rangeOf((end) => factors.reduce((product, factor) => product * factor[end], 1));
  const reach = (end: keyof Range): number =>
    Math.exp(Math.hypot(...factors.map((factor) => Math.log(factor[end] / factor.likely))));
  return { low: likely / reach('low'), likely, high: likely * reach('high') };
}
