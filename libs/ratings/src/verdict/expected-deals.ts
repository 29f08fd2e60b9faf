// What settling takes, before any result is known. The figures are fitted to the leagues of bench/adaptive.mjs.

/** Deals of a round robin, for six players on one game at a margin of 100. */
const USUAL = { even: 90, adaptive: 31 };
/** Nine leagues in ten take between these multiples of the usual. */
const RANGE = { low: 0.4, high: 2.1 };
/** Five games take 0.4 of one game's deals if adaptive. A round robin may gain nothing, for its noisiest game. */
const SAVED_BY_GAMES = 0.57;
/** Placing a player takes about this many times its share of a league. */
const PLACING = 2.7;
/** With fewer players than were measured, the work rests on fewer gaps, and so varies more. */
const MEASURED = 6;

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
  const usual = adaptive ? USUAL.adaptive / games ** SAVED_BY_GAMES : USUAL.even;
  const likely = Math.max(2, usual * (100 / margin) ** 2 * Math.min(1, (PLACING * added) / players));
  const doubt = Math.max(1, MEASURED / players);
  const low = (RANGE.low * likely) / doubt ** 2 / (adaptive ? 1 : games);
  return { low: Math.max(1, low), likely, high: RANGE.high * likely * doubt };
}
