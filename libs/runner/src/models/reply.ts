import { isDeepStrictEqual } from 'node:util';
import { isRecord } from '@parlor/game-kit';
import { parseJson } from '../json';

/** The name in a mark around thinking, as in <think>, [THINK], <seed:think> and <|START_THINKING|>. */
const NAME = String.raw`(?:\w+:)?(?:think(?:ing)?|thoughts?|reasoning|analysis|reflection|scratchpad)`;
const OPEN = String.raw`[<[◁]${NAME}[>\]▷]|<\|(?:start|begin_of)_${NAME}\|>|<\|channel\|?>${NAME}`;
const CLOSE = String.raw`[<[◁]/${NAME}[>\]▷]|<\|end(?:_of)?_${NAME}\|>|<\|channel\|>final<\|message\|>|<channel\|>`;
const MARK = new RegExp(`(${OPEN})|${CLOSE}`, 'gi');

const MENTION = /["']move["']\s*:|(?<=\{\s{0,99})move\s*:/g;
/** What may follow the object that a reply ends on: the end of a fence, of emphasis or of a tag. */
const ENDING = /^(?:[\s`*]|<[/|][^<>]*>|\[\/\w+\])*$/;
/** How many of a reply's last objects are read, which bounds the work on one that is all braces. */
const MOST_OBJECTS = 200;

/** The text from the brace at `start` to its partner, or to the end. */
function braced(text: string, start: number): string {
  let depth = 0;
  for (const { 0: token, index } of text.slice(start).matchAll(/"(?:[^"\\]|\\.)*"|[{}]/gs)) {
    if (token === '{') depth++;
    if (token === '}' && --depth === 0) return text.slice(start, start + index + 1);
  }
  return text.slice(start);
}

/** A reply without its thinking, whose opening mark may have been in the prompt. */
function withoutThinking(reply: string): string {
  let [kept, from, isThinking] = ['', 0, false];
  for (const { 0: mark, 1: opening, index } of reply.matchAll(MARK)) {
    if (!isThinking) kept = opening ? kept + reply.slice(from, index) : '';
    isThinking = opening !== undefined;
    from = index + mark.length;
  }
  return isThinking ? kept : kept + reply.slice(from);
}

interface Found {
  readonly value: Record<string, unknown>;
  readonly start: number;
  readonly end: number;
}

/** The JSON objects in a text, in the order in which they begin. */
function objectsIn(text: string): Found[] {
  return [...text.matchAll(/\{(?=\s*")/g)].slice(-MOST_OBJECTS).flatMap(({ index: start }) => {
    const source = braced(text, start);
    const value = parseJson(source);
    return isRecord(value) ? [{ value, start, end: start + source.length }] : [];
  });
}

/** The move in a tool's arguments. Some servers send the inner object as a string. */
export function moveInCall(input: string): object | undefined {
  const value = parseJson(input);
  if (!isRecord(value)) return undefined;
  const move = typeof value.move === 'string' ? parseJson(value.move) : value.move;
  return isRecord(move) ? move : value;
}

/**
 * The move that a model's reply ends on: its last `{"move": ...}`, or a bare move that is the last thing in it.
 * A move that it only mentioned, in its thinking or before another or a garbled answer, is never taken.
 */
export function moveIn(reply: string): object | undefined {
  const text = withoutThinking(reply).trim();
  const whole = parseJson(text);
  if (isRecord(whole) && !isRecord(whole.move)) return 'move' in whole ? undefined : whole;

  const objects = objectsIn(text);
  const endsOn = (found: Found | undefined): object | undefined =>
    found && ENDING.test(text.slice(found.end)) ? found.value : undefined;
  const lastMention = [...text.matchAll(MENTION)].at(-1)?.index;
  if (lastMention === undefined) return objects.map(endsOn).find(Boolean);
  const named = objects.findLast(
    ({ value, start, end }) => start <= lastMention && lastMention < end && isRecord(value.move),
  );
  if (!named) return undefined;

  // A later object with a field of the move's is another move, so the named one may have been turned down.
  const move = named.value.move as object;
  const rivals = objects.filter(
    ({ value, start }) =>
      start >= named.end && Object.keys(value).some((field) => Object.hasOwn(move, field)),
  );
  if (rivals.every(({ value }) => isDeepStrictEqual(value, move))) return move;
  return rivals.map(endsOn).find(Boolean);
}
