import type { GameModule } from '@parlor/game-kit';
import { apply, legal } from './apply';
import { augmentations } from './augmentations';
import { careful } from './careful';
import { critique } from './critique';
import { deedMeanings, deeds, style } from './deeds';
import { draw } from './draw';
import { hint } from './hint';
import { judge } from './judge/judge';
import { keen } from './keen';
import { moveMeanings } from './meanings';
import { actionGrammar, type Move, parse } from './move';
import { moveName } from './move-name';
import { beforeDeal, type Observation, observe } from './observe';
import { options, start } from './openings';
import { pgn } from './pgn';
import { credit, rulesText } from './rules-text';
import { houseScale } from './scale';
import { search } from './search';
import { type State, toMove } from './state';

export const chess: GameModule<State, Move, Observation> = {
  facts: {
    slug: 'chess',
    rules: 'parlor-1',
    name: 'Chess',
    seats: 2,
    options,
    duelOptions: { opening: true },
    genre: 'board game',
    description: 'The classic test of planning, with nothing hidden and nothing left to chance.',
    goal: "Checkmate your opponent's king.",
    scoring:
      'Checkmate wins. Stalemate, too little material, the third repetition and fifty moves without a ' +
      'capture or a pawn move draw at once.',
    credit,
    rulesText,
    actionGrammar,
    revealingHints: true,
    deeds: deedMeanings,
    style,
    augmentations,
  },
  start,
  toMove,
  legal,
  parse,
  apply,
  result: (state) => state.result,
  observe,
  hint,
  moveName,
  moveMeanings,
  bots: [careful, search, keen],
  houseScale,
  beforeDeal,
  draw,
  notation: pgn,
  critique,
  deeds,
  judge,
};
