import type { Verdict } from '@parlor/protocol';
import { type Choice, type NextRound, nextRound, type Played, type Rule, verdictOf } from '@parlor/ratings';

/** With `choices`, it asks for the next round. */
export type FitTask = readonly [played: Played, rule: Rule, choices: readonly Choice[] | undefined];

/** Runs on a worker thread, unless the competition is small. */
export default function fit([played, rule, choices]: FitTask): Verdict | NextRound {
  return choices ? nextRound(played, rule, choices) : verdictOf(played, rule);
}
