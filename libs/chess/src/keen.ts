import type { Bot } from '@parlor/game-kit';
import { uciOf } from './board';
import { positional } from './evaluate';
import { Lookahead } from './lookahead';
import { type Move, uciMove } from './move';
import type { Observation } from './observe';

/** Looks at its move and the captures that follow, and values where the pieces stand. */
export const keen: Bot<Move, Observation> = {
  name: 'keen',
  version: 1,
  costly: true,
  choose({ observation, random }) {
    const lookahead = new Lookahead(observation, positional, true);
    return uciMove(uciOf(lookahead.best(random.shuffle(lookahead.board.legalMoves()), 1).move));
  },
};
