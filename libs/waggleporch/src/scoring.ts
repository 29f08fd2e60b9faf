import { HOUSEHOLD, petsOn, type PetId } from './household';
import { requestsLeft } from './state';

export const REQUEST_HEARTS = 25;
export const SHARING_HEARTS = 5;
export const DAY_HEARTS = 50;

/** The days over which visits are compared: by the last of them the household is complete. */
export const RANKED_DAYS = 3;

export interface Award {
  readonly sharing: boolean;
  readonly completesDay: boolean;
  readonly hearts: number;
}

/** A state or an observation, so that rules and hints count alike. */
interface Queues {
  readonly lastScoredPetId: PetId | null;
  readonly pets: readonly { readonly id: PetId; readonly queue: readonly unknown[] }[];
}

/** What fulfilling this pet's current request would earn. */
export function awardFor({ lastScoredPetId, pets }: Queues, petId: PetId): Award {
  const sharing = lastScoredPetId !== null && lastScoredPetId !== petId;
  const completesDay = requestsLeft(pets) === 1;
  const hearts = REQUEST_HEARTS + (sharing ? SHARING_HEARTS : 0) + (completesDay ? DAY_HEARTS : 0);
  return { sharing, completesDay, hearts };
}

/** The most sharing bonuses that the rest of the day can still earn. */
export function sharingsLeft({ lastScoredPetId, pets }: Queues): number {
  // Counting the last request scored as part of its pet's queue leaves only the changes within one order.
  const lengths = pets.map(({ id, queue }) => queue.length + Number(id === lastScoredPetId));
  const total = lengths.reduce((sum, length) => sum + length, 0);
  const longest = Math.max(...lengths);
  // Each request outside the longest queue breaks that queue for two changes of pet, or for one if it is first.
  const otherIsFirst = pets.some(({ id }, index) => id === lastScoredPetId && lengths[index] !== longest);
  return Math.max(0, Math.min(total - 1, 2 * (total - longest) - Number(otherIsFirst)));
}

export function perfectHeartsOn(day: number): number {
  const pets = petsOn(day).map((id) => ({ id, queue: HOUSEHOLD[id].cares }));
  const sharings = sharingsLeft({ lastScoredPetId: null, pets });
  return requestsLeft(pets) * REQUEST_HEARTS + sharings * SHARING_HEARTS + DAY_HEARTS;
}

export const PERFECT_THREE_DAYS = perfectHeartsOn(1) + perfectHeartsOn(2) + perfectHeartsOn(3);
