import type { Move, Observation } from '@parlor/chess';
import type { Drawing } from '../drawing';
import { generic } from '../generic';

const PROMOTIONS: Readonly<Record<string, string>> = { q: 'queen', r: 'rook', b: 'bishop', n: 'knight' };

/** Only the rules can write SAN, and a legal move's hint begins with it. A match without hints shows squares. */
function title(move: Move & { hint?: string }, seen?: Observation): string {
  const san = move.hint?.split(':')[0];
  const [, side, , , , number] = seen?.fen.split(' ') ?? [];
  if (san && number) return `${number}${side === 'w' ? '.' : '...'} ${san}`;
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
