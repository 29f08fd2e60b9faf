// An exact search of the rest of the day, for hearts by the move. Changing pet for the sharing bonus never pays for
// its move, so a pet is always served for as long as its requests stay in one scene.
import type { Bot } from '@parlor/game-kit';
import { moveToServe } from './careful';
import type { Scene } from './household';
import type { Move } from './moves';
import type { Observation } from './observation';
import { DAY_HEARTS, REQUEST_HEARTS, SHARING_HEARTS } from './scoring';
import { requestsLeft } from './state';

/** As many as a league scores. */
const MOVES = 60;
/** What a move of a later day is taken to earn, once the first has been spent on getting there. */
const LATER_HEARTS = 20;

const later = (moves: number): number => LATER_HEARTS * Math.max(0, moves - 1);

/** The place of the pet to serve next, or -1 if a new day is worth more. */
function bestPet({ pets, scene, selectedPetId, lastScoredPetId, turn }: Observation): number {
  const served = pets.map(() => 0);
  const known = new Map<number, number>();
  let open = requestsLeft(pets);

  function worthVia(index: number, from: Scene, selected: number, scored: number, moves: number): number {
    const [queue, place] = [pets[index]?.queue ?? [], served[index] ?? 0];
    const request = queue[place];
    const left = moves - Number(index !== selected) - Number(request?.scene !== from);
    if (!request || left <= 0) return -1;
    let run = 1;
    while (run < left && queue[place + run]?.scene === request.scene) run++;
    [served[index], open] = [place + run, open - run];
    const rest = (open === 0 ? DAY_HEARTS : 0) + worthAfter(index, request.scene, left - run);
    [served[index], open] = [place, open + run];
    return run * REQUEST_HEARTS + (scored >= 0 && scored !== index ? SHARING_HEARTS : 0) + rest;
  }

  function worthAfter(last: number, from: Scene, moves: number): number {
    const key = served.reduce((digits, count) => digits * 8 + count, moves * 4 + last);
    let worth = known.get(key);
    if (worth === undefined) {
      worth = Math.max(later(moves), ...pets.map((_, index) => worthVia(index, from, last, last, moves)));
      known.set(key, worth);
    }
    return worth;
  }

  const placeOf = (wanted: string | null): number => pets.findIndex(({ id }) => id === wanted);
  const [selected, scored, moves] = [placeOf(selectedPetId), placeOf(lastScoredPetId), MOVES - turn];
  const worths = pets.map((_, index) => worthVia(index, scene, selected, scored, moves));
  const best = Math.max(...worths);
  return best >= later(moves) ? worths.indexOf(best) : -1;
}

/** Earns as many hearts as it can in sixty moves, leaving a day when the rest of it is too slow, then banks. */
export const brisk: Bot<Move, Observation> = {
  name: 'brisk',
  version: 1,
  costly: true,
  choose({ observation }) {
    if (observation.turn >= MOVES) return { type: 'bank' };
    return moveToServe(observation, observation.pets[bestPet(observation)]) ?? { type: 'next-day' };
  },
};
