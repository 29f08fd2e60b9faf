import { playthrough, selfPlay, step } from '@parlor/game-kit';
import { chess as game } from '../src/game';
import { INITIAL, stateAt } from '../src/state';

export { game, INITIAL, stateAt };

export const WITH_OPENING = { seats: 2, options: { opening: true } };
export const FOOLS_MATE = 'f3 e5 g4 Qh4#';
export const LEGALS_MATE = 'e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1 Bxf7+ Ke7 Nd5#';
export const OPERA_GAME =
  'e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 O-O-O Rd8 ' +
  'Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#';
export const PROMOTING = '3r3k/4P3/8/8/8/8/8/K7 w - - 0 1';

export const san = (text) => ({ type: 'move', san: text });
export const uci = (text) => ({ type: 'move', uci: text });

/** The state after some moves in SAN. */
export const after = (line, from = INITIAL) =>
  line
    .split(' ')
    .reduce((state, move) => step(game, state, { seat: game.toMove(state), move: san(move) }).after, from);

export function match(line, result = after(line).result) {
  const moves = line ? line.split(' ').map((move, ply) => ({ seat: ply % 2, move: san(move) })) : [];
  return playthrough(game, 'seed', moves, result);
}

export function botMatch(seed, bots, setup = WITH_OPENING) {
  const steps = [...selfPlay(game, seed, bots, setup)];
  const end = steps.at(-1).after;
  return { start: steps[0].before, end, steps, result: end.result };
}

/** A bot's share of the points over pairs of games, one with each colour. */
export function scoreOf(bot, rival, pairs) {
  let points = 0;
  for (let n = 0; n < 2 * pairs; n++) {
    const { winner } = botMatch(`pair-${n >> 1}`, n % 2 ? [rival, bot] : [bot, rival]).result;
    points += winner === null ? 0.5 : Number(winner === n % 2);
  }
  return points / (2 * pairs);
}
