// The site imports this file, so it imports only types.
import type { Move } from './move';
import type { Observation } from './observe';

export const chipsText = (chips: number): string => chips.toLocaleString('en');

/** The first chips of a street are a bet, though the move is a `raise`. */
export const opensBetting = ({ table }: Observation): boolean => table.every(({ bet }) => bet === 0);

export function moveName(observation: Observation, move: Move): string {
  switch (move.type) {
    case 'fold':
      return 'Fold';
    case 'check':
      return 'Check';
    case 'call':
      return `Call ${chipsText(observation.toCall)}`;
    case 'raise':
      return `${opensBetting(observation) ? 'Bet' : 'Raise to'} ${chipsText(move.to)}`;
  }
}
