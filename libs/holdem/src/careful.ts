import type { Bot } from '@parlor/game-kit';
import type { Card } from './cards';
import type { Move } from './move';
import type { Observation } from './observe';
import { chenScore, drawChance, handStrength } from './strength';

/** Calls when its share of the pot is worth the price. */
export function passive({ toCall, pot }: Observation, equity: number): Move {
  if (toCall === 0) return { type: 'check' };
  return { type: equity >= toCall / (pot + toCall) ? 'call' : 'fold' };
}

/** Raises by a share of the pot, or as near to it as the rules allow. */
export function raise({ raise: range, table, pot, toCall }: Observation, share: number): Move {
  if (!range) return { type: 'call' };
  const to = Math.max(...table.map(({ bet }) => bet)) + Math.round(share * (pot + toCall));
  return { type: 'raise', to: Math.min(Math.max(to, range.min), range.max) };
}

export function betsOnStreet({ actions, street }: Observation): number {
  return actions.filter((action) => action.street === street && action.type === 'raise').length;
}

export function rivalsIn({ table }: Observation): number {
  return table.filter(({ status }) => status === 'in' || status === 'all-in').length - 1;
}

function beforeFlop(observation: Observation, hole: readonly Card[], rivals: number): Move {
  const score = chenScore(hole);
  const bets = betsOnStreet(observation);
  if (score >= (bets === 0 ? 3 + rivals : 12)) return raise(observation, 1);
  // A rough line through the chances against one unknown hand: a third for 7-2, and 85% for aces.
  const headsUp = 0.37 + 0.024 * score;
  // Most rivals fold before the flop, so each counts for little.
  return passive(observation, headsUp ** (1 + 0.1 * (rivals - 1) + 0.25 * bets));
}

function afterFlop(observation: Observation, hole: readonly Card[], rivals: number): Move {
  const { board, toCall } = observation;
  // Each bet counts as one more hand to beat, since those who bet tend to have something.
  const ahead = handStrength(hole, board) ** (rivals + betsOnStreet(observation));
  const equity = ahead + (1 - ahead) * drawChance(hole, board);
  return equity >= (toCall === 0 ? 0.65 : 0.85) ? raise(observation, 2 / 3) : passive(observation, equity);
}

/** Plays by hand strength and pot odds. It never bluffs, and draws no chance. */
export const careful: Bot<Move, Observation> = {
  name: 'careful',
  version: 1,
  choose({ observation }) {
    const decide = observation.street === 'preflop' ? beforeFlop : afterFlop;
    return decide(observation, observation.hole ?? [], rivalsIn(observation));
  },
};
