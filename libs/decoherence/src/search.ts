/**
 * Guesses the unseen cards, makes each move, and lets `careful` play both seats to the end. A game tree was
 * rejected: a turn is many small moves, so a few hundred playouts would not grow one past the first sentence.
 */
import type { Bot, Decision } from '@parlor/game-kit';
import { guess } from './guess';
import type { Move } from './move';
import type { Observation } from './observe';
import { playOut } from './playout';

/** The playouts that the bot spends on one move. */
const PLAYOUTS = 400;
/** Too little to outweigh a win, but it hurries a won game and drags out a lost one. */
const HASTE = 0.0001;

interface Trial {
  readonly move: Move;
  wins: number;
  /** Turns taken to win, less turns taken to lose. */
  delay: number;
}

export const search: Bot<Move, Observation> = {
  name: 'search',
  version: 1,
  costly: true,
  choose(decision) {
    let trials = decision.legal.map(untried);
    const rounds = Math.ceil(Math.log2(trials.length));
    // Dropping the worse half after each round spends the playouts on the close calls.
    while (trials.length > 1) {
      run(decision, trials, Math.ceil(PLAYOUTS / rounds / trials.length));
      trials = trials.sort((a, b) => merit(b) - merit(a)).slice(0, Math.ceil(trials.length / 2));
    }
    return trials[0]?.move ?? { type: 'end' };
  },
};

/** The share of `deals` guessed deals that the seat wins after each of `moves`. */
export function winShares(
  decision: Decision<Move, Observation>,
  moves: readonly Move[],
  deals: number,
): number[] {
  const trials = moves.map(untried);
  run(decision, trials, deals);
  return trials.map(({ wins }) => wins / deals);
}

function untried(move: Move): Trial {
  return { move, wins: 0, delay: 0 };
}

function merit({ wins, delay }: Trial): number {
  return wins - HASTE * delay;
}

/** Every move meets the same deals, so that a difference between two is not the luck of the cards. */
function run(
  { observation, seat, random }: Decision<Move, Observation>,
  trials: Trial[],
  deals: number,
): void {
  for (let dealt = 0; dealt < deals; dealt++) {
    const guessed = guess(observation, seat, random);
    for (const trial of trials) {
      const { result, turn } = playOut(guessed, trial.move);
      const won = result?.winner === seat;
      if (won) trial.wins++;
      trial.delay += won ? turn : -turn;
    }
  }
}
