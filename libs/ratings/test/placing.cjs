// Made-up players that are placed on a ladder, for the tests and for bench/rate.mjs. The first runs the source and
// the second the build, so each passes in its own @parlor/ratings.
const { normal, times } = require('./leagues.cjs');

const KINDS = ['points', 'points', 'payoffs', 'payoffs', 'solo'];
const [STEP, STEP_ERROR, RUNGS_EACH_WAY] = [170, 35, 5];
const chanceOf = (lead) => 1 / (1 + 10 ** (-lead / 400));

/** Each step is measured with an error, which the rungs beyond it inherit. `truth` is what they really are. */
function rungsOf(kind, uniform) {
  const from = (sign) => {
    let truth = 1000;
    return times(RUNGS_EACH_WAY, (place) => {
      truth += sign * STEP + STEP_ERROR * normal(uniform);
      return { rating: 1000 + sign * STEP * (place + 1), truth, error: STEP_ERROR * Math.sqrt(place + 1) };
    });
  };
  return [...from(-1).reverse(), { rating: 1000, truth: 1000, error: 0 }, ...from(1)].map((rung) => ({
    ...rung,
    name: `rung ${rung.rating}`,
    ...(kind === 'solo' && { score: rung.truth / 2 }),
  }));
}

/** Pots and solo scores are skewed, as real ones are. */
function matchesOf(kind, rating, rung, uniform) {
  const skewed = () => -Math.log(1 - uniform());
  if (kind === 'solo')
    return [{ players: ['me'], result: { winner: null, scores: [rating / 2 + 85 * (1 - skewed())] } }];
  const wins = () => uniform() < chanceOf(rating - rung.truth);
  const pot = (wins() ? 1 : -1) * skewed();
  return [1, -1].map((sign) => ({
    players: sign > 0 ? ['me', rung.name] : [rung.name, 'me'],
    result:
      kind === 'points'
        ? { winner: +(wins() !== sign > 0) }
        : { winner: null, payoffs: [sign * pot, -sign * pot] },
  }));
}

const ladderGames = (uniform, kinds = KINDS) =>
  kinds.map((kind, place) => ({ slug: `game ${place}`, kind, unit: 'chips', rungs: rungsOf(kind, uniform) }));

/** Plays a player with these true ratings, by game, until the ladder has no more for it. */
function placed({ placedOn, nextRungs }, games, ratings, uniform, { margin = 100, gate, cap = 200 } = {}) {
  const blocks = [];
  for (;;) {
    const found = placedOn({ name: 'me', games, gate }, { games, blocks }, margin);
    const round = nextRungs(
      found,
      found.games.map((game) => ({ room: cap - game.blocks.length, cost: 1 })),
    );
    if (round.length === 0) return { ...found, matches: blocks.flatMap(({ matches }) => matches).length };
    for (const { event, rung, deals } of round) {
      const { slug, kind } = games[event];
      times(deals, () =>
        blocks.push({ slug, deal: blocks.length, matches: matchesOf(kind, ratings[event], rung, uniform) }),
      );
    }
  }
}

module.exports = { ladderGames, placed };
