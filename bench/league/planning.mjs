// What a mock model plans. It imagines a state from the position that its prompt shows, and plays on in that.
import { guess } from '../../dist/libs/decoherence/src/guess.js';
import { Random } from '../../dist/libs/game-kit/src/index.js';

/** By slug: a state that fits an observation, and whether a move shows what could not be foreseen. */
const FORESIGHT = {
  decoherence: {
    imagine: ({ observation, seat }) => guess(observation, seat, new Random('imagined', 'plan')),
    reveals: (before, after, seat) => after.sides[seat].deck < before.sides[seat].deck,
  },
  waggleporch: {
    imagine: ({ observation: { day, pets, ...shown } }) => ({
      ...shown,
      seed: 'imagined',
      dayId: String(day),
      pets: pets.map(({ id, wait, queue }) => ({ id, wait, queue: queue.map(({ care }) => care) })),
      ended: false,
    }),
    reveals: (before, after) => after.dayId !== before.dayId,
  },
};

/** The moves that `choose` would make until it has to look again. In any other game that is one. */
export function planOf(game, decision, choose) {
  const [moves, { seat }] = [[choose(decision)], decision];
  const { imagine, reveals } = FORESIGHT[game.facts.slug] ?? {};
  for (let state = imagine?.(decision); state && moves.length < 100;) {
    const { state: after } = game.apply(state, seat, moves.at(-1));
    if (game.toMove(after) !== seat || reveals(state, after, seat)) break;
    state = after;
    moves.push(choose({ seat, observation: game.observe(state, seat), legal: game.legal(state, seat) }));
  }
  return moves;
}
