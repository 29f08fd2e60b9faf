import type { Judge, Valuation } from '@parlor/game-kit';
import { careful } from './careful';
import type { Move } from './moves';
import type { Observation } from './observation';
import { planDay } from './plan';
import {
  awardFor,
  DAY_HEARTS,
  perfectHeartsOn,
  RANKED_DAYS,
  REQUEST_HEARTS,
  SHARING_HEARTS,
  sharingsLeft,
} from './scoring';
import { requestsLeft } from './state';

const KINDS = {
  'missed-sharing': 'gave up a sharing bonus',
  'left-requests': 'left requests unfulfilled',
  'banked-early': 'banked too early',
  'needless-step': 'took a needless step',
};

/** The most that the rest of the day can earn. */
function heartsLeft(seen: Observation): number {
  const requests = requestsLeft(seen.pets);
  return requests && requests * REQUEST_HEARTS + sharingsLeft(seen) * SHARING_HEARTS + DAY_HEARTS;
}

/** The days never run out, so every visit must stop somewhere. Banking costs only what the ranked days still hold. */
function costOfBanking(seen: Observation): number {
  let hearts = seen.day <= RANKED_DAYS ? heartsLeft(seen) : 0;
  for (let day = seen.day + 1; day <= RANKED_DAYS; day++) hearts += perfectHeartsOn(day);
  return hearts;
}

function mistakeOf(seen: Observation, move: Move): Valuation<Move> & { kind?: keyof typeof KINDS } {
  const costing = (loss: number, kind: keyof typeof KINDS): ReturnType<typeof mistakeOf> =>
    loss > 0 ? { loss, kind } : { loss: 0 };
  const stepTo = (changes: Partial<Observation>): ReturnType<typeof mistakeOf> =>
    planDay({ ...seen, ...changes }).actions < planDay(seen).actions
      ? { loss: 0 }
      : { loss: 0, kind: 'needless-step' };
  switch (move.type) {
    case 'care': {
      const pets = seen.pets.map((pet) =>
        pet.id === move.petId ? { ...pet, queue: pet.queue.slice(1) } : pet,
      );
      const kept =
        awardFor(seen, move.petId).hearts + heartsLeft({ ...seen, pets, lastScoredPetId: move.petId });
      return costing(heartsLeft(seen) - kept, 'missed-sharing');
    }
    case 'next-day':
      return costing(heartsLeft(seen), 'left-requests');
    case 'bank':
      return costing(costOfBanking(seen), 'banked-early');
    case 'select':
      return stepTo({ selectedPetId: move.petId });
    case 'scene':
      return stepTo({ scene: move.scene });
    case 'cuddle':
      return { loss: 0 };
  }
}

export const judge: Judge<Move, Observation> = {
  name: 'Parlor day planner',
  version: '1',
  depth: 'works out the rest of each day exactly',
  unit: 'hearts',
  serious: REQUEST_HEARTS,
  kinds: KINDS,
  phases: { 'day-1': 'day 1', 'day-2': 'day 2', 'day-3': 'day 3', later: 'later days' },
  value(decision, played) {
    const { day } = decision.observation;
    const valuation = {
      ...mistakeOf(decision.observation, played),
      phase: day <= RANKED_DAYS ? `day-${day}` : 'later',
    };
    return valuation.kind ? { ...valuation, better: careful.choose(decision) } : valuation;
  },
};
