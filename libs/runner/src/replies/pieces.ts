// Cuts a reply into words, objects and thinking, in one pass, so that a mark inside a JSON string is only text.
import { type Braced, braced } from './json';

/** The name in a mark around thinking, as in <think>, [THINK], <seed:think> and <|START_THINKING|>. */
const NAME = String.raw`(?:\w{1,20}:)?(?:think(?:ing)?|thoughts?|reasoning|analysis|reflection|scratchpad)`;
const OPEN = String.raw`[<[◁](?<name>${NAME})[>\]▷]|<\|(?:start|begin_of)_${NAME}\|>|<\|channel\|?>${NAME}`;
const closing = (name: string): string =>
  String.raw`[<[◁]/${name}[>\]▷]|<\|end(?:_of)?_${name}\|>|<\|channel\|>final<\|message\|>|<channel\|>`;
const OBJECT = String.raw`\{(?=\s{0,99}(?:["'“]|\w{1,99}\s{0,9}:))`;
const START = `(?<open>${OPEN})|(?<close>${closing(NAME)})|${OBJECT}`;

export const MOST_PIECES = 1000;

export type Piece =
  { readonly kind: 'words' | 'thinking'; readonly source: string } | ({ readonly kind: 'object' } & Braced);

/** With no closing mark, "[Analysis]" is a heading, and a mark within a sentence is only mentioned. */
const opensThinking = (mark: string, before: string): boolean =>
  (!mark.startsWith('[') || mark === '[THINK]') && /(?:^|[\n}>.])[ \t]*$/.test(before.slice(-99));

export function piecesOf(reply: string): Piece[] | 'unfinished' | 'too-many' {
  const start = new RegExp(START, 'gi');
  let pieces: Piece[] = [];
  let from = 0;
  for (let found = start.exec(reply), count = 0; found; found = start.exec(reply)) {
    if (++count > MOST_PIECES) return 'too-many';
    const { open, close, name = NAME } = found.groups ?? {};
    const words: Piece = { kind: 'words', source: reply.slice(from, found.index) };
    if (close)
      pieces = []; // The opening mark was in the prompt.
    else if (open) {
      const rest = reply.slice(start.lastIndex);
      const end = new RegExp(closing(name), 'i').exec(rest);
      if (!end && opensThinking(open, reply.slice(0, found.index))) return 'unfinished';
      if (!end) continue;
      pieces.push(words, { kind: 'thinking', source: rest.slice(0, end.index) });
      start.lastIndex += end.index + end[0].length;
    } else {
      const object = braced(reply.slice(found.index));
      pieces.push(words, { kind: 'object', ...object });
      start.lastIndex = found.index + object.source.length;
    }
    from = start.lastIndex;
  }
  return [...pieces, { kind: 'words', source: reply.slice(from) }];
}
