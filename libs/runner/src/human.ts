import type { View } from '@parlor/client';
import { isRecord } from '@parlor/game-kit';
import { describeMove, observationOf } from '@parlor/protocol';
import pLimit from 'p-limit';
import { Failure } from './failure';
import { parseJson } from './json';
import { tell } from './terminal';
import { Lines } from './lines';
import type { Answer, BarePlayer } from './player';

const WIDTH = 100;

/** A field on one line if it fits, and otherwise its parts indented below it. */
function outline(label: string, value: unknown, indent = ''): string[] {
  const line = `${indent}${label}: ${typeof value === 'string' ? value : JSON.stringify(value)}`;
  if (typeof value !== 'object' || value === null) return [line];
  const isGrid = Array.isArray(value) && value.length > 1 && value.every(Array.isArray);
  const isWords =
    Array.isArray(value) && value.every((item) => typeof item === 'string' && !item.includes(' '));
  if (isWords && value.length > 0) return [`${indent}${label}: ${value.join(' ')}`];
  if (line.length <= WIDTH && !isGrid) return [line];
  const parts = Object.entries(value).flatMap(([part, inner]) => outline(part, inner, `${indent}  `));
  return [`${indent}${label}:`, ...parts];
}

function screen(view: View): string {
  return [
    '',
    ...view.log,
    '',
    `You are seat ${String(view.seat)}.`,
    ...Object.entries(observationOf(view)).flatMap(([field, value]) => outline(field, value)),
    '',
    ...view.legal.map((move, index) => `${String(index + 1).padStart(3)}. ${describeMove(move)}`),
  ].join('\n');
}

function read(line: string, { legal }: View): Answer {
  if (line === 'resign') return line;
  const move = /^\d+$/.test(line) ? legal[Number(line) - 1] : parseJson(line);
  return isRecord(move) ? { move } : { problem: 'That is no move.' };
}

/** A person at the terminal. All that they are shown goes to stderr, so that stdout holds only the result. */
export function humanPlayer(): BarePlayer {
  let lines: Lines | undefined;
  /** In a league a person has several seats, and one terminal. */
  const inTurn = pLimit(1);
  let shown: View | undefined;
  return {
    kind: 'human',
    detail: '',
    introduction: { name: 'human', model: 'human' },
    prepare:
      ({ rules }) =>
      () => ({
        answer: (view, refusal, signal) =>
          inTurn(async () => {
            signal.throwIfAborted();
            lines ??= new Lines(process.stdin);
            if (shown !== view) tell(screen((shown = view)));
            if (refusal) tell(refusal);
            const numbers = view.legal.length > 0 ? `1 to ${view.legal.length}, ` : '';
            try {
              for (;;) {
                process.stderr.write(`Type ${numbers}a move as JSON, "rules" or "resign"> `);
                const line = await lines.next(signal);
                if (line === undefined) throw new Failure('\nThe input ended.');
                if (line !== 'rules') return read(line, view);
                tell(rules);
              }
            } finally {
              // A terminal that is being read keeps the process alive.
              process.stdin.pause();
            }
          }),
      }),
  };
}
