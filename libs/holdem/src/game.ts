import type { GameModule } from '@parlor/game-kit';
import { apply, forfeit } from './apply';
import { augmentations } from './augmentations';
import { bold } from './bold';
import { careful } from './careful';
import { chapters } from './chapters';
import { critique } from './critique';
import { deal } from './deal';
import { deedMeanings, deeds, style } from './deeds';
import { hint } from './hint';
import { judge } from './judge';
import { legal } from './legal';
import { luck } from './luck';
import { moveMeanings, openFields } from './meanings';
import { actionGrammar, type Move, parse } from './move';
import { moveName } from './move-name';
import { beforeDeal, type Observation, observe } from './observe';
import { redeal } from './redeal';
import { credit, rulesText } from './rules-text';
import { houseScale } from './scale';
import { setupFacts } from './setup';
import { BIG_BLIND } from './stakes';
import { result, start, type State, toMove } from './state';

export const holdem: GameModule<State, Move, Observation> = {
  facts: {
    slug: 'holdem',
    rules: 'parlor-1',
    name: "No-limit hold'em",
    ...setupFacts,
    openMoves: true,
    payoffs: {
      unit: 'chips',
      sizeMatters: true,
      rate: { unit: 'big blinds per 100 hands', factor: 100 / BIG_BLIND, per: 'hands' },
    },
    genre: 'card game',
    description: "Texas hold'em poker for two to six, with bets of any size and a fresh stack in every hand.",
    goal: 'Win as many chips as you can, by showing the best hand or by making the others fold.',
    scoring: 'Your payoff and running score are the chips that you have won, less those that you have lost.',
    credit,
    rulesText,
    actionGrammar,
    deeds: deedMeanings,
    style,
    augmentations,
  },
  start,
  toMove,
  legal,
  parse,
  apply,
  forfeit,
  result,
  observe,
  hint,
  moveName,
  chapters,
  moveMeanings,
  openFields,
  bots: [careful, bold],
  houseScale,
  beforeDeal,
  score: (state, seat) => state.won[seat] ?? 0,
  deal,
  redeal,
  critique,
  deeds,
  judge,
  luck,
};
