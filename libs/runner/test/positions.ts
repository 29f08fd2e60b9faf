// Positions of real games, as a model's seat is shown them.
import { startOf } from '@parlor/game-kit';
import { notationOf } from '../src/replies/written';

export function seatAt(game, state, assist = 'hints') {
  const seat = game.toMove(state);
  const observation = game.observe(state, seat);
  const listed = assist === 'none' ? [] : game.legal(state, seat);
  const legal = listed.map((move) => ({ ...move, hint: game.hint(observation, move, seat), version: 1 }));
  return { game, state, seat, view: { ...observation, seat, legal }, notation: notationOf(game.facts, game) };
}

export function after(game, moves) {
  const play = (state, move) => game.apply(state, game.toMove(state), move).state;
  return seatAt(game, moves.reduce(play, startOf(game, 'replies')));
}

/** Plays the first legal move until the position is as wanted. */
export function until(game, isWanted) {
  for (let at = after(game, []); ;) {
    if (isWanted(at.view, at.view.legal)) return at;
    at = seatAt(game, game.apply(at.state, at.seat, game.legal(at.state, at.seat)[0]).state);
  }
}
