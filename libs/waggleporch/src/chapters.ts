import { type Chapters, plural } from '@parlor/game-kit';
import type { Observation } from './observation';
import { requestsLeft } from './state';

export const chapters: Chapters<Observation> = {
  title: ({ day }) => `Day ${day}`,
  line(first, last) {
    const met = `${last.careActions - first.careActions} of ${plural(requestsLeft(first.pets), 'request')}`;
    return `Met ${met} in ${plural(last.turn - first.turn, 'action')}, for ${last.score - first.score} hearts.`;
  },
};
