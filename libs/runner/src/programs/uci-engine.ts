// Talking to a chess engine, as a player or as a judge.
import type { State } from '@parlor/chess';
import { LIMITS } from '@parlor/protocol';
import { checkedOptions, limitsOf, type UciSettings } from '../uci-settings';
import type { Process, Program } from './process';
import { greetingOf, hiddenSettings } from './uci-greeting';

export interface Engine {
  /** Its own name. */
  readonly engine: string;
  readonly limits: Record<string, number>;
  readonly options: NonNullable<UciSettings['options']>;
  /** See `hiddenSettings`. */
  readonly hidden: readonly string[];
  /** The commands that set its options, and the one that starts a search. */
  readonly setUp: readonly string[];
  readonly go: string;
  readonly timeoutSeconds: number;
}

/** Asks an engine who it is, and checks the settings against its answer. */
export function engineOf(program: Program, settings: UciSettings): Engine {
  const greeting = greetingOf(program);
  const limits = limitsOf(settings);
  const options = checkedOptions(settings.options ?? {}, greeting.options);
  return {
    engine: greeting.name?.slice(0, LIMITS.nameLength) ?? 'UCI engine',
    limits,
    options,
    hidden: hiddenSettings(program, greeting, options),
    setUp: Object.entries(options).map(
      ([option, value]) => `setoption name ${option} value ${String(value)}`,
    ),
    go: ['go', ...Object.entries(limits).flat()].join(' '),
    timeoutSeconds: program.timeoutSeconds + Math.ceil((limits.movetime ?? 0) / 1000),
  };
}

/** Reads past the engine's other lines to the one that begins with `word`, and gives that and the last score. */
export async function waitFor(
  engine: Process,
  word: string,
  signal: AbortSignal,
): Promise<{ line: string; info?: string }> {
  let info: string | undefined;
  const line = await engine.nextLine(signal, (said) => {
    if (/^info\s.*\bscore\s/.test(said) && !/\smultipv\s+(?!1\s)\d/.test(said)) info = said;
    return said.split(/\s/)[0] === word;
  });
  return { line, info };
}

/** Readies an engine for a new game. One that has just started is given its `setUp`. */
export async function wake(
  engine: Process,
  setUp: readonly string[] | null,
  signal: AbortSignal,
): Promise<void> {
  if (setUp) {
    engine.send('uci');
    await waitFor(engine, 'uciok', signal);
  }
  engine.send([...(setUp ?? []), 'ucinewgame', 'isready'].join('\n'));
  await waitFor(engine, 'readyok', signal);
}

/** The moves and not the FEN, so that the engine knows which positions would repeat. */
export function positionAfter(states: readonly State[]): string {
  const moves = states.map(({ lastMove }) => lastMove);
  return ['position startpos', ...(moves.length > 0 ? ['moves', ...moves] : [])].join(' ');
}
