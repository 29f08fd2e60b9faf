import { type Cite, type Playthrough, plural, type Seat, unlinked } from '@parlor/game-kit';
import { morningOf } from './day';
import type { PetId } from './household';
import type { Move } from './moves';
import { observe } from './observation';
import { planDay } from './plan';
import { awardFor, PERFECT_THREE_DAYS, RANKED_DAYS, sharingsLeft } from './scoring';
import { dayOf, requestsLeft, type State } from './state';
import { countVisit, isPerfect } from './visit-counts';
import { nameOf } from './words';

type Visit = Playthrough<State, Move>;

/** A fixed handful of sentences: each kind of slip is counted, and only its first turn is named. */
export function critique(visit: Visit, _seat: Seat, cite: Cite<State> = unlinked): string {
  const { end, start } = visit;
  const counts = countVisit(visit);
  const threeDays = isPerfect(counts)
    ? `The first three days were perfect, in ${counts.threeDayActions} actions; the fewest possible was ${fewestActions(start)}.`
    : `The first three days earned ${counts.threeDayHearts} of ${PERFECT_THREE_DAYS} hearts.`;
  return [
    `Earned ${end.score} hearts in ${plural(end.turn, 'action')}, completing ${counts.daysCompleted} of ${plural(dayOf(end), 'day')}.`,
    threeDays,
    ...slips(visit, cite),
    ...(counts.wistfulMoments > 0
      ? [`A pet turned wistful ${plural(counts.wistfulMoments, 'time')}, at no cost.`]
      : []),
    ...(counts.cuddles > 0
      ? [`Gave ${plural(counts.cuddles, 'cuddle')}: no hearts, and an action each.`]
      : []),
  ].join(' ');
}

function fewestActions(start: State): number {
  let actions = RANKED_DAYS - 1;
  for (let day = 1; day <= RANKED_DAYS; day++) {
    actions += planDay(observe({ ...start, ...morningOf(start.seed, String(day)) })).actions;
  }
  return actions;
}

function slips({ steps }: Visit, cite: Cite<State>): readonly string[] {
  const found: { sharing?: string; rested?: string; banked?: string } = {};
  for (const { move, before, after } of steps) {
    const turn = (): string => cite(`turn ${after.turn}`, (step) => step.after.turn === after.turn);
    const left = requestsLeft(before.pets);
    if (move.type === 'care' && costsSharing(before, after, move.petId)) {
      found.sharing ??= `The first sharing bonus was lost on ${turn()}, by caring for ${nameOf(move.petId)} when another pet should have come first.`;
    }
    if (move.type === 'next-day' && left > 0) {
      found.rested ??= `Day ${before.dayId} was the first left unfinished, on ${turn()}, with ${plural(left, 'request')} open.`;
    }
    if (move.type === 'bank' && left > 0)
      found.banked = `Banked on ${turn()} with ${plural(left, 'request')} open.`;
  }
  return Object.values(found);
}

/** Serving a pet twice running is no slip when it is forced, and the real slip may come earlier. */
function costsSharing(before: State, after: State, petId: PetId): boolean {
  return Number(awardFor(before, petId).sharing) + sharingsLeft(after) < sharingsLeft(before);
}
