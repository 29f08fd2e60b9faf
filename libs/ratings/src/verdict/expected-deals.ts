// What settling takes, before any result is known. The figures are fitted to the leagues of bench/adaptive.mjs.

/** Deals of a round robin, for six players on one game at a margin of 100. */
const USUAL = { even: 90, adaptive: 40 };
/** Nine leagues in ten take between these multiples of the usual. */
const RANGE = { low: 0.3, high: 2.2 };

export interface Unplayed {
  readonly players: number;
  readonly games: number;
  readonly margin: number;
  readonly adaptive: boolean;
  /** How many of the players are new to a league that was settled. */
  readonly added?: number | undefined;
}

/** The work that is left, in deals of every meeting of every game. */
export function dealsToSettle({ players, games, margin, adaptive, added = players }: Unplayed): {
  low: number;
  likely: number;
  high: number;
} {
  const whole = ((adaptive ? USUAL.adaptive : USUAL.even) * (100 / margin) ** 2) / games;
  const likely = Math.max(2, whole * Math.min(1, (2 * added) / players));
  return { low: Math.max(1, RANGE.low * likely), likely, high: RANGE.high * likely };
}
