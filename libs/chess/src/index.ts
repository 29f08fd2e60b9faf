export { chess } from './game';
export { endOf } from './judge/judge';
export { chanceOf, type Line, lineAfter, mateIn } from './judge/line';
export { JUDGING, valuationOf } from './judge/mistakes';
export type { Move, UciMove } from './move';
export type { Observation } from './observe';
export { statesAlong } from './openings';
export { INITIAL, type State, stateAfter } from './state';
