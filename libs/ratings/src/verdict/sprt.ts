import { scoreOf } from '../fit/elo';
import { pairLikelihood, type PairCounts } from './pair-likelihood';

const MAX_ELO = 1000;

export interface SprtSettings {
  /** The player's lead under H0, and the greater one under H1. */
  readonly elo0: number;
  readonly elo1: number;
  /** The chance of accepting H1 when H0 is true. */
  readonly alpha: number;
  /** The chance of accepting H0 when H1 is true. */
  readonly beta: number;
}

/**
 * Asks which of two players is the better, in tens of pairs: H1 names the player and H0 its opponent.
 * Between players less than 50 Elo apart the verdict can go either way, so show the interval beside it.
 */
export const DEFAULT_SPRT: SprtSettings = { elo0: -50, elo1: 50, alpha: 0.05, beta: 0.05 };

export interface SprtResult {
  /** The log of the likelihood ratio of H1 to H0. */
  readonly llr: number;
  /** H0 is accepted at or below `lower`, and H1 at or above `upper`. */
  readonly lower: number;
  readonly upper: number;
  readonly verdict: 'continue' | 'H0' | 'H1';
}

/** What is wrong with the settings, in words for whoever chose them, or null. */
export function sprtProblem({ elo0, elo1, alpha, beta }: SprtSettings): string | null {
  for (const [name, elo] of Object.entries({ elo0, elo1 })) {
    if (!(Math.abs(elo) <= MAX_ELO)) return `${name} must be from -${MAX_ELO} to ${MAX_ELO}, not ${elo}.`;
  }
  for (const [name, rate] of Object.entries({ alpha, beta })) {
    if (!(rate > 0 && rate < 0.5)) return `${name} must be above 0 and below 0.5, not ${rate}.`;
  }
  return elo0 < elo1 ? null : `elo0 (${elo0}) must be less than elo1 (${elo1}).`;
}

/**
 * A generalised sequential probability ratio test over pairs, with Wald's bounds. Ask after each pair, in the
 * order in which the pairs were dealt, and stop at the first verdict: a later pair can take it back.
 */
export function sprt(counts: PairCounts, settings: SprtSettings = DEFAULT_SPRT): SprtResult {
  const problem = sprtProblem(settings);
  if (problem !== null) throw new RangeError(problem);
  const { elo0, elo1, alpha, beta } = settings;
  const ratio = (pairs: PairCounts): number => {
    const { at } = pairLikelihood(pairs);
    return at(scoreOf(elo1)) - at(scoreOf(elo0));
  };
  // The likelihood's built-in doubt leans to the hypothesis nearer 0, and is no evidence.
  const llr = ratio(counts) - ratio([0, 0, 0, 0, 0]);
  const [lower, upper] = [Math.log(beta / (1 - alpha)), Math.log((1 - beta) / alpha)];
  const verdict = llr >= upper ? 'H1' : llr <= lower ? 'H0' : 'continue';
  return { llr, lower, upper, verdict };
}
