export const ANCHOR_RATING = 1000;

/** Elo points in one unit of log odds: 400 points is ten to one. */
export const ELO_PER_LOGIT = 400 / Math.LN10;

/** Standard errors on each side of a 95% interval. */
export const Z_95 = 1.959963984540054;

/** A figure in Elo points, with its 95% interval. */
export interface Estimate {
  readonly elo: number;
  readonly low: number;
  readonly high: number;
}

export function logistic(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}
