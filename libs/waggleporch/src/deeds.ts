import type { Deed, Playthrough, Trait } from '@parlor/game-kit';
import type { Move } from './moves';
import { dayOf, type State } from './state';
import { countVisit, isPerfect, type VisitCounts } from './visit-counts';

interface DeedRule {
  readonly meaning: string;
  readonly value: (counts: VisitCounts, end: State) => Deed['value'];
}

const DEEDS: Readonly<Record<string, DeedRule>> = {
  points: { meaning: 'Hearts over the whole visit.', value: (_, end) => end.score },
  'three-day-hearts': {
    meaning: 'Hearts earned on days 1 to 3. The most is 1,535.',
    value: (counts) => counts.threeDayHearts,
  },
  'three-day-actions': {
    meaning: 'Actions up to and including the last request fulfilled on days 1 to 3.',
    value: (counts) => counts.threeDayActions,
  },
  'perfect-three-days': { meaning: 'True if days 1 to 3 earned all 1,535 hearts.', value: isPerfect },
  'actions-to-perfect': {
    meaning:
      'Actions up to and including the one that completed a perfect three days. Absent if they were not perfect.',
    value: (counts) => (isPerfect(counts) ? counts.threeDayActions : null),
  },
  actions: {
    meaning: 'Accepted actions of every kind, the final bank included.',
    value: (_, end) => end.turn,
  },
  'last-day': { meaning: 'The day on which the visit ended.', value: (_, end) => dayOf(end) },
  'days-completed': {
    meaning: 'Days on which every request was fulfilled.',
    value: (counts) => counts.daysCompleted,
  },
  'perfect-days': {
    meaning: 'Days that earned their most: 365, 495, then 675 hearts.',
    value: (counts) => counts.perfectDays,
  },
  requests: { meaning: 'Requests fulfilled.', value: (_, end) => end.careActions },
  'requests-rested': {
    meaning: 'Requests left unfulfilled by going on to the next day.',
    value: (counts) => counts.requestsRested,
  },
  'sharing-bonuses': {
    meaning: 'Requests that earned the 5 hearts for a change of pet.',
    value: (counts) => counts.sharingBonuses,
  },
  cuddles: { meaning: 'Cuddles given.', value: (counts) => counts.cuddles },
  'wistful-moments': {
    meaning: 'Times that a pet turned wistful.',
    value: (counts) => counts.wistfulMoments,
  },
};

export const style: Readonly<Record<string, Trait>> = {
  sharing: { label: 'requests that earned the sharing bonus', deed: 'sharing-bonuses', of: 'requests' },
  caring: { label: 'actions that fulfilled a request', deed: 'requests', of: 'actions' },
  cuddles: { label: 'cuddles given', deed: 'cuddles' },
};

export const deedMeanings = Object.fromEntries(
  Object.entries(DEEDS).map(([id, { meaning }]) => [id, meaning]),
);

export function deeds(playthrough: Playthrough<State, Move>): readonly Deed[] {
  const counts = countVisit(playthrough);
  return Object.entries(DEEDS).map(([id, rule]) => {
    const value = rule.value(counts, playthrough.end);
    return { id, value, persist: typeof value === 'number' };
  });
}
