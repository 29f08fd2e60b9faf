import {
  type Bot,
  botsPlay,
  EngineFault,
  engineOf,
  type GameModule,
  isRecord,
  MAX_MOVES,
  ReplayError,
  type Result,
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

export async function playTrial(
  game: GameModule,
  seed: string,
  bots: readonly Bot[],
  setup: Setup,
): Promise<Trial> {
  let state: unknown;
  let moves = 0;
  try {
    state = await engineOf(game).start(seed, setup);
    for await (const { after } of botsPlay(game, state, seed, bots)) {
      state = after;
      if (++moves === MAX_MOVES) break;
    }
  } catch (error) {
    if (error instanceof EngineFault)
      throw new Failure(
        `${error.message} It was on the seed ${seed}, at move ${moves + 1}.\n${error.detail}`,
      );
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
