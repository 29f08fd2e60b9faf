// node bench/chess.mjs [PAIRS], after a build: how chess's bots fare against each other.
import { chess } from '../dist/libs/chess/src/index.js';
import { botNamed, selfPlay } from '../dist/libs/game-kit/src/index.js';
import { measureOf, verdictOf } from '../dist/libs/ratings/src/index.js';
import { printTable } from './support/figures.mjs';

const PAIRS = Number(process.argv[2] ?? 20);
const SETUP = { seats: 2, options: chess.facts.duelOptions };
const [careful, search, random] = ['careful', 'search', 'random'].map((name) => botNamed(chess, name));

const percent = (share) => (100 * share).toFixed(1);

/** Each pair is one opening, played with each colour. */
function duel(bot, rival, pairs) {
  const [points, matches] = [[], []];
  const started = process.cpuUsage();
  let moves = 0;
  for (let game = 0; game < 2 * pairs; game++) {
    const seat = game % 2;
    const steps = [...selfPlay(chess, `pair-${game >> 1}`, seat ? [rival, bot] : [bot, rival], SETUP)];
    const { winner } = steps.at(-1).after.result;
    points.push(winner === null ? 0.5 : Number(winner === seat));
    matches.push({ players: seat ? ['b', 'a'] : ['a', 'b'], result: { winner } });
    moves += steps.length / 2;
  }
  const blocks = Array.from({ length: pairs }, (_, deal) => ({
    slug: 'chess',
    deal,
    matches: matches.slice(2 * deal, 2 * deal + 2),
  }));
  const played = { games: [measureOf(chess.facts)], blocks, players: ['a', 'b'] };
  const { mean, low, high } = verdictOf(played, { watched: false }).leads[0].score;
  return [
    `${bot.name} against ${rival.name}`,
    [1, 0.5, 0].map((worth) => points.filter((it) => it === worth).length).join(', '),
    `${percent(mean)}% (${percent(low)} to ${percent(high)})`,
    (process.cpuUsage(started).user / 1000 / moves).toFixed(1),
  ];
}

printTable([
  ['', 'won, drawn, lost', 'score (95% interval)', 'CPU ms for a move of each'],
  duel(careful, random, 5 * PAIRS),
  duel(search, careful, PAIRS),
]);
