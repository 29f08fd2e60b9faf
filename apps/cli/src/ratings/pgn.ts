// The results in a PGN file. Moves are stepped over unread: parsers of them refuse a whole file for one odd game.
import { isUtf8 } from 'node:buffer';
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { chess } from '@parlor/chess';
import { decoderFor } from '@parlor/game-kit';
import { LineError } from '@parlor/ledger';
import type { Line } from '../results/source';

export const PGN_NEEDS = 'A game in PGN needs the tags White and Black, and a result: 1-0, 0-1 or 1/2-1/2.';

/** Some tools leave a quote or a backslash in a tag unescaped, so a tag that is not strictly one ends at `"]`. */
const TOKENS =
  /\[\s*(?<tag>\w+)\s*"(?:(?<escaped>(?:\\.|[^\\"])*)"\s*\]|(?<plain>.{0,1000}?)"\s*\])|\{[^}]*\}?|;.*|[()]|[^\s{;()[]+/g;
const WINNERS = new Map([
  ['1-0', 0],
  ['0-1', 1],
  ...['1/2-1/2', '½-½', '0.5-0.5', '1/2'].map((draw) => [draw, null] as const),
]);
const USUAL_CHESS = /^(standard|normal|chess|from ?position|\?|-|)$/i;
/** A game has each of these once, so a second one begins the next game, even where there are no moves. */
const ONCE = ['event', 'white', 'black', 'result'];

interface PgnGame {
  readonly number: number;
  readonly tags: Map<string, string>;
  /** Whether its moves have begun. */
  moved: boolean;
  /** The result that ends its moves. */
  marker?: string;
}

const spelt = (result = ''): string => result.replace(/\s/g, '').replace(/[–—−:]/g, '-');

/** PGN's standard says Latin-1, and newer tools write UTF-8. Files of both get joined, so each line is taken alone. */
export const pgnDecoder: typeof decoderFor = (start) => {
  if (getBOMEncoding(start)?.startsWith('utf-16')) return decoderFor(start);
  const latin = new TextDecoder('latin1');
  const decoded = (line: Buffer): string => (isUtf8(line) ? line.toString() : latin.decode(line));
  let rest = '';
  return (bytes) => {
    const lines = (rest + Buffer.from(bytes ?? []).toString('latin1')).split(/\r\n|\r(?!$)|\n/);
    rest = bytes ? (lines.pop() ?? '') : '';
    return lines.map((line) => `${decoded(Buffer.from(line, 'latin1'))}\n`).join('');
  };
};

async function* gamesIn(lines: AsyncIterable<Line>): AsyncGenerator<PgnGame> {
  let game: PgnGame | undefined;
  let [depth, commentAt] = [0, 0];
  const unclosed = (): Error =>
    Object.assign(new LineError('A comment begins with { and has no }.'), { lines: commentAt });
  for await (const { text, number } of lines) {
    // It would otherwise swallow games, up to the end of some later comment.
    if (commentAt && /^\[(Event|White)\s*"/.test(text)) throw unclosed();
    if (commentAt ? !text.includes('}') : text.startsWith('%')) continue;
    const rest = commentAt ? text.slice(text.indexOf('}') + 1) : text;
    commentAt = 0;
    for (const { 0: token, groups: { tag, escaped, plain = '' } = {} } of rest.matchAll(TOKENS)) {
      if (tag !== undefined) {
        const name = tag.toLowerCase();
        if (!game || game.moved || (ONCE.includes(name) && game.tags.has(name))) {
          if (game) yield game;
          [game, depth] = [{ number, tags: new Map(), moved: false }, 0];
        }
        game.tags.set(name, (escaped?.replace(/\\(["\\])/g, '$1') ?? plain).trim());
      } else if (token.startsWith('{')) {
        if (!token.endsWith('}')) commentAt = number;
      } else if (token === '(' || token === ')') {
        depth = Math.max(0, depth + (token === '(' ? 1 : -1));
      } else if (!token.startsWith(';')) {
        // Moves with no tags before them are a game too. Other text between games is nobody's.
        if (/^1\./.test(token) && (!game || game.marker !== undefined)) {
          if (game) yield game;
          game = { number, tags: new Map(), moved: true };
        }
        if (!game) continue;
        game.moved = true;
        if (depth === 0 && (token === '*' || WINNERS.has(spelt(token)))) game.marker ??= spelt(token);
      }
    }
  }
  if (commentAt) throw unclosed();
  if (game) yield game;
}

/** The game as a line of results, or why it has none. */
function resultOf({ tags, marker = '' }: PgnGame): object | string {
  const names = [tags.get('white') ?? '', tags.get('black') ?? ''];
  if (names.some((name) => /^(\?*|-|N\.? ?N\.?|Anonymous)$/.test(name)))
    return 'with a player that has no name';
  const tagged = spelt(tags.get('result'));
  const winners = new Set([tagged, marker].flatMap((it) => (WINNERS.has(it) ? [WINNERS.get(it)] : [])));
  if (winners.size > 1) throw new LineError(`Its Result tag says ${tagged}, and its moves end in ${marker}.`);
  if (winners.size === 0) return 'with no result';
  const variant = tags.get('variant') ?? '';
  if (!USUAL_CHESS.test(variant)) return 'of a variant of chess';
  const { slug, rules } = chess.facts;
  const players = names.map((name) => ({ name, model: name }));
  return { slug, rules, players, result: { winner: [...winners][0] } };
}

/** Each game's result, with the line on which it begins. `leaveOut` is told why a game has none. */
export async function* pgnResults(
  lines: AsyncIterable<Line>,
  leaveOut: (why: string) => void,
): AsyncGenerator<{ readonly number: number; readonly read: () => object | undefined }> {
  for await (const game of gamesIn(lines)) {
    const read = (): object | undefined => {
      const result = resultOf(game);
      if (typeof result !== 'string') return result;
      leaveOut(result);
      return undefined;
    };
    yield { number: game.number, read };
  }
}
