// Made-up leagues, for the tests and for bench/intervals.mjs. The first runs the source and the second the build,
// so each passes in its own `verdictOf`.

/** Lehmer's generator. The kit's Random hashes, and would take most of the time. */
function seeded(seed) {
  let state = seed;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

const sum = (values) => values.reduce((total, value) => total + value, 0);
const logistic = (uniform) => Math.log(1 / uniform() - 1);
const normal = (uniform) => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
const times = (count, make) => Array.from({ length: count }, (_, place) => make(place));
const paid = (payoffs) => ({ winner: null, payoffs });

/** Ten hands of poker. A pot is mostly a few blinds, and one in 25 is all-in for 100 of them. */
function poker(skills, dealt, uniform) {
  const payoffs = skills.map(() => 0);
  for (const cards of dealt) {
    const stake = uniform() < 0.04 ? 10_000 : Math.min(10_000, 50 * Math.ceil(uniform() ** -1));
    const forms = skills.map((skill, seat) => skill + cards[seat] + normal(uniform));
    const [winner, loser] = [forms.indexOf(Math.max(...forms)), forms.indexOf(Math.min(...forms))];
    payoffs[winner] += stake;
    payoffs[loser] -= stake;
  }
  return paid(payoffs);
}

const pokerFor = (seats) => ({
  kind: 'payoffs',
  seats,
  deal: (uniform) => times(10, () => times(seats, () => normal(uniform))),
  play: poker,
});

/** Each deal favours some seats, whoever sits in them. Skills are in log odds, or so. */
const GAMES = {
  'two seats': {
    kind: 'points',
    seats: 2,
    deal: (uniform) => 0.2 + 1.5 * normal(uniform),
    play: ([one, other], edge, uniform) => ({ winner: +(one - other + edge + logistic(uniform) < 0) }),
  },
  'two seats, with draws': {
    kind: 'points',
    seats: 2,
    deal: (uniform) => 0.2 + 0.5 * normal(uniform),
    play([one, other], edge, uniform) {
      const lead = one - other + edge + logistic(uniform);
      return { winner: Math.abs(lead) < 1 ? null : +(lead < 0) };
    },
  },
  'a table of four, with one winner': {
    kind: 'points',
    seats: 4,
    deal: (uniform) => times(4, () => normal(uniform)),
    play(skills, edges, uniform) {
      const forms = skills.map((skill, seat) => skill + edges[seat] + normal(uniform));
      return { winner: forms.indexOf(Math.max(...forms)) };
    },
  },
  'teams of two and five': {
    kind: 'payoffs',
    seats: 7,
    deal(uniform) {
      const wolf = Math.floor(7 * uniform());
      const mate = (wolf + 1 + Math.floor(6 * uniform())) % 7;
      return times(7, (seat) => (seat === wolf || seat === mate ? 'pack' : 'village'));
    },
    play(skills, teams, uniform) {
      const strength = (team) => sum(skills.filter((_, seat) => teams[seat] === team));
      const won = strength('pack') / 2 - strength('village') / 5 + 0.5 + logistic(uniform) > 0;
      return { ...paid(teams.map((team) => +((team === 'pack') === won))), teams };
    },
  },
  'poker, heads-up': pokerFor(2),
  'poker, four seats': pokerFor(4),
  solo: {
    kind: 'solo',
    seats: 1,
    deal: (uniform) => 0.3 * normal(uniform),
    play: ([skill], ease, uniform) => ({
      winner: null,
      scores: [Math.round(100 * Math.exp(0.3 * skill + ease + 0.3 * normal(uniform)))],
    }),
  },
};

function meetingsOf(names, seats) {
  if (seats === 1) return names.map((name) => [name]);
  if (seats === 2)
    return names.flatMap((name, place) => names.slice(place + 1).map((other) => [name, other]));
  return [times(seats, (seat) => names[seat % names.length])];
}

/** One deal of each game for each meeting. Solo players share theirs. */
function round(slugs, skills, number, uniform) {
  return slugs.flatMap((slug) => {
    const { seats, deal, play } = GAMES[slug];
    const shared = deal(uniform);
    return meetingsOf(Object.keys(skills), seats).map((meeting) => {
      const dealt = seats === 1 ? shared : deal(uniform);
      const matches = times(seats, (turn) => {
        const players = times(seats, (seat) => meeting[(seat + turn) % seats]);
        const form = players.map((name) => skills[name]);
        return { players, result: play(form, dealt, uniform) };
      });
      return { slug, deal: seats === 1 ? number : `${meeting} ${number}`, matches };
    });
  });
}

const measuresOf = (slugs) => slugs.map((slug) => ({ slug, kind: GAMES[slug].kind, unit: 'units' }));

/** The share of intervals that hold the truth, which is what a league of `truthDeals` shows. */
function coverage(verdictOf, { slugs, skills, deals, runs, truthDeals = 100 * deals }) {
  const uniform = seeded(123_456_789);
  const figuresOf = (count) => {
    const blocks = times(count, (number) => round(slugs, skills, number, uniform)).flat();
    const { games, standings } = verdictOf({ games: measuresOf(slugs), blocks }, { watched: false });
    const byName = (rows, slug) => rows.map((row) => [`${slug} ${row.name} ${row.opponent}`, row]);
    return {
      game: new Map(games.flatMap((game) => byName(game.standings, game.slug))),
      headToHead: new Map(games.flatMap((game) => byName(game.headToHead, game.slug))),
      overall: new Map(standings.map((row) => [row.name, { ...row, mean: row.rating }])),
    };
  };
  const truth = figuresOf(truthDeals);
  const held = { game: [], headToHead: [], overall: [] };
  for (let run = 0; run < runs; run++) {
    for (const [table, rows] of Object.entries(figuresOf(deals))) {
      for (const [key, { low, high }] of rows) {
        const { mean } = truth[table].get(key);
        held[table].push(+((low ?? mean) <= mean && mean <= (high ?? mean)));
      }
    }
  }
  return Object.fromEntries(Object.entries(held).map(([table, hits]) => [table, sum(hits) / hits.length]));
}

/** How often two equal players are ever called different, by someone who looks after every deal. */
function falseCalls(verdictOf, { slugs, deals, runs, watched = true }) {
  const uniform = seeded(987_654_321);
  const games = measuresOf(slugs);
  const called = { headToHead: 0, overall: 0 };
  for (let run = 0; run < runs; run++) {
    const [blocks, ever] = [[], { headToHead: false, overall: false }];
    for (let number = 0; number < deals; number++) {
      blocks.push(...round(slugs, { a: 0, b: 0 }, number, uniform));
      const now = verdictOf({ games, blocks }, { watched });
      const [{ kind, headToHead }] = now.games;
      const level = kind === 'points' ? 0.5 : 0;
      ever.headToHead ||= headToHead.some(({ low }) => low !== null && low > level);
      ever.overall ||= now.standings.some(({ rank }) => rank > 1);
    }
    for (const table of Object.keys(called)) called[table] += ever[table] / runs;
  }
  return called;
}

/** How often a finished league of equal players puts any two in an order: overall, and in its first game's table. */
function wrongOrders(verdictOf, { slugs, players, deals, runs }) {
  const uniform = seeded(192_837_465);
  const skills = Object.fromEntries(times(players, (place) => [`p${place}`, 0]));
  const wrong = { overall: 0, game: 0 };
  for (let run = 0; run < runs; run++) {
    const blocks = times(deals, (number) => round(slugs, skills, number, uniform)).flat();
    const { standings, games } = verdictOf({ games: measuresOf(slugs), blocks }, { watched: false });
    wrong.overall += standings.some(({ rank }) => rank > 1) / runs;
    wrong.game += games[0].standings.some(({ rank }) => rank > 1) / runs;
  }
  return wrong;
}

/** Duels of at most 200 pairs under a sequential test: the share that end in each verdict, and their mean length. */
function sequentialTests(verdictOf, isLook, { elo, sprt, runs }) {
  const uniform = seeded(564_738_291);
  const share = 1 / (1 + 10 ** (-elo / 400));
  const played = { games: measuresOf(['two seats']), players: ['a', 'b'] };
  const found = { H1: 0, H0: 0, continue: 0, pairs: 0 };
  for (let run = 0; run < runs; run++) {
    let [blocks, verdict] = [[], 'continue'];
    while (verdict === 'continue' && blocks.length < 200) {
      const matches = [
        { players: ['a', 'b'], result: { winner: +(uniform() > share) } },
        { players: ['b', 'a'], result: { winner: +(uniform() < share) } },
      ];
      blocks = [...blocks, { slug: 'two seats', deal: blocks.length, matches }];
      if (isLook(blocks.length))
        ({ verdict } = verdictOf({ ...played, blocks }, { watched: true, sprt }).sprt);
    }
    found[verdict] += 1 / runs;
    found.pairs += blocks.length / runs;
  }
  return found;
}

module.exports = {
  coverage,
  falseCalls,
  GAMES,
  logistic,
  normal,
  seeded,
  sequentialTests,
  times,
  wrongOrders,
};
