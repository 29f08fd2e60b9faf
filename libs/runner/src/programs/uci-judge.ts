import type { Line, Observation, State, UciMove } from '@parlor/chess';
import { type AnyJudge, quote } from '@parlor/game-kit';
import { LRUCache } from 'lru-cache';
import { Failure } from '../failure';
import type { UciSettings } from '../uci-settings';
import { Process, type Program } from './process';
import { engineOf, positionAfter, waitFor, wake } from './uci-engine';
import { fingerprintOf, WORDING } from './uci-greeting';

export interface UciJudge extends AnyJudge {
  /** The engine's line after these states, which run from the usual starting position. */
  search(states: readonly State[]): Promise<Line>;
  /** Ends the engine, and fails any search that is under way. */
  close(): Promise<void>;
}

const LIMIT_WORDS: Readonly<Record<string, string>> = { nodes: 'positions', depth: 'plies', movetime: 'ms' };

/** A chess engine as the judge. It has one process, started when first needed, and searches take turns. */
export async function uciJudge(program: Program, settings: UciSettings): Promise<UciJudge> {
  const { engine: name, limits, options, hidden, setUp, go, timeoutSeconds } = engineOf(program, settings);
  const [{ execa }, chess] = await Promise.all([import('execa'), import('@parlor/chess')]);
  const closing = new AbortController();
  const { signal } = closing;
  let running: Process | undefined;

  async function ask(position: string): Promise<Line> {
    signal.throwIfAborted();
    const isNew = !running;
    const engine = (running ??= new Process(execa, { ...program, timeoutSeconds }, WORDING));
    try {
      // Each search starts with nothing remembered, or a value would depend on what was judged before it.
      await wake(engine, isNew ? setUp : null, signal);
      engine.send(`${position}\n${go}`);
      const { line, info = '' } = await waitFor(engine, 'bestmove', signal);
      const [, unit, amount] = /\sscore\s+(cp|mate)\s+([+-]?\d+)/.exec(info) ?? [];
      if (!unit) throw engine.failure('gave a move without a score, so it cannot judge.');
      const [, best = ''] = line.split(/\s+/);
      const moves = /\spv\s+(.*\S)/.exec(info)?.[1]?.split(/\s+/) ?? [];
      const score = unit === 'cp' ? Number(amount) : chess.mateIn(Number(amount));
      return { score, moves: moves[0] === best ? moves : [best] };
    } catch (error) {
      // A late answer would be taken for that of the next position.
      running = undefined;
      await engine.close();
      throw error;
    }
  }

  let queue: Promise<unknown> = Promise.resolve();
  // The position after one move is the one before the next, so a move costs one search.
  const lines = new LRUCache<string, Line>({ max: 200 });
  async function search(states: readonly State[]): Promise<Line> {
    const [last, position] = [states.at(-1), positionAfter(states)];
    const known = (last && chess.endOf(last)) ?? lines.get(position);
    if (known) return known;
    const asked = queue.then(() => ask(position));
    queue = asked.catch(() => undefined);
    const line = await asked;
    lines.set(position, line);
    return line;
  }

  const reach = Object.entries(limits).map(
    ([limit, most]) => `${most.toLocaleString('en')} ${LIMIT_WORDS[limit] ?? limit}`,
  );
  const tuning = [...hidden, ...Object.entries(options).map((entry) => entry.join('='))];
  return {
    name,
    // The engine's own version is in its name. This is that of how its lines are read, and of its settings.
    version: tuning.length > 0 ? `1-${fingerprintOf(tuning)}` : '1',
    depth: `searches up to ${reach.join(' or ')} a move`,
    ...chess.JUDGING,
    search,
    async value({ observation, legal }, move) {
      const [{ fen, moves }, { uci }] = [observation as Observation, move as UciMove];
      const before = chess.statesAlong(moves);
      const best = await search(before);
      const after = chess.stateAfter(before.at(-1) ?? chess.INITIAL, uci);
      const played = chess.lineAfter(uci, await search([...before, after]));
      const [first] = best.moves;
      if (!legal.some((it) => (it as UciMove).uci === first))
        throw new Failure(
          `The engine \`${program.command}\` chose ${quote(first)}, which is not legal in ${fen}.`,
        );
      return chess.valuationOf(fen, played, first === uci ? null : best);
    },
    async close() {
      running?.send('quit');
      closing.abort(new Error('The judge was closed.'));
      await queue;
      await running?.close();
      running = undefined;
    },
  };
}
