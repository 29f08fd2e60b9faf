// The site imports this file, so it imports only types.
import type { Care, PetId } from './household';
import type { Move } from './moves';

/** Each request in plain words. */
export const CARE_NAMES: Readonly<Record<Care, string>> = {
  feed: 'food',
  pet: 'petting',
  'indoor-play': 'playtime',
  litter: 'clean litter',
  walk: 'a walk',
  'dog-mess': 'mess cleared',
  fetch: 'fetch',
  pool: 'pool cleared',
  shower: 'a shower',
};

const nameOf = (id: PetId): string => id.charAt(0).toUpperCase() + id.slice(1);

export function moveName(move: Move): string {
  switch (move.type) {
    case 'select':
      return `Select ${nameOf(move.petId)}`;
    case 'scene':
      return move.scene === 'home' ? 'Go home' : `Go to the ${move.scene}`;
    case 'care':
      return `Care for ${nameOf(move.petId)}: ${CARE_NAMES[move.care]}`;
    case 'cuddle':
      return `Cuddle ${nameOf(move.petId)}`;
    case 'next-day':
      return 'Start the next day';
    case 'bank':
      return 'Bank the hearts';
  }
}
