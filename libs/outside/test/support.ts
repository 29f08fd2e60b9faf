import { botsOf, engineOf, Random } from '@parlor/game-kit';
import { OutsideGames } from '../src';

const made = [];
afterAll(() => made.forEach((games) => games.close()));

export function outsideWith(settings = {}) {
  made.push(new OutsideGames({ ...process.env, ...settings }));
  return made.at(-1);
}

export const text = (said) => ({ type: 'text', text: said });

/** The state after these moves, each by the first seat that is to move. */
export async function after(game, moves, seed = 'seed', seats = game.facts.seats) {
  let state = await engineOf(game).start(seed, { seats, options: {} });
  for (const move of moves) {
    const made = await engineOf(game).step(
      state,
      game.toMove(state),
      typeof move === 'string' ? text(move) : move,
    );
    if (!made.ok) throw new Error(made.reason);
    state = made.state;
  }
  return state;
}

export async function playedOut(game, names, seed) {
  const [engine, random] = [engineOf(game), new Random(seed, 'bots')];
  let state = await engine.start(seed);
  for (let seat = game.toMove(state); seat !== null; seat = game.toMove(state)) {
    const bot = botsOf(game).find(({ name }) => name === names[seat]);
    ({ state } = await engine.step(state, seat, await engine.choose(state, seat, bot, random)));
  }
  return state;
}
