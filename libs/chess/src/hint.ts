import type { Move } from './move';
import type { Observation } from './observe';
import { PIECE_NAMES } from './pieces';
import { type MoveFacts, movesAt } from './position';
import { meaningsOf } from './san';

function action({ uci, san, piece, captured, enPassant }: MoveFacts): string {
  if (san.startsWith('O-O')) return san.startsWith('O-O-O') ? 'castles queenside' : 'castles kingside';
  const moving = `moves the ${PIECE_NAMES[piece]} from ${uci.slice(0, 2)} to ${uci.slice(2, 4)}`;
  return captured ? `${moving}, takes a ${PIECE_NAMES[captured]}${enPassant ? ' en passant' : ''}` : moving;
}

export function describe(move: MoveFacts): string {
  const promoting = move.promotion ? `, promotes to a ${PIECE_NAMES[move.promotion]}` : '';
  const check = move.san.endsWith('+') ? ', gives check' : '';
  return `${action(move)}${promoting}${move.san.endsWith('#') ? ', gives checkmate' : check}`;
}

const factsOfMove = (fen: string, move: Move): MoveFacts | undefined =>
  'uci' in move ? movesAt(fen).get(move.uci) : meaningsOf(fen, move.san)[0];

/** Facts only: whether a move is good is the player's to judge. */
export function hint({ fen }: Observation, move: Move): string {
  const facts = factsOfMove(fen, move);
  return facts ? `${facts.san}: ${describe(facts)}.` : 'Not legal here.';
}
