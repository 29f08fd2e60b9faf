import type { Move, Observation } from '@parlor/chess';
import { moveName } from '@parlor/chess/move-name';
import type { Drawing } from '../drawing';
import { generic } from '../generic';

const PROMOTIONS: Readonly<Record<string, string>> = { q: 'queen', r: 'rook', b: 'bishop', n: 'knight' };

/** The marks of check and mate are a hint, so a match without hints has none. */
function title(move: Move & { hint?: string }, seen?: Observation): string {
  if (seen) return move.hint ? moveName(seen, move) : moveName(seen, move).replace(/[+#]$/, '');
  if ('san' in move) return move.san;
  const { uci } = move;
  const piece = PROMOTIONS[uci.slice(4)];
  return `${uci.slice(0, 2)} to ${uci.slice(2, 4)}${piece ? `, for a ${piece}` : ''}`;
}

/** The game draws its own board, so this adds only words. */
export const drawing: Drawing<Observation, Move> = {
  board: (position) => generic.board(position),
  title,
  sides: ['White', 'Black'],
};
