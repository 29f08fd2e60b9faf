import type { Result, Seat } from '@parlor/game-kit';
import { DEFAULT_POSITION } from 'chess.js';
import { Board, uciOf } from './board';
import { halfmoveClockOf, repetitionKey, turnOf } from './fen';
import { factsOf, type MoveFacts } from './position';

export type Ending = 'checkmate' | 'stalemate' | 'insufficient-material' | 'repetition' | 'fifty-moves';

export const ENDINGS: Readonly<Record<Ending, string>> = {
  checkmate: 'checkmate',
  stalemate: 'stalemate',
  'insufficient-material': 'too little material to mate',
  repetition: 'the third repetition',
  'fifty-moves': 'fifty moves without a capture or a pawn move',
};

export interface State {
  readonly fen: string;
  /** In SAN, from the usual starting position, with the opening's. */
  readonly moves: readonly string[];
  /** In UCI. */
  readonly lastMove: string | null;
  /** The name of the line that the seed chose. */
  readonly opening: string | null;
  /** The positions since the last capture or pawn move, this one too. No earlier one can come again. */
  readonly positions: readonly string[];
  readonly result: (Result & { readonly reason: Ending }) | null;
}

export function stateAt(fen: string): State {
  return { fen, moves: [], lastMove: null, opening: null, positions: [repetitionKey(fen)], result: null };
}

export const INITIAL = stateAt(DEFAULT_POSITION);

export const toMove = (state: State): Seat | null => (state.result ? null : turnOf(state.fen));

/** Mate comes first: it wins even on the fiftieth move. */
function endingOf(board: Board, fen: string, positions: readonly string[]): Ending | null {
  if (!board.canMove()) return board.inCheck() ? 'checkmate' : 'stalemate';
  if (board.lacksMaterial()) return 'insufficient-material';
  if (positions.filter((position) => position === positions.at(-1)).length >= 3) return 'repetition';
  return halfmoveClockOf(fen) >= 100 ? 'fifty-moves' : null;
}

/** Makes a move, or gives null if it is illegal. It lists no other moves, so that replaying is quick. */
export function advance(state: State, uci: string): { state: State; made: MoveFacts } | null {
  const board = new Board(state.fen);
  const to = uci.charCodeAt(2) - 97 + 16 * (8 - Number(uci[3]));
  const rivals = board.pseudoLegalMoves().filter((move) => move.to === to && board.isLegal(move));
  const move = rivals.find((rival) => uciOf(rival) === uci);
  if (!move) return null;

  const made = factsOf(board, move, rivals);
  board.tryMove(move);
  const fen = board.fen();
  const positions = [...(halfmoveClockOf(fen) === 0 ? [] : state.positions), repetitionKey(fen)];
  const reason = endingOf(board, fen, positions);
  const result = reason && { winner: reason === 'checkmate' ? turnOf(state.fen) : null, reason };
  const moves = [...state.moves, made.san];
  return { made, state: { fen, moves, lastMove: uci, opening: state.opening, positions, result } };
}

/** The state after a move that has to be legal. */
export function stateAfter(state: State, uci: string): State {
  const next = advance(state, uci);
  if (!next) throw new RangeError(`${uci} is not legal in ${state.fen}.`);
  return next.state;
}
