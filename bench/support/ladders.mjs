// What each game's scale is measured on: its rungs, the weakest first, and how many deals each two neighbours play.
// Rates are shared between games where they can be, since all the rungs that have seats must fit in one league.
const slipping = (bot, ...rates) => rates.map((rate) => `${bot}~${rate}`);
const upTo = (bot, ...rates) => [...slipping(bot, ...rates), bot];

/** `slow` is for a pair with `search` in it. */
export const LADDERS = {
  decoherence: {
    rungs: ['random', ...upTo('careful', 60, 40, 15), ...upTo('search', 10, 5)],
    deals: { quick: 300, slow: 24 },
  },
  waggleporch: {
    moves: 60,
    rungs: [
      'random',
      ...slipping('random', 60, 85),
      ...slipping('brisk', 100, 96, 92, 83, 74, 66, 58, 51, 44, 37),
      'careful',
      ...upTo('brisk', 27, 22, 17, 13, 9, 6, 3, 1),
    ],
    deals: { quick: 150 },
  },
  chess: {
    rungs: [
      'random',
      ...upTo('careful', 90, 80, 70, 60, 50, 40, 30, 22, 15, 9, 4),
      ...upTo('keen', 9, 4),
      ...upTo('search', 3),
    ],
    deals: { quick: 30, slow: 8 },
  },
  holdem: {
    options: { hands: 10 },
    rungs: ['random', ...upTo('careful', 40, 15), ...upTo('bold', 7)],
    deals: { quick: 600 },
  },
  // Two players swap seats in two matches at a table of six, where the usual seven would take seven.
  werewolf: { seats: 6, rungs: ['random', ...upTo('careful', 50)], deals: { quick: 1000 } },
};
