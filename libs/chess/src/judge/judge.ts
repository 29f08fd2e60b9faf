/**
 * Works back along the moves that were played. Each position is worth the better of its played move, valued by
 * what followed, and the best other move that a search finds. So a sacrifice is as good as the line that came of
 * it, unless the other side had a way out, and a forced line that was played is never contradicted.
 */
import type { Judge } from '@parlor/game-kit';
import { LRUCache } from 'lru-cache';
import { repetitionKey } from '../fen';
import type { Move, UciMove } from '../move';
import { type Observation, repeatedIn } from '../observe';
import { type State, stateAfter, stateAt } from '../state';
import { deepSearch } from './deep-search';
import { chanceOf, isMate, type Line, lineAfter, mateIn } from './line';
import { JUDGING, NOTABLE, valuationOf } from './mistakes';

/** Positions to search for each move. Every search is bounded by these and not by time, so that it repeats. */
const NODES = 10_000;
/** For a move that looks better than the played one by `NOTABLE`, since it may only put the trouble off. */
const SECOND_LOOK = 50_000;
/** For a position where one side's chance is under `DECIDED`, and for the one after the last move that is shown. */
const GLANCE = 600;
const DECIDED = 0.09;
const HINDSIGHT = 24;

/** The moves of a match share nearly all their searches, so each is made once. */
const searches = new LRUCache<string, { line: Line | null }>({ max: 2000 });

/** Puts a score on Stockfish's scale, where the first pawns of a lead count for more and the last for less. */
function calibrated(line: Line | null): Line | null {
  return !line || isMate(line.score)
    ? line
    : { ...line, score: Math.round(800 * Math.tanh(line.score / 570)) };
}

function search({ fen, positions }: State, nodes: number, without?: string): Line | null {
  const repeated = repeatedIn(positions);
  const key = [fen, nodes, without, ...repeated].join();
  const searched = searches.get(key) ?? { line: calibrated(deepSearch(fen, repeated, nodes, without)) };
  searches.set(key, searched);
  return searched.line;
}

/** The line of a position in which the game is over. */
export function endOf({ result }: State): Line | null {
  return result && { score: result.reason === 'checkmate' ? mateIn(0) : 0, moves: [] };
}

/** The best line from `state` that does not begin with the played move. */
function otherThan(played: Line, state: State): Line | null {
  const [move, chance] = [played.moves[0], chanceOf(played.score)];
  let other = search(state, GLANCE, move);
  if (other && chance < 1 - DECIDED && chanceOf(other.score) > DECIDED) other = search(state, NODES, move);
  if (other && chanceOf(other.score) - chance >= NOTABLE / 100) other = search(state, SECOND_LOOK, move);
  return other;
}

/** The lines of the first of `moves`, and of the best other move. */
function linesFrom(start: State, moves: readonly string[]): { played: Line; other: Line | null } {
  const states = [start];
  for (const move of moves) states.push(stateAfter(states.at(-1) as State, move));
  const last = states.at(-1) as State;
  // Where the match stopped, no later move will look deeper.
  let best = (endOf(last) ?? search(last, moves.length > HINDSIGHT ? GLANCE : NODES)) as Line;
  for (let at = moves.length - 1; ; at--) {
    const [state, played] = [states[at] as State, lineAfter(moves[at] as string, best)];
    const other = otherThan(played, state);
    if (at === 0) return { played, other };
    best = other && other.score > played.score ? other : played;
  }
}

export const judge: Judge<Move, Observation> = {
  name: 'Parlor search',
  version: '1',
  depth: `searches ${NODES.toLocaleString('en')} positions a move, ${SECOND_LOOK.toLocaleString('en')} to confirm a mistake, and follows the game for ${HINDSIGHT / 2} moves`,
  ...JUDGING,
  hindsight: HINDSIGHT,
  value({ observation: { fen, repeated } }, move, sequel) {
    const now = repetitionKey(fen);
    const positions = [...repeated, ...repeated, ...(repeated.includes(now) ? [] : [now])];
    // A record spells every move in UCI.
    const moves = [move, ...sequel].map((it) => (it as UciMove).uci);
    const { played, other } = linesFrom({ ...stateAt(fen), positions }, moves);
    return valuationOf(fen, played, other);
  },
};
