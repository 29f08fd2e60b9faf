import type { SequentialTest } from '@parlor/protocol';
import type { Estimate } from '../fit/elo';
import { type Block, dealsOf, distinctBlocks } from './blocks';
import type { Lead } from './overall';

const MAX_ELO = 1000;
/** With fewer, steady players would be stopped while many of a game's openings were still unplayed. */
const MOST_REPEATS = 8;

export interface SprtSettings {
  /** The player's lead under H0, and the greater one under H1. */
  readonly elo0: number;
  readonly elo1: number;
  /** The chance of accepting H1 when H0 is true. */
  readonly alpha: number;
  /** The chance of accepting H0 when H1 is true. */
  readonly beta: number;
}

/** Asks which of two players is the better: H1 names the player and H0 its opponent. */
export const DEFAULT_SPRT: SprtSettings = { elo0: -50, elo1: 50, alpha: 0.05, beta: 0.05 };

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

/** Whether the test is read after so many deals. Looks grow rarer, so that reading them all again stays cheap. */
export const isLook = (deals: number): boolean => deals % Math.ceil(deals / 16) === 0;

/**
 * A generalised sequential probability ratio test, with Wald's bounds. The ratio alone would pick a side between equal
 * players, so a verdict also needs the interval to leave out the other hypothesis, and 0 if that lies between them.
 */
export function sprt(
  settings: SprtSettings,
  deals: number,
  found?: Estimate & Pick<Lead, 'support'>,
): SequentialTest {
  const { elo0, elo1, alpha, beta } = settings;
  const [lower, upper] = [Math.log(beta / (1 - alpha)), Math.log((1 - beta) / alpha)];
  const llr = found ? found.support(elo1) - found.support(elo0) : 0;
  const test = { elo0, elo1, alpha, beta, llr, lower, upper };
  if (!found || !isLook(deals)) return { ...test, verdict: 'continue' };
  const [floor, ceiling] = elo0 < 0 && elo1 > 0 ? [0, 0] : [elo0, elo1];
  if (llr >= upper && found.low > floor) return { ...test, verdict: 'H1' };
  return { ...test, verdict: llr <= lower && found.high < ceiling ? 'H0' : 'continue' };
}

/** Whether a test is to be given up, since its latest deals only repeated earlier ones and so told it nothing. */
export function onlyRepeats(blocks: readonly Block[]): boolean {
  const deals = dealsOf(blocks);
  if (deals.length <= MOST_REPEATS || !isLook(deals.length)) return false;
  const distinct = new Set(distinctBlocks(blocks));
  return !deals
    .slice(-MOST_REPEATS)
    .flat()
    .some((block) => distinct.has(block));
}
