// A player that plays as `careful` does, but for the fault that its argument names.
import { createInterface } from 'node:readline';
import { BUILT_IN_GAMES } from '../../../../dist/apps/server/src/play/games/registry.js';
import { botNamed, Random } from '../../../../dist/libs/game-kit/src/index.js';
import { bareMove, observationOf } from '../../../../dist/libs/protocol/src/index.js';

/** Whether a move puts a piece, for nothing, where a pawn can take it. */
function hangs({ fen }, { uci }) {
  const [board, side] = fen.split(' ');
  const rows = board.replace(/\d/g, (empty) => '.'.repeat(empty)).split('/');
  const at = (square, files = 0, ranks = 0) =>
    rows[8 - square[1] - ranks]?.[square.charCodeAt(0) - 97 + files];
  const [to, [pawn, ahead]] = [uci.slice(2, 4), side === 'w' ? ['p', 1] : ['P', -1]];
  return /[nbrq]/i.test(at(uci)) && at(to) === '.' && [-1, 1].some((files) => at(to, files, ahead) === pawn);
}

const FAULTS = {
  none: (move) => move,
  hangs: (move, { observation, legal }) => legal.find((each) => hangs(observation, each)) ?? move,
  leaks: (move) => (move.type === 'noun' ? { type: 'end' } : move),
  calls: (move, { legal }) => legal.find(({ type }) => type === 'call') ?? move,
  // It takes a chain to need no qualifier.
  misreads(move, { observation }, refusal) {
    const word = observation.hand.find((held) => ['kiki', 'bouba'].includes(held));
    return move.type === 'qual' && word && !refusal ? { type: 'noun', word, chain: move.chain } : move;
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const { view, refusal, result } = JSON.parse(line);
  if (result) continue;
  // Its fault has shown by then, and the rest would only cost time.
  if (process.argv[2] === 'hangs' && view.moves.length > 30) {
    console.log(JSON.stringify({ resign: true, keepAlive: true }));
    continue;
  }
  const game = BUILT_IN_GAMES.find(({ facts }) => facts.slug === view.slug);
  const decision = { seat: view.seat, observation: observationOf(view), legal: view.legal.map(bareMove) };
  const sound = botNamed(game, 'careful').choose({
    ...decision,
    random: new Random(JSON.stringify(decision), 'planted'),
  });
  const move = FAULTS[process.argv[2]](sound, decision, refusal);
  console.log(
    JSON.stringify({ move, note: 'It <b>seems</b> safe, and keeps my options open.', keepAlive: true }),
  );
}
