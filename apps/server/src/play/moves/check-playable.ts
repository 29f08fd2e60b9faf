import { EngineFault, engineOf, type Seat } from '@parlor/game-kit';
import { Draft } from '../match-state/draft';
import { type Match, seatToMove } from '../match-state/match';

/**
 * Throws what the game's code throws on the way to showing `seat` its turn, or to making any move that it lists.
 * Other input is not tried, or a losing seat could stop its clock with a malformed move.
 */
export async function checkPlayable(match: Match, seat: Seat): Promise<void> {
  const { game, terms, position } = match;
  if (!game) return;
  if (game.outside) {
    // Any fault but a missing engine would have ended the match, had the seat moved.
    try {
      await engineOf(game).confirm(position.state);
    } catch (error) {
      if (!(error instanceof EngineFault) || error.cause === 'missing') throw error;
    }
    return;
  }
  const observation = game.observe(position.state, seat);
  JSON.stringify(observation);
  for (const move of game.legal(position.state, seat)) {
    if (terms.assist === 'hints') game.hint(observation, move, seat);
    const draft = new Draft(match, { arenaTime: () => position.clock });
    await draft.move(seat, move);
    // Storing a move also asks who is next.
    seatToMove(draft.match);
  }
}
