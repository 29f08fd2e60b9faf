import type { Bot } from '@parlor/game-kit';
import type { Move } from './moves';
import type { Observation, PetObservation } from './observation';
import { planDay } from './plan';
import { RANKED_DAYS } from './scoring';

/** The next step towards this pet's current request, if it has one. */
export function moveToServe(seen: Observation, pet: PetObservation | undefined): Move | undefined {
  const request = pet?.queue[0];
  if (!pet || !request) return undefined;
  if (pet.id !== seen.selectedPetId) return { type: 'select', petId: pet.id };
  if (request.scene !== seen.scene) return { type: 'scene', scene: request.scene };
  return { type: 'care', petId: pet.id, requestId: request.requestId, care: request.care };
}

/** Earns every heart of the first three days in the fewest actions, then banks. */
export const careful: Bot<Move, Observation> = {
  name: 'careful',
  version: 1,
  costly: true,
  choose({ observation }) {
    const move = moveToServe(observation, planDay(observation).pet);
    return move ?? { type: observation.day < RANKED_DAYS ? 'next-day' : 'bank' };
  },
};
