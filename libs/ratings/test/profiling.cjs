// Made-up reviews, with the long tails and the good and bad days of real ones. The tests and a benchmark share this.
const KINDS = { common: 'made a common slip', rare: 'made a rare slip', rarest: 'made the rarest slip' };
const PHASES = { early: 'the opening', middle: 'the middle', late: 'the ending' };
const JUDGE = {
  name: 'j',
  version: '1',
  depth: 'guesses',
  unit: 'points',
  serious: 10,
  kinds: KINDS,
  phases: PHASES,
};
const STYLE = {
  bold: { label: 'bold moves', deed: 'bold', of: 'moves' },
  talk: { label: 'words', deed: 'words' },
};

const gameNamed = (slug) => ({ facts: { slug, name: slug, seats: 2, style: STYLE }, judge: JUDGE });
const NAMES = { playedName: 'a', betterName: 'b', playedHint: '', betterHint: '', played: {}, better: {} };

/** `slips` has each seat's usual chance of a large loss. */
function reviewOf(draw, slips, hardness) {
  const form = slips.map((slip) => slip * hardness * (0.5 + draw()));
  const length = 10 + Math.floor(-40 * Math.log(1 - draw()));
  const moves = Array.from({ length }, (_, place) => {
    const seat = place % 2;
    const loss = draw() < form[seat] ? 10 + 80 * draw() ** 3 : 3 * draw() ** 4;
    const lot = draw();
    const kind = lot < 0.5 ? 'common' : lot < 0.65 ? 'rare' : lot < 0.68 ? 'rarest' : null;
    const phase = place < 20 ? 'early' : place < 60 ? 'middle' : 'late';
    const mistake = loss >= JUDGE.serious ? { ...NAMES, serious: true, kind } : undefined;
    return { move: place + 1, step: place + 1, seat, loss, chance: null, costly: null, phase, mistake };
  });
  const style = form.map(() => ({
    bold: { count: Math.floor(10 * draw() * draw()), of: 10 },
    talk: { count: Math.floor(-5 * Math.log(1 - draw())), of: 1 },
  }));
  return { judge: JUDGE, moves, style };
}

/** A round robin, as `profilesOf` takes it. `draw` gives numbers from 0 to 1. */
function leagueOf({ talliesOf }, draw, { slips, deals, games = 1 }) {
  const [matches, slugs] = [[], Array.from({ length: games }, (_, place) => `game-${place}`)];
  const pairs = slips.flatMap((_, one) => slips.flatMap((__, other) => (one < other ? [[one, other]] : [])));
  let block = 0;
  for (const slug of slugs)
    for (const pair of pairs)
      for (let deal = 0; deal < deals; deal++, block++) {
        const hardness = 0.4 + 1.2 * draw();
        for (const sides of [pair, pair.toReversed()]) {
          const tallies = talliesOf(reviewOf(draw, [slips[sides[0]], slips[sides[1]]], hardness));
          const game = `m${matches.length}`;
          matches.push({ game, slug, block, deal, sides, counted: true, badAnswers: [0, 0], tallies });
        }
      }
  return { games: slugs.map(gameNamed), matches, names: slips.map((_, side) => `p${side}`), watched: false };
}

/** Over many leagues: how often the first two players are said to differ, and the first's intervals hold the truth. */
function simulate(ratings, draw, terms, leagues) {
  const found = Array.from({ length: leagues }, () => ratings.profilesOf(leagueOf(ratings, draw, terms)));
  const share = (test) => found.filter(test).length / leagues;
  const [slip] = terms.slips;
  const holds = (figure, truth) =>
    share(({ profiles: [first] }) => first[figure].low <= truth && truth <= first[figure].high);
  return {
    differ: share(({ comparisons: [first] }) => first.differences.length > 0),
    lossHeld: holds('loss', 30 * slip + 0.6 * (1 - slip)),
    seriousHeld: holds('serious', slip),
  };
}

module.exports = { gameNamed, leagueOf, reviewOf, simulate };
