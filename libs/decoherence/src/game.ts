import type { GameModule } from '@parlor/game-kit';
import { apply } from './apply';
import { augmentations } from './augmentations';
import { careful } from './careful';
import { chapters } from './chapters';
import { critique } from './critique';
import { deal, startFrom } from './deal';
import { deedMeanings, deeds, style } from './deeds';
import { redeal } from './guess';
import { hint } from './hint';
import { judge } from './judge';
import { legal } from './legal';
import { luck } from './luck';
import { moveMeanings } from './meanings';
import { actionGrammar, type Move, parse } from './move';
import { moveName } from './move-name';
import { beforeDeal, type Observation, observe } from './observe';
import { credit, rulesText } from './rules-text';
import { houseScale } from './scale';
import { search } from './search';
import { type State, toMove } from './state';
import { asOwner } from './table';

export const decoherence: GameModule<State, Move, Observation> = {
  facts: {
    slug: 'decoherence',
    rules: 'parlor-1',
    name: 'Decoherence',
    seats: 2,
    genre: 'card game',
    description:
      'A duel of three-word sentences. Nouns lie face down as particles, verbs see, link and measure them, ' +
      'and an unfinished sentence leaks verve every turn.',
    goal: 'Make your opponent run out of verve, run out of cards, or end a turn with nothing left uncertain.',
    scoring: 'One seat wins and there are no draws. The running score is your verve, which starts at 10.',
    credit,
    rulesText,
    actionGrammar,
    deeds: deedMeanings,
    style,
    augmentations,
  },
  start: (seed) => startFrom(deal(seed)),
  toMove,
  legal,
  parse,
  apply,
  result: (state) => state.result,
  observe,
  hint,
  moveName: (_observation, move) => moveName(move),
  chapters,
  moveMeanings,
  bots: [careful, search],
  houseScale,
  beforeDeal,
  score: (state, seat) => state.sides[asOwner(seat)].verve,
  deal,
  redeal,
  critique,
  deeds,
  judge,
  luck,
};
