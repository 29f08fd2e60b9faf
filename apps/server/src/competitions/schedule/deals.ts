// Who may share a deal. A player that remembers one leg of a block knows the cards or roles of the next.
import { type GameModule, type Setup, startOf } from '@parlor/game-kit';
import { type Measure, sharesDeals } from '@parlor/ratings';
import { setupOf } from '../../play/match-state/match';
import type { PlannedBlock } from './blocks';

const ANY_SEED = '5eed'.repeat(16);

/** By the conformance suite, a game with secrets has `redeal`, unless its only one is a seed kept for later draws. */
const hidesDeal = (game: GameModule, setup: Setup): boolean =>
  game.outside
    ? game.outside.chance || game.outside.hidden
    : game.redeal !== undefined || JSON.stringify(startOf(game, ANY_SEED, setup)).includes(ANY_SEED);

/** A solo deal may hide nothing, but a player that enters late could still copy the best of its published games. */
export const helpsToKnow = (game: GameModule, setup: Setup, measure: Measure): boolean =>
  sharesDeals(measure) || hidesDeal(game, setup);

/** Whether to watch this leg would help in a later match. In a solo game even the moves would. */
export function isVeiled(game: GameModule, { event, legs }: PlannedBlock, leg: number): boolean {
  if (event.ownDeals) return false;
  return sharesDeals(event.measure) || (leg < legs - 1 && hidesDeal(game, setupOf(event.terms)));
}
