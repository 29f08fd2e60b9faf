// A reply as text.
import type { Reply } from './batch';
import type { Question } from './table';

/** In characters. A whole reply may be too long for one string. */
const PART_LENGTH = 32_000;

/** The first newline ends any half line that a game has printed. */
export const headLine = (head: object): string => `\n${JSON.stringify(head)}\n`;

function viewOf({ frame, log, observation }: Question, fields: readonly string[] | undefined): string {
  const shown: Record<string, unknown> = fields ? {} : (observation as Record<string, unknown>);
  for (const field of fields ?? []) shown[field] = (observation as Record<string, unknown>)[field];
  const own = JSON.stringify(shown);
  const logged = !fields || fields.includes('log') ? `,"log":${JSON.stringify(log)}` : '';
  const { game, status, version, seat, toMove, result } = frame;
  // Joined as text, since spreading them into one object takes as long as a move.
  return (
    `{"game":"${game}","status":"${status}","version":${version},"seat":${seat},"toMove":${String(toMove)},` +
    `"result":${result ? JSON.stringify(result) : 'null'}${logged}${own.length > 2 ? ',' : ''}${own.slice(1)}`
  );
}

/**
 * An observation is three lines, so that a reader parses only the parts that it uses. All of it is made before any is
 * written, since the reader may be busy with another process.
 */
export function textOf({ head, shown }: Reply, fields: readonly string[] | undefined): (string | Buffer)[] {
  const parts: Buffer[] = [];
  let part = headLine({ ok: true, ...head, seats: shown.map(({ frame }) => frame.seat) });
  for (const question of shown) {
    const prompt = question.prompt?.filter(({ role }) => role !== 'system');
    part += `${JSON.stringify(question.legal)}\n${viewOf(question, fields)}\n${prompt ? JSON.stringify(prompt) : 'null'}\n`;
    if (part.length < PART_LENGTH) continue;
    parts.push(Buffer.from(part));
    part = '';
  }
  return [...parts, part];
}
