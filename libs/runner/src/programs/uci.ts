import type { Observation } from '@parlor/chess';
import type { View } from '@parlor/client';
import { quote } from '@parlor/game-kit';
import { LIMITS } from '@parlor/protocol';
import { misuse } from '../failure';
import type { MoveChooser, BarePlayer } from '../player';
import { Process, type Program } from './process';
import { engineOf, positionAfter, waitFor, wake } from './uci-engine';
import { fingerprintOf, WORDING } from './uci-greeting';
import type { UciSettings } from '../uci-settings';

/** The one game that an engine plays. */
export const UCI_SLUG = 'chess';

function chooserOf(
  start: () => Process,
  setUp: readonly string[],
  go: string,
  positionOf: (view: View) => string,
): MoveChooser {
  let engine: Process | undefined;
  return {
    async answer(view, refusal, signal) {
      if (!engine) {
        engine = start();
        await wake(engine, setUp, signal);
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
  const { engine, limits, options, hidden: unnamed, setUp, go, timeoutSeconds } = engineOf(program, settings);
  const strength = [limits, options].flatMap((part) => Object.entries(part).map((entry) => entry.join('=')));
  const name = `${engine} (${strength.join(', ')})`;
  const cut = (length: number): string => Array.from(name).slice(0, length).join('');
  const plain = cut(LIMITS.modelLength);
  const hidden = [...unnamed, ...(plain === name ? [] : [name])];
  const mark = hidden.length > 0 ? ` #${fingerprintOf(hidden)}` : '';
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
      const positionOf = (view: View): string =>
        positionAfter(statesAlong((view as View & Observation).moves));
      const start = (): Process => new Process(execa, { ...program, timeoutSeconds }, WORDING);
      return () => chooserOf(start, setUp, go, positionOf);
    },
  };
}
