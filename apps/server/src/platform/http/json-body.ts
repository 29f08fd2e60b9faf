import { decodeText, type EncodingError, isRecord } from '@parlor/game-kit';
import { LIMITS } from '@parlor/protocol';
import { printParseErrorCode, visit } from 'jsonc-parser';
import { type ApiError, badRequest } from './api-error';

export const compressed = (how: string): ApiError =>
  badRequest(`The body is compressed with ${how}. Send it as plain JSON, with no Content-Encoding.`);

const TOO_DEEP = `The body is nested more than ${LIMITS.nesting} levels deep.`;

/** What is most often behind JSON that does not parse. */
const CAUSES: readonly (readonly [RegExp, string])[] = [
  [
    /^\s*'?\{\s*\w+\s*:|^\s*'/,
    'A shell may have eaten the quotes: put the JSON in a file and use curl -d @file.',
  ],
  [/^\s*\{\s*\\"/, 'Leave out the backslashes before the quotes: this shell does not need them.'],
  [/^\s*@\S+\s*$/, "This is a file's name. Send what is in it, as curl -d @file does."],
  [/^\s*```/, 'Send the JSON without the code fence.'],
  [/^[\w%.-]+=/, 'Send JSON, not form fields.'],
  [/[{,:]\s*[“”]/, 'Use straight quotes, not curly ones.'],
  [/[{,]\s*'/, 'Use double quotes, not single ones.'],
  [/,\s*[}\]]/, 'JSON allows no comma before a closing bracket.'],
  [/:\s*-?(NaN|Infinity)\b/, 'JSON has no NaN or Infinity.'],
  [/:\s*(True|False|None)\b/, 'Write true, false and null as JSON does.'],
];

/** Faults inside quotes, by the parser's name for them. */
const TEXT_CAUSES: Readonly<Record<string, string>> = {
  UnexpectedEndOfString: 'Close the quotes, and write a line end inside them as \\n.',
  InvalidCharacter: 'Write a tab inside quotes as \\t, and remove other control characters.',
  InvalidEscapeCharacter: 'An apostrophe takes no backslash, and a backslash itself is written twice.',
};

/** The closing quote is optional, so that text that never closes is scanned once. */
const QUOTED = /"(?:[^"\\]|\\.)*"?/gs;

function decode(bytes: Buffer): string {
  try {
    return decodeText(bytes);
  } catch (error) {
    const { message } = error as EncodingError;
    throw badRequest(
      `The body ${message}. Send it uncompressed in UTF-8, or write other characters as \\uXXXX.`,
    );
  }
}

/** JSON.parse does not always say where it stopped, so a second parser finds the place. */
function refuseSyntax(text: string): never {
  // What a note says is no clue to what is wrong around it.
  const outline = text.replace(QUOTED, '""');
  const likely = CAUSES.find(([pattern]) => pattern.test(outline))?.[1] ?? '';
  const notJson = (place: string, cause = likely): ApiError =>
    badRequest(`The body is not JSON${place}. ${cause}`.trim());
  const enter = (
    _offset: number,
    _length: number,
    _line: number,
    _column: number,
    path: () => unknown[],
  ): void => {
    if (path().length > LIMITS.nesting) throw badRequest(TOO_DEEP);
  };
  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onError: (code, _offset, _length, line, column) => {
        const name = printParseErrorCode(code);
        const what = name.replace(/\B[A-Z]/g, ' $&').toLowerCase();
        throw notJson(`: ${what} at line ${line + 1}, column ${column + 1}`, TEXT_CAUSES[name]);
      },
    },
    { disallowComments: true },
  );
  throw notJson('');
}

export function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner));
}

/** Reads a body as a JSON object, whatever it was labelled. No body is an empty object. */
export function readJsonBody(bytes: Buffer | undefined): Readonly<Record<string, unknown>> {
  if (!bytes?.length) return {};
  const text = decode(bytes);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    refuseSyntax(text);
  }
  if (isDeeperThan(LIMITS.nesting, value)) throw badRequest(TOO_DEEP);
  if (isRecord(value)) return value;
  const cause = typeof value === 'string' ? ' This is a string: was it encoded twice?' : '';
  throw badRequest(`The body must be a JSON object, in braces.${cause}`);
}
