import { type GameModule, givenUpMoves, type Outline, outlineOf } from '@parlor/game-kit';
import type { MatchRecord } from '@parlor/protocol';
import { recordedSetup } from './record-setup';

/** It stands in for an outline that the game fails to give. */
export const NO_OUTLINE: Outline = { chapters: [], moveNames: [] };

/** It throws whatever the game does. */
export function recordedOutline(game: GameModule, record: MatchRecord): Outline {
  const setup = recordedSetup(game.facts, record);
  return outlineOf(game, game.start(record.seed, setup), record.moves, setup.seats, givenUpMoves(record));
}
