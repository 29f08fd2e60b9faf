import { type GameModule, storedRules } from '@parlor/game-kit';
import type { MatchRecord } from '@parlor/protocol';

/**
 * The rules by which to read a record. An outside game's record holds its positions, and is read without the game.
 * That takes it at its word, so the verifier asks the engine instead.
 */
export function rulesOf(
  { opening, moves }: Pick<MatchRecord, 'opening' | 'moves'>,
  loaded: GameModule | undefined,
): GameModule | undefined {
  return opening ? storedRules(opening, moves) : loaded;
}
