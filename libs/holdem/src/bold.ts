import type { Bot, Random } from '@parlor/game-kit';
import type { Card } from './cards';
import { betsOnStreet, passive, raise, rivalsIn } from './careful';
import type { Move } from './move';
import type { Observation } from './observe';
import { chenScore, drawChance, handStrength } from './strength';

/** How often it bets a weak hand, in percent, at one rival that has shown no strength. */
const BLUFFS = 75;

function beforeFlop(observation: Observation, hole: readonly Card[], rivals: number): Move {
  const [score, bets] = [chenScore(hole), betsOnStreet(observation)];
  if (score >= (bets === 0 ? 2 * rivals - 2 : 8 + 2 * bets)) return raise(observation, bets === 0 ? 0.75 : 1);
  return passive(observation, (0.37 + 0.024 * score) ** (1 + 0.1 * (rivals - 1) + 0.25 * bets));
}

function afterFlop(observation: Observation, hole: readonly Card[], rivals: number, random: Random): Move {
  const { board, toCall, actions, waiting } = observation;
  const theirs = actions.filter(({ seat, street }) => seat !== waiting[0] && street !== 'preflop');
  const count = (wanted: string): number => theirs.filter(({ type }) => type === wanted).length;
  // All that they have put in since the flop narrows what they may hold, and not only on this street.
  const shown = 1.5 * count('raise') + 0.75 * count('call');
  const ahead = handStrength(hole, board) ** (rivals + shown);
  const equity = ahead + (1 - ahead) * drawChance(hole, board);
  if (equity >= (toCall === 0 ? 0.6 : 0.85)) return raise(observation, equity > 0.8 ? 1 : 2 / 3);
  const mayBluff = toCall === 0 && rivals === 1 && count('raise') === 0 && equity < 0.45;
  return mayBluff && random.below(100) < BLUFFS ? raise(observation, 2 / 3) : passive(observation, equity);
}

/** Opens most hands, bluffs at weakness, and reads its rivals' bets over the whole hand. */
export const bold: Bot<Move, Observation> = {
  name: 'bold',
  version: 1,
  choose({ observation, random }) {
    const decide = observation.street === 'preflop' ? beforeFlop : afterFlop;
    return decide(observation, observation.hole ?? [], rivalsIn(observation), random);
  },
};
