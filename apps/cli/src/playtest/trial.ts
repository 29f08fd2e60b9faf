import {
  type Bot,
  type GameModule,
  isRecord,
  MAX_MOVES,
  ReplayError,
  type Result,
  selfPlay,
  type Setup,
} from '@parlor/game-kit';
import { Failure } from '@parlor/runner';

/** Some games have no end but the one that a player chooses. */
export const UNFINISHED: Result = { winner: null, reason: 'unfinished' };

/** How one game between bots went. */
export interface Trial {
  readonly result: Result;
  readonly moves: number;
  /** The last observation's `turn`, in games that show one. */
  readonly turns: number | undefined;
  /** Seat 0's, in games that keep one. */
  readonly score: number | undefined;
}

export function playTrial(game: GameModule, seed: string, bots: readonly Bot[], setup: Setup): Trial {
  let [state, moves] = [game.start(seed, setup), 0];
  try {
    for (const { after } of selfPlay(game, seed, bots, setup)) {
      state = after;
      if (++moves === MAX_MOVES) break;
    }
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    const names = bots.map(({ name }) => name).join(' v ');
    throw new Failure(
      `A bot chose an illegal move (${names}, seed ${seed}, move ${moves + 1}). ${error.message}`,
    );
  }
  const result = game.result(state) ?? UNFINISHED;
  const observation = game.observe(state, null);
  const turns = isRecord(observation) && typeof observation.turn === 'number' ? observation.turn : undefined;
  return { result, moves, turns, score: result.scores?.[0] ?? game.score?.(state, 0) };
}
