import type { GameEvent, GameModule } from '@parlor/game-kit';
import { apply, forfeit } from './apply';
import { augmentations } from './augmentations';
import { careful } from './careful';
import { chapters } from './chapters';
import { critique } from './critique';
import { deedMeanings, deeds, style } from './deeds';
import { hint } from './hint';
import { legal } from './legal';
import { moveMeanings, openFields } from './meanings';
import { actionGrammar, type Move, parse } from './move';
import { beforeDeal, type Observation, observe } from './observe';
import { redeal } from './redeal';
import { result } from './result';
import { deal, setupFacts } from './roles';
import { credit, rulesText } from './rules-text';
import { houseScale } from './scale';
import { movers, start, type State } from './state';

export const werewolf: GameModule<State, Move, Observation, GameEvent> = {
  facts: {
    slug: 'werewolf',
    rules: 'parlor-1',
    name: 'Werewolf',
    ...setupFacts,
    openMoves: true,
    payoffs: { unit: 'wins' },
    genre: 'social deduction',
    description:
      'Hidden werewolves kill by night. By day the whole table talks, in its own words, and votes to exile someone.',
    goal: 'For the village, exile every werewolf. As a werewolf, live until you are as many as the rest.',
    scoring:
      'Each seat of the winning team, living or dead, has payoff 1. The others, and any that forfeits, have 0.',
    credit,
    rulesText,
    actionGrammar,
    deeds: deedMeanings,
    style,
    augmentations,
  },
  start,
  toMove: (state) => movers(state)[0] ?? null,
  movers,
  legal,
  parse,
  apply,
  forfeit,
  result,
  observe,
  hint,
  chapters,
  moveMeanings,
  openFields,
  bots: [careful],
  houseScale,
  beforeDeal,
  deal,
  redeal,
  critique,
  deeds,
};
