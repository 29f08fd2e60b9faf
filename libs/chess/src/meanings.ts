import { textOf, type WrittenMove } from '@parlor/game-kit';
import { moveNumberOf, turnOf } from './fen';
import { type Move, parse, uciMove } from './move';
import type { Observation } from './observe';
import { PIECE_NAMES } from './pieces';
import { movesAt } from './position';
import { meaningsOf } from './san';

const FIGURINES = '♔♕♖♗♘♙♚♛♜♝♞♟';
const LETTERS = new Map(Object.entries(PIECE_NAMES).map(([letter, name]) => [name, letter.toUpperCase()]));
const NUMBER = /^([1-9]\d*)\s*(\.\s*(?:\.\.\.?|…)|…|\.)\s*|^(?:\.\.\.|…)\s*/;
const FILLERS = /\b(?:uci|san|move|my|the|piece|from|to|promotion|promot(?:e|es|ing)(?: to)?(?: an?)?)\b/gi;
const SPELLED = /^([KQRBNP])?([a-h]?[1-8]?x?[a-h][1-8])(?:[=/]?\(?([qrbn])\)?)?$/i;

/** Without its number, or null if that is the number of another move, such as the opponent's last. */
function unnumbered(text: string, fen: string): string | null {
  const [prefix = '', number, dots] = NUMBER.exec(text) ?? [];
  if (prefix === '') return text;
  const isNow = number === undefined || Number(number) === moveNumberOf(fen);
  return isNow && (dots === '.') === (turnOf(fen) === 0) ? text.slice(prefix.length) : null;
}

function castlings(text: string): string[] {
  const words = text.toLowerCase().replace(/castl(?:es?|ing)|side|[\s_–-]/g, '');
  if (/^(?:[o0]{3}|queen|long)$/.test(words) && text.toLowerCase() !== 'queen') return ['O-O-O'];
  if (/^(?:[o0]{2}|king|short)$/.test(words) && text.toLowerCase() !== 'king') return ['O-O'];
  return /^castl(?:es?|ing)$/i.test(text) ? ['O-O', 'O-O-O'] : [];
}

/** What a spelling could be in SAN. A small b may be a file or a bishop, and two squares alone name no piece. */
function sansOf(text: string): string[] {
  const compact = text
    .replace(/[♔-♟]/g, (figurine) => 'KQRBNP'.charAt(FIGURINES.indexOf(figurine) % 6))
    .replace(/\b(?:takes?|captures?)\b|×/gi, 'x')
    .replace(/[a-z]+/gi, (word) => LETTERS.get(word.toLowerCase()) ?? word)
    .replace(/->|[\s→–-]|\p{Variation_Selector}/gu, '');
  const [, letter, way, promotion] = SPELLED.exec(compact) ?? [];
  if (!way) return castlings(text);
  const rest = way.toLowerCase() + (promotion?.toUpperCase() ?? '');
  if (letter) return [letter.toUpperCase().replace('P', '') + rest, ...(letter === 'b' ? [`b${rest}`] : [])];
  return /^[a-h][1-8]x?[a-h]/.test(rest)
    ? ['', 'K', 'Q', 'R', 'B', 'N'].map((piece) => piece + rest)
    : [rest];
}

function meaningsOfText(written: string, fen: string): Move[] {
  const text = unnumbered(written.replace(FILLERS, ' ').trim(), fen)?.replace(
    /(?:\s?(?:[+#]|!\??|\(?(?:e\.?p\.?|en passant)\)?)){1,4}$/i,
    '',
  );
  if (!text) return [];
  const both = /^(\S+) \((\S+)\)$/.exec(text);
  if (both) return both.slice(1).flatMap((part) => meaningsOfText(part, fen));

  const squares = text.toLowerCase().replace(/[\s-]/g, '');
  if (movesAt(fen).has(squares) && !/^B\S*[1-8][a-h]/.test(text)) return [uciMove(squares)];
  const sans = sansOf(text);
  // As it is written, "bxc3" is the pawn's move.
  const asWritten = meaningsOf(fen, text);
  const found = asWritten.length > 0 ? asWritten : sans.flatMap((san) => meaningsOf(fen, san));
  if (found.length > 0) return found.map(({ uci }) => uciMove(uci));
  const illegal = parse({ type: 'move', san: /^b\d?$|^b[x\d]/.test(text) ? sans.at(-1) : sans[0] });
  return illegal.ok ? [illegal.move] : [];
}

/** SAN, UCI and long notation, with a move's number, figurines, "e.p." or in words such as "knight to f3". */
export function moveMeanings(written: WrittenMove, { fen }: Observation): Move[] {
  if (typeof written === 'string') return meaningsOfText(written, fen);
  const spellings = [written.uci, written.san].filter((value) => typeof value === 'string');
  const others = Object.keys(written).filter((field) => !['type', 'uci', 'san'].includes(field));
  const isMove = written.type === undefined || /^(?:move|uci|san)$/i.test(textOf({ type: written.type }));
  if (spellings.length === 0 || others.length > 0 || !isMove)
    return meaningsOfText(textOf(written).replace(/\bpromotion (?:null|none)?$/i, ''), fen);
  return spellings.flatMap((spelling) => meaningsOfText(spelling, fen));
}
