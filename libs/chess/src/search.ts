import type { Bot } from '@parlor/game-kit';
import { type BoardMove, uciOf } from './board';
import { positional } from './evaluate';
import { Lookahead, MATE } from './lookahead';
import { type Move, uciMove } from './move';
import type { Observation } from './observe';

/** After this many positions it starts on no further move. */
const NODES = 8000;
const MAX_DEPTH = 8;

/** Deepens a ply at a time. The best move so far goes first, so a round that is cut short still counts. */
export const search: Bot<Move, Observation> = {
  name: 'search',
  version: 1,
  costly: true,
  choose({ observation, random }) {
    const lookahead = new Lookahead(observation, positional, true);
    let moves = random.shuffle(lookahead.board.legalMoves());
    for (let depth = 1; moves.length > 1 && depth <= MAX_DEPTH && lookahead.nodes <= NODES; depth++) {
      const { move, score } = lookahead.best(moves, depth, depth > 1 ? NODES : Infinity);
      moves = [move, ...moves.filter((other) => other !== move)];
      if (score > MATE / 2) break;
    }
    return uciMove(uciOf(moves[0] as BoardMove));
  },
};
