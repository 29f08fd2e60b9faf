// A game whose engine is asynchronous and mutable, as a Python one is. Seats add 1 or 2 in turn, and whoever reaches
// the goal wins. Each holds a secret. A move's `then` makes the engine misbehave. After `break`, it raises on
// every move.
const { setTimeout: sleep } = require('node:timers/promises');
const { EngineFault, outsideGame, Random } = require('parlor/game-kit');

const MOVES = [1, 2].map((add) => ({ type: 'add', add }));
const option = (value, description) => ({ default: value, description });

const description = {
  facts: {
    slug: 'tally',
    rules: 'engine-1',
    name: 'Tally',
    seats: 2,
    genre: 'test',
    description: 'Add 1 or 2, and reach the goal.',
    goal: 'Reach the goal.',
    scoring: 'A win.',
    credit: 'A test fixture.',
    rulesText: 'Send {"type": "add", "add": 1}, or 2.',
    actionGrammar: { type: 'object' },
    openMoves: true,
    options: {
      goal: option(5, 'The total that wins.'),
      broken: option('', 'With "start", no match can begin.'),
    },
  },
  chance: true,
  hidden: true,
  forfeits: true,
  bots: [{ name: 'ones', version: 1 }],
};

/** Tables of an earlier life are lost. */
let life = 0;
let drifts = 0;

async function open(seed, { options: { goal, broken } }, steps) {
  if (process.env.TALLY_MISSING) throw new EngineFault('missing', 'Install it.');
  if (broken === 'start') throw new EngineFault('raised', `Traceback: ${seed}`);
  const [born, random] = [life, new Random(seed, 'secrets')];
  const secrets = [0, 1].map(() => `secret-${random.below(1e9)}`);
  const game = { total: 0, mover: 0, winner: null, history: '' };
  const position = (events) => ({
    movers: game.winner === null ? [game.mover] : [],
    observations: secrets.map((secret) => ({ board: `Total: ${game.total}\n${game.history}`, secret })),
    spectator: { board: `Total: ${game.total}\n${game.history}` },
    legal: [0, 1].map((seat) => (game.winner === null && seat === game.mover ? MOVES : [])),
    result: game.winner === null ? null : { winner: game.winner, reason: 'reached' },
    events,
  });

  function make({ seat, move }) {
    if (!move) {
      game.winner = 1 - seat;
      return { ok: true, position: position([]) };
    }
    if (move.add !== 1 && move.add !== 2) return { ok: false, reason: 'Add 1 or 2.' };
    game.total += move.add;
    game.history += move.then === 'drift' ? `~${drifts++}` : `+${move.add}`;
    game.mover = 1 - seat;
    game.isBroken = move.then === 'break';
    if (game.total >= goal) game.winner = seat;
    return { ok: true, position: position([`Seat ${seat} added ${move.add}.`]) };
  }

  const table = {
    async step(step) {
      const { then, ms = 0 } = step.move ?? {};
      await sleep(ms);
      if (born !== life) return null;
      if (then === 'raise' || game.isBroken) throw new EngineFault('raised', `Traceback: ${secrets.join()}`);
      if (then === 'hang') throw new EngineFault('hung');
      if (then === 'die') throw new EngineFault('died');
      if (then === 'restart') life++;
      return make(step);
    },
    choose: async () => (born === life ? MOVES[0] : null),
    close() {},
  };
  const positions = [position([])];
  for (const step of steps) {
    const made = make(step);
    if (!made.ok) return { table, positions, refusal: made.reason };
    positions.push(made.position);
  }
  return { table, positions };
}

const variant = (facts, more) =>
  outsideGame({ ...description, ...more, facts: { ...description.facts, ...facts } }, { open });

module.exports = [
  variant(),
  // As most of TextArena's.
  variant({ slug: 'tally-botless', unlistedMoves: true, seatRange: { min: 2, max: 3 } }, { bots: [] }),
  // As many as a library has.
  ...Array.from({ length: 150 }, (_, place) => variant({ slug: `tally-${place}` })),
];
