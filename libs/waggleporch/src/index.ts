import type { GameModule } from '@parlor/game-kit';
import { brisk } from './brisk';
import { careful } from './careful';
import { chapters } from './chapters';
import { critique } from './critique';
import { deeds } from './deeds';
import { facts } from './facts';
import { hint } from './hints';
import { judge } from './judge';
import { legal } from './legal';
import { moveMeanings } from './meanings';
import { moveName } from './move-name';
import { parse, type Move } from './moves';
import { observe, type Observation } from './observation';
import { apply, start } from './rules';
import { houseScale } from './scale';
import type { State } from './state';

export type { Move, Observation, State };

export const waggleporch: GameModule<State, Move, Observation> = {
  facts,
  start,
  toMove: ({ ended }) => (ended ? null : 0),
  legal,
  parse,
  apply,
  result: ({ ended, score }) => (ended ? { winner: null, reason: 'banked', scores: [score] } : null),
  observe,
  hint,
  moveName: (_observation, move) => moveName(move),
  chapters,
  moveMeanings,
  bots: [careful, brisk],
  houseScale,
  resignation: { type: 'bank' },
  score: ({ score }) => score,
  // Today's queues are already in the state, so a new seed changes only the days to come.
  redeal: (state, _viewer, random) => ({ ...state, seed: `redealt-${random.below(2 ** 32)}` }),
  critique,
  deeds,
  judge,
};
