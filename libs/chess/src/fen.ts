import type { Seat } from '@parlor/game-kit';
import type { PieceSymbol } from 'chess.js';
import { PIECE_VALUES } from './pieces';

export const turnOf = (fen: string): Seat => (fen.includes(' w ') ? 0 : 1);

/** Moves by either side since the last capture or pawn move. */
export const halfmoveClockOf = (fen: string): number => Number(fen.split(' ')[4]);

export const moveNumberOf = (fen: string): number => Number(fen.split(' ')[5]);

/** Such as "12... Nf6". */
export const numbered = (fenBefore: string, san: string): string =>
  `${moveNumberOf(fenBefore)}${turnOf(fenBefore) === 0 ? '.' : '...'} ${san}`;

/** What must be equal for a position to be a repetition. chess.js names an en passant square only if it can be used. */
export const repetitionKey = (fen: string): string => fen.split(' ', 4).join(' ');

/** Eight strings of eight, from rank 8 down, with a dot for an empty square. */
export function ranksOf(fen: string): string[] {
  return fen
    .slice(0, fen.indexOf(' '))
    .replace(/\d/g, (empty) => '.'.repeat(Number(empty)))
    .split('/');
}

export function pieceOf(letter: string): { seat: Seat; type: PieceSymbol } | null {
  const type = letter.toLowerCase() as PieceSymbol;
  return letter === '.' ? null : { seat: letter === type ? 1 : 0, type };
}

/** A seat's material less its opponent's, in pawns. */
export function materialLead(fen: string, seat: Seat): number {
  let lead = 0;
  for (const letter of ranksOf(fen).join('')) {
    const piece = pieceOf(letter);
    if (piece) lead += PIECE_VALUES[piece.type] * (piece.seat === seat ? 1 : -1);
  }
  return lead;
}
