// What each game's scale is measured on: its rungs, the weakest first, and how many deals each two neighbours play.
// Rates are shared between games where they can be, since all the rungs that have seats must fit in one league.
const slipping = (bot, ...rates) => rates.map((rate) => `${bot}~${rate}`);
const upTo = (bot, ...rates) => [...slipping(bot, ...rates), bot];

/** A slow rung has its own number of deals, against the one below it. */
export const LADDERS = {
  decoherence: {
    rungs: ['random', ...upTo('careful', 60, 40, 15), ...upTo('search', 10, 5)],
    deals: { usual: 300, 'search~10': 24, 'search~5': 24, search: 24 },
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
    deals: { usual: 150 },
  },
  chess: {
    rungs: [
      'random',
      ...upTo('careful', 90, 80, 70, 60, 50, 40, 30, 22, 15, 9, 4),
      ...upTo('keen', 9, 4),
      ...upTo('search', 10, 3),
    ],
    deals: { usual: 30, 'search~10': 16, 'search~3': 16, search: 16 },
  },
  holdem: {
    options: { hands: 10 },
    rungs: ['random', ...upTo('careful', 40, 15), ...upTo('bold', 7)],
    deals: { usual: 600 },
  },
  // Two players swap seats in two matches at a table of six, where the usual seven would take seven.
  werewolf: { seats: 6, rungs: ['random', ...upTo('careful', 50)], deals: { usual: 1000 } },
};
