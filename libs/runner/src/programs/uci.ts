import type { Observation } from '@parlor/chess';
import type { View } from '@parlor/client';
import { quote } from '@parlor/game-kit';
import { LIMITS } from '@parlor/protocol';
import { misuse } from '../failure';
import type { MoveChooser, BarePlayer } from '../player';
import { Process, type Program } from './process';
import { fingerprintOf, greetingOf, hiddenSettings, WORDING } from './uci-greeting';
import { checkedOptions, limitsOf, type UciSettings } from '../uci-settings';

/** The one game that an engine plays. */
export const UCI_SLUG = 'chess';

/** Reads past the engine's other lines to the one that begins with `word`, and gives that and the last score. */
async function waitFor(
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

function chooserOf(
  start: () => Process,
  setUp: string[],
  go: string,
  positionOf: (view: View) => string,
): MoveChooser {
  let engine: Process | undefined;
  return {
    async answer(view, refusal, signal) {
      if (!engine) {
        engine = start();
        engine.send('uci');
        await waitFor(engine, 'uciok', signal);
        engine.send([...setUp, 'ucinewgame', 'isready'].join('\n'));
        await waitFor(engine, 'readyok', signal);
      }
      // It would only repeat itself until it resigned, and a broken engine is no measure of strength.
      if (refusal !== undefined) throw engine.failure(`chose a move that was refused: ${refusal}`);
      engine.send(`${positionOf(view)}\n${go}`);
      const { line, info } = await waitFor(engine, 'bestmove', signal);
      return { move: { type: 'move', uci: line.split(/\s+/)[1] ?? '' }, note: info };
    },
    close() {
      engine?.send('quit');
      return engine?.close();
    },
  };
}

/** A chess engine that speaks the Universal Chess Interface. Each game gets a process of its own. */
export function uciPlayer(program: Program, settings: UciSettings): BarePlayer {
  const greeting = greetingOf(program);
  const engine = greeting.name?.slice(0, LIMITS.nameLength) ?? 'UCI engine';
  const limits = limitsOf(settings);
  const options = checkedOptions(settings.options ?? {}, greeting.options);
  const strength = [limits, options].flatMap((part) => Object.entries(part).map((entry) => entry.join('=')));
  const name = `${engine} (${strength.join(', ')})`;
  const cut = (length: number): string => Array.from(name).slice(0, length).join('');
  const plain = cut(LIMITS.modelLength);
  const hidden = [...hiddenSettings(program, greeting, options), ...(plain === name ? [] : [name])];
  const mark = hidden.length > 0 ? ` #${fingerprintOf(hidden)}` : '';
  const setUp = Object.entries(options).map(
    ([option, value]) => `setoption name ${option} value ${String(value)}`,
  );
  const go = ['go', ...Object.entries(limits).flat()].join(' ');
  const timeoutSeconds = program.timeoutSeconds + Math.ceil((limits.movetime ?? 0) / 1000);
  return {
    kind: 'uci',
    detail: program.command,
    introduction: {
      name,
      // With the strength, so that ratings by model keep two strengths of one engine apart.
      model: cut(LIMITS.modelLength - mark.length) + mark,
      meta: { engine, limits, options },
    },
    resumesAs: { model: plain },
    async prepare({ game }) {
      if (game.slug !== UCI_SLUG)
        throw misuse(`A UCI engine plays chess, not ${quote(game.slug)}. Give --slug chess.`);
      const [{ execa }, { statesAlong }] = await Promise.all([import('execa'), import('@parlor/chess')]);
      // The moves and not the FEN, so that the engine knows which positions would repeat.
      const positionOf = (view: View): string => {
        const moves = statesAlong((view as View & Observation).moves).map(({ lastMove }) => lastMove);
        return ['position startpos', ...(moves.length > 0 ? ['moves', ...moves] : [])].join(' ');
      };
      const start = (): Process => new Process(execa, { ...program, timeoutSeconds }, WORDING);
      return () => chooserOf(start, setUp, go, positionOf);
    },
  };
}
