import { type Applied, type Refusal, refuse, type Seat } from '@parlor/game-kit';
import { Board, uciOf } from './board';
import { numbered, turnOf } from './fen';
import { describe } from './hint';
import { type Move, uciMove, type UciMove } from './move';
import { PIECE_NAMES, sideName } from './pieces';
import { type MoveFacts, movesAt } from './position';
import { meaningsOf } from './san';
import { advance, ENDINGS, type State, toMove } from './state';

export function legal(state: State, seat: Seat): UciMove[] {
  return toMove(state) === seat ? [...movesAt(state.fen).keys()].map(uciMove) : [];
}

export function apply(state: State, seat: Seat, move: Move): Applied<State> | Refusal {
  const mover = toMove(state);
  if (mover === null) return refuse('The game is over.');
  if (mover !== seat) return refuse(`It is ${sideName(mover)}'s move.`);

  const uci = 'uci' in move ? move.uci : resolve(state.fen, move.san);
  if (typeof uci !== 'string') return uci;
  const next = advance(state, uci);
  if (!next) return refuse(whyIllegal(state.fen, uci));

  const { result } = next.state;
  const events = [`${numbered(state.fen, next.made.san)}: ${sideName(seat)} ${describe(next.made)}.`];
  if (result) {
    const verdict = result.winner === null ? 'Drawn' : `${sideName(result.winner)} wins`;
    events.push(`${verdict} by ${ENDINGS[result.reason]}.`);
  }
  return { ok: true, state: next.state, events, move: uciMove(uci) };
}

const list = (moves: Iterable<MoveFacts>): string =>
  [...moves].map(({ san, uci }) => `${san} (${uci})`).join(', ');

function choices(fen: string): string {
  const check = new Board(fen).inCheck() ? 'You are in check. ' : '';
  return `${check}${sideName(turnOf(fen))} can play ${list(movesAt(fen).values())}.`;
}

function resolve(fen: string, san: string): string | Refusal {
  const meanings = meaningsOf(fen, san);
  if (meanings.length > 1) return refuse(`${san} could mean several moves. Send one of ${list(meanings)}.`);
  return meanings[0]?.uci ?? refuse(`${san} is not legal here. ${choices(fen)}`);
}

function whyIllegal(fen: string, uci: string): string {
  const from = uci.slice(0, 2);
  const own = [...movesAt(fen).values()].filter((move) => move.uci.startsWith(from));
  const promotions = own.filter((move) => move.uci.startsWith(uci));
  if (promotions.length > 0) return `${uci} must name the new piece. Send one of ${list(promotions)}.`;

  const exposesKing = new Board(fen).pseudoLegalMoves().some((move) => uciOf(move) === uci);
  const fault = exposesKing ? `${uci} would leave your king in check.` : `${uci} is not legal here.`;
  return own[0]
    ? `${fault} Your ${PIECE_NAMES[own[0].piece]} on ${from} can play ${list(own)}.`
    : `${fault} You have no piece on ${from} that can move. ${choices(fen)}`;
}
