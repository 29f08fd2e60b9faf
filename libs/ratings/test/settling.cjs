// Made-up leagues that are played in rounds, for the tests and for bench/adaptive.mjs. The first runs the source and
// the second the build, so each passes in its own @parlor/ratings.
const { GAMES, logistic, normal, seeded, times } = require('./leagues.cjs');

const LOGIT = Math.LN10 / 400;
const CAP = 500;
const chanceOf = (lead) => 1 / (1 + Math.exp(-lead));

/**
 * A game has a `slug`, a `kind`, `seats`, `deal(uniform)`, and `play(players, dealt, uniform)`, which gives a match's
 * `result` and any `luck`. This one is won as often as `leadOf(one, other)`, in Elo, says.
 */
const wonByElo = (leadOf, slug = 'game') => ({
  ...{ slug, kind: 'points', seats: 2, deal: () => null },
  play: ([one, other], _, uniform) => ({
    result: { winner: +(LOGIT * leadOf(one, other) + logistic(uniform) < 0) },
  }),
});

/** `name` is one of GAMES, and `eloOf` gives a player's skill at it. */
const madeUp = (name, eloOf, slug = name) => ({
  ...GAMES[name],
  slug,
  play: (players, dealt, uniform) => ({
    result: GAMES[name].play(
      players.map((player) => LOGIT * eloOf(player)),
      dealt,
      uniform,
    ),
  }),
});

/** Half of the variance of a close match is luck that can be measured. */
const lucky = (eloOf, slug) => ({
  ...{ slug, kind: 'points', seats: 2, deal: (uniform) => 0.8 * normal(uniform) },
  play([one, other], edge, uniform) {
    const draws = 1.4 * normal(uniform);
    const luck = chanceOf(1.7 * draws) - 0.5;
    const lead = LOGIT * (eloOf(one) - eloOf(other)) + edge + draws + 0.7 * normal(uniform);
    return { result: { winner: +(lead < 0) }, luck: [luck, -luck] };
  },
});

/** Ten hands of poker, with cards of the match's own beside those of its deal. What they were worth is its luck. */
const luckyPoker = (eloOf, slug) => ({
  ...{ slug, kind: 'payoffs', seats: 2, deal: (uniform) => times(10, () => normal(uniform)) },
  play([one, other], edges, uniform) {
    let [won, luck] = [0, 0];
    for (const edge of edges) {
      const [stake, cards] = [Math.min(2000, 50 * Math.ceil(1 / uniform())), 1.3 * normal(uniform)];
      won +=
        stake * Math.sign(0.5 * LOGIT * (eloOf(one) - eloOf(other)) + edge + cards + 0.5 * normal(uniform));
      luck += stake * (2 * chanceOf(1.5 * cards) - 1);
    }
    return { result: { winner: null, payoffs: [won, -won] }, luck: [luck, -luck] };
  },
});

const FILLER = '\0house bot';

class League {
  blocks = [];
  meetings = [];
  players = [];
  rounds = 0;

  /** `costOf(player, slug)` is for one seat in one match. */
  constructor(ratings, { games, adaptive, rule, seed, costOf = () => 1, cap = CAP, hasLuck = true, anchor }) {
    Object.assign(this, {
      ratings,
      games,
      adaptive,
      rule: { watched: true, ...rule },
      costOf,
      cap,
      hasLuck,
      anchor,
    });
    this.uniform = seeded(1 + ((seed * 2_654_435_761) % 2_147_483_646));
    this.dealt = new Map();
  }

  get played() {
    const { games, blocks, players, adaptive, anchor } = this;
    return {
      games: games.map(({ slug, kind }) => ({
        slug,
        kind,
        unit: kind === 'points' ? this.ratings.SHARE_OF_POINTS : 'units',
      })),
      blocks,
      players,
      adaptive,
      anchor,
    };
  }

  get matches() {
    return this.meetings.reduce((sum, { deals, legs }) => sum + deals * legs.length, 0);
  }

  get cost() {
    return this.meetings.reduce((sum, { deals, cost }) => sum + deals * cost, 0);
  }

  /** As the server draws them, for a table that seats everyone. */
  enter(names) {
    const known = this.players.length;
    this.players = [...this.players, ...names];
    for (const game of this.games) {
      const { slug, seats, plays = () => true } = game;
      const [all, added] = [this.players.filter(plays), this.players.slice(known).filter(plays)];
      const pairs = added.flatMap((name) => all.slice(0, all.indexOf(name)).map((other) => [other, name]));
      for (const players of seats === 1 ? added.map((name) => [name]) : seats === 2 ? pairs : [all]) {
        const sitter = (place) =>
          place < seats - (seats % players.length) ? players[place % players.length] : FILLER;
        const legs = times(seats % players.length ? seats : players.length, (leg) =>
          times(seats, (seat) => sitter((seat + leg) % seats)),
        );
        const cost = legs
          .flat()
          .reduce((sum, name) => sum + (name === FILLER ? 0 : this.costOf(name, slug)), 0);
        this.meetings.push({ game, slug, players, legs, cost, deals: 0, cap: this.cap });
      }
    }
    const opening = this.ratings.openingDeals(this.adaptive, this.cap);
    return this.play(this.meetings.map(({ deals }) => Math.max(deals, opening)));
  }

  play(deals) {
    for (const [place, meeting] of this.meetings.entries()) {
      const { game, slug, legs } = meeting;
      for (; meeting.deals < deals[place]; meeting.deals++) {
        const deal = game.seats === 1 ? `${slug} ${meeting.deals}` : `${place} ${meeting.deals}`;
        if (!this.dealt.has(deal)) this.dealt.set(deal, game.deal(this.uniform));
        const matches = legs.map((players) => {
          const { result, luck } = game.play(players, this.dealt.get(deal), this.uniform);
          return { players, result, luck: this.hasLuck ? luck : undefined };
        });
        this.blocks.push({ slug, deal, matches });
      }
    }
    return this;
  }

  /** Plays rounds until there is none, and sets `stop`. */
  settle() {
    for (; ; this.rounds++) {
      const { stop, deals } = this.ratings.nextRound(this.played, this.rule, this.meetings);
      if (this.meetings.every((meeting, place) => meeting.deals === deals[place]))
        return Object.assign(this, { stop });
      this.play(deals);
    }
  }

  verdict() {
    return this.ratings.verdictOf(this.played, this.rule);
  }
}

/** By name, what an endless round robin of one game would show, with a mean of 1000. */
function trueRatings(names, leadOf) {
  const ratings = Object.fromEntries(names.map((name) => [name, 1000]));
  for (let step = 0; step < 300; step++) {
    const surplus = (name) =>
      names.reduce(
        (sum, other) =>
          sum + chanceOf(LOGIT * leadOf(name, other)) - chanceOf(LOGIT * (ratings[name] - ratings[other])),
        0,
      );
    for (const [place, over] of names.map(surplus).entries())
      ratings[names[place]] += (2 * over) / LOGIT / names.length;
  }
  return ratings;
}

/** How many of a verdict's intervals hold the truth, and whether its ranks put any two players the wrong way round. */
function judge({ standings }, truth, slack = 1e-6) {
  const rows = standings.map((row) => ({ ...row, ...row.luckAdjusted, truth: truth[row.name] }));
  const isWrong = (row, place) =>
    rows.slice(0, row.rank - 1).some((above, at) => at < place && above.truth < row.truth + slack);
  return {
    held: rows.filter(({ low, high, truth: rating }) => low <= rating && rating <= high).length / rows.length,
    wrong: +rows.some(isWrong),
  };
}

module.exports = { judge, League, lucky, luckyPoker, madeUp, trueRatings, wonByElo };
