import { Random } from '@parlor/game-kit';
import { fitRatings } from '../src';

const uniform = (random) => random.below(2 ** 32) / 2 ** 32;
export const expectedScore = (elo) => 1 / (1 + 10 ** (-elo / 400));

/** Games between players of known ratings, where player 0 is the anchor and a set share of games is against it. */
export function arena(random, { players, games, spread = 300, edge = 30, againstAnchor = 0, draws = 0 }) {
  const truth = Array.from({ length: players }, (_, id) => 1000 + (id && (2 * uniform(random) - 1) * spread));
  const pairings = Array.from({ length: games }, () => {
    const one = uniform(random) < againstAnchor ? 0 : random.below(players);
    const [first, second] = random.shuffle([one, (one + 1 + random.below(players - 1)) % players]);
    const score = expectedScore(truth[first] - truth[second] + edge);
    // Draws take as much from wins as from losses, so the expected score stays as it is.
    const halfDrawn = draws * Math.min(score, 1 - score);
    const roll = uniform(random);
    const [firstWins, secondWins] = [+(roll < score - halfDrawn), +(roll >= score + halfDrawn)];
    return {
      first: `${first}`,
      second: `${second}`,
      firstWins,
      secondWins,
      draws: 1 - firstWins - secondWins,
    };
  });
  return { truth, pairings, edge };
}

/** The share of intervals that hold the truth: the ratings', the anchor's aside, and the first seat's. */
export function ratingCoverage(setting, runs) {
  const random = new Random('coverage', JSON.stringify(setting));
  let [held, intervals, seatHeld] = [0, 0, 0];
  for (let run = 0; run < runs; run++) {
    const { truth, pairings, edge } = arena(random, setting);
    const { ratings, firstSeat } = fitRatings(pairings, { anchor: '0' });
    const rated = ratings.filter(({ id, anchored }) => anchored && id !== '0');
    intervals += rated.length;
    held += rated.filter(({ id, low, high }) => low <= truth[id] && truth[id] <= high).length;
    seatHeld += +(firstSeat.low <= edge && edge <= firstSeat.high);
  }
  return { ratings: held / intervals, firstSeat: seatHeld / runs };
}

/** How seats of known ratings fare against each other. In each, a pair follows the Elo curve or close to it. */
export const TABLES = {
  // Gumbel noise on each seat gives exactly that curve.
  ranked(random, ratings) {
    const form = ratings.map((elo) => (elo * Math.LN10) / 400 - Math.log(-Math.log(uniform(random))));
    return (seat, other) => +(form[seat] > form[other]);
  },
  // Two seats against the rest, which start 100 Elo behind. A side is as strong as its mean.
  teams(random, ratings) {
    const mean = (some) => some.reduce((total, elo) => total + elo, 0) / some.length;
    const won = +(uniform(random) < expectedScore(mean(ratings.slice(0, 2)) - mean(ratings.slice(2)) + 100));
    return (seat, other) => (seat < 2 === other < 2 ? null : seat < 2 ? won : 1 - won);
  },
};

/** The same for tables. With `filled`, one player sits among copies of the anchor. */
export function tableCoverage(setting, runs) {
  const { kind, seats, players, games, spread = 300, filled = false } = setting;
  const random = new Random('tables', JSON.stringify(setting));
  let [held, intervals] = [0, 0];
  for (let run = 0; run < runs; run++) {
    const truth = Array.from(
      { length: players },
      (_, id) => 1000 + (id && (2 * uniform(random) - 1) * spread),
    );
    const tables = Array.from({ length: games }, () => {
      const ids = filled ? [1 + random.below(players - 1), ...Array(seats - 1).fill(0)] : [...truth.keys()];
      const seated = random.shuffle(ids).slice(0, seats);
      const score = TABLES[kind](
        random,
        seated.map((id) => truth[id]),
      );
      const teams = kind === 'teams' ? seated.map((_, seat) => (seat < 2 ? 'pack' : 'village')) : undefined;
      return { players: seated.map(String), score, teams, games: 1 };
    });
    const rated = fitRatings(tables, { anchor: '0' }).ratings.filter(
      ({ id, anchored }) => anchored && id !== '0',
    );
    intervals += rated.length;
    held += rated.filter(({ id, low, high }) => low <= truth[id] && truth[id] <= high).length;
  }
  return held / intervals;
}
