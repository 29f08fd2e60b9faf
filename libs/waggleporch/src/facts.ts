import type { Facts } from '@parlor/game-kit';
import { augmentations } from './augmentations';
import { deedMeanings, style } from './deeds';
import { actionGrammar } from './moves';
import { rulesText } from './rules-text';

export const facts: Facts = {
  slug: 'waggleporch',
  rules: 'parlor-1',
  name: 'Waggleporch',
  seats: 1,
  genre: 'Pet care',
  description: 'Look after two dogs and two cats, day after day, and share your attention among them.',
  goal: "Earn hearts by fulfilling each pet's requests in the right scene, and bank when you wish to stop. You cannot lose, and the days never run out.",
  scoring:
    'A request earns 25 hearts, 5 more if another pet scored last that day, and 50 more if it is the last one open that day. Nothing else scores. Perfect play earns 365 on day 1, 495 on day 2 and 675 on each later day.',
  credit:
    "Waggleporch is Gameboard.gg's design. The code, this wording of the rules, the shuffle, the hints and the bots are Parlor's own.",
  rulesText,
  actionGrammar,
  revealingHints: true,
  maxScore: 1_000_000_000,
  deeds: deedMeanings,
  style,
  augmentations,
};
