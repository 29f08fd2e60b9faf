// Holds chess's built-in judge to a UCI engine, on the games of any PGN file. See docs/chess.md.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Chess } from 'chess.js';
import { chanceOf, chess, statesAlong } from '../dist/libs/chess/src/index.js';
import { judgeMoves, replay } from '../dist/libs/game-kit/src/index.js';
import { uciJudge } from '../dist/libs/runner/src/index.js';
import { printTable } from './support/figures.mjs';

const USAGE =
  'npm run bench:judge -- GAMES.pgn [--every 8] [--first 0] [--plies 70] [--engine stockfish] [--depth 11] [--cache FILE]';
const text = (usual) => ({ type: 'string', default: usual });
const { values, positionals } = parseArgs({
  options: {
    every: text('8'),
    first: text('0'),
    plies: text('70'),
    engine: text('stockfish'),
    depth: text('11'),
    cache: text(''),
  },
  allowPositionals: true,
});
const [every, first, plies, depth] = [values.every, values.first, values.plies, values.depth].map(Number);
if (
  positionals.length !== 1 ||
  ![every - 1, first, plies - 1, depth - 1].every((it) => Number.isInteger(it) && it >= 0)
) {
  console.error(`Usage: ${USAGE}`);
  process.exit(2);
}

/** Each game's moves in SAN. One that starts from a set position is left out. */
function gamesIn(path) {
  const texts = readFileSync(path, 'utf8')
    .trim()
    .split(/\n\s*\n(?=\[\w+ ")/);
  return texts
    .filter((pgn, at) => at % every === first && !pgn.includes('[FEN '))
    .map((pgn) => {
      const game = new Chess();
      game.loadPgn(pgn);
      return game.history();
    });
}

const engine = await uciJudge(
  { command: values.engine, environment: process.env, timeoutSeconds: 60 },
  { depth },
);
const cache = existsSync(values.cache) ? JSON.parse(readFileSync(values.cache, 'utf8')) : {};

/** By move, the points of win chance between the engine's values of the positions on either side of it. */
async function lossesOf(states) {
  const chances = [];
  for (let ply = 0; ply <= states.length; ply++) {
    const key = `${engine.name} ${depth} ${states[ply - 1]?.fen}`;
    chances.push(chanceOf((cache[key] ??= (await engine.search(states.slice(0, ply))).score)));
  }
  return states.map((_, ply) => 100 * (chances[ply] + chances[ply + 1] - 1));
}

const moves = [];
let micros = 0;
for (const sans of gamesIn(positionals[0])) {
  const all = statesAlong(sans);
  // A game here is drawn at once where a PGN may play on.
  const states = all.slice(0, all.findIndex(({ result }) => result) + 1 || undefined);
  const losses = await lossesOf(states.slice(0, plies));
  const record = states.map(({ lastMove: uci }, ply) => ({ seat: ply % 2, move: { type: 'move', uci } }));
  const started = process.cpuUsage();
  for await (const judged of judgeMoves(chess, { steps: replay(chess, chess.start(''), record) }, '')) {
    moves.push({ ...judged, truth: losses[judged.move - 1] });
    if (judged.move === plies) break;
  }
  micros += process.cpuUsage(started).user;
}
await engine.close();
if (values.cache) writeFileSync(values.cache, JSON.stringify(cache));

const share = (all, test) =>
  `${all.filter(test).length} of ${all.length} (${((100 * all.filter(test).length) / all.length).toFixed(0)}%)`;
const isCostly = ({ mistake }) => mistake?.serious === true;
printTable([
  [`${moves.length} moves, against ${engine.name} at depth ${depth}`, ''],
  [
    'Of the moves called costly, those that lose 5 points or more',
    share(moves.filter(isCostly), ({ truth }) => truth >= 5),
  ],
  [
    'Of the moves that lose 20 points or more, those called costly',
    share(
      moves.filter(({ truth }) => truth >= 20),
      isCostly,
    ),
  ],
  ['Milliseconds of CPU a move', (micros / 1000 / moves.length).toFixed(1)],
]);
