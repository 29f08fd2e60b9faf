// Reads a reply as it was meant, or says why it cannot. It is pure: the same reply, view and notation read the same.
import type { View } from '@parlor/client';
import { keyOf } from '@parlor/game-kit';
import { braced, objectIn } from './json';
import { MOST_PIECES, type Piece, piecesOf } from './pieces';
import * as prose from './prose';
import { hasWrapper, type MoveNotation, oneOf, type Reading, Spellings, strayed } from './written';

export interface Reply {
  readonly text: string;
  /** The arguments of each call of the tool, as JSON. */
  readonly calls?: readonly string[];
}

const PROBLEMS = {
  none: 'Your reply did not end with a move as JSON, or state one clearly.',
  unfinished: 'Your reply ends inside its thinking, before any answer.',
  'too-many': `Your reply has more than ${MOST_PIECES} JSON objects and marks of thinking.`,
  unclosed: 'The JSON of your last move is not closed.',
  broken: 'The JSON of your last move is not valid. In a string, put a backslash before each " and \\.',
  mentioned: 'Your reply mentions a move, but does not say that you play it.',
  several: 'Your reply has several moves, and does not say which one you play.',
  withdrawn: 'What follows your move puts it in doubt. Give your last move as JSON, with nothing after it.',
};
const refused = (cause: keyof typeof PROBLEMS): Reading => ({ problem: PROBLEMS[cause] });

/** After a move in words. One that is stated earlier than that is part of the reasoning. */
const MOST_SENTENCES = 3;
/** The format, copied from the prompt. */
const BLANK = /^\{\s*"move":\s*\{(?:\.\.\.|…)\}\s*\}$/;
/** As TextArena's prompts ask for a move. */
const BRACKETED = /^\[[^[\]]+\]$/;
const LIST_ITEM = /(?:^|\n) {0,9}(?:[-*•]|\w[.)]) {1,9}[`*]*$/;

const joined = (pieces: readonly Piece[]): string =>
  pieces.map(({ kind, source }) => (kind === 'words' ? source : '\n')).join('');

function inJson({ source, isClosed }: { source: string; isClosed: boolean }, spellings: Spellings): Reading {
  if (!isClosed) return refused('unclosed');
  const object = objectIn(source);
  if (!object) return refused('broken');
  const reading = spellings.inObject(object.value);
  return object.isRepaired && 'move' in reading ? { ...reading, lenient: 'repaired' } : reading;
}

function isMove(piece: Piece, spellings: Spellings): boolean {
  if (piece.kind !== 'object' || BLANK.test(piece.source)) return false;
  const value = piece.isClosed ? objectIn(piece.source)?.value : undefined;
  return !value || hasWrapper(value) || spellings.resembles(value);
}

const keyIn = (reading: Reading, spellings: Spellings): string =>
  keyOf('move' in reading ? spellings.canonical(reading.move) : reading);

const kindOf = (move: object): unknown => ('type' in move ? move.type : undefined);

/** A model often copies a move's hint, which names squares, seats and amounts that are no moves of its own. */
const withoutHints = (text: string, { legal }: View): string =>
  legal.reduce((left, { hint }) => (hint ? left.replaceAll(hint, '') : left), text);

/** Whether the words since an earlier, different move, which came after `first`, show that the last one replaces it. */
function replaces(first: string, before: string, after: string): boolean {
  const lead = prose.leadIn(before);
  if (prose.isLead(lead) || prose.isFinal(lead) || prose.isFinal(after)) return true;
  // One move on each line is a list, whatever is said beside each.
  const isList = LIST_ITEM.test(before.slice(-30)) || /^[^\n]*\n[ \t]*$/.test(before);
  // A move that was given as the answer does not yield to a plan or a second choice that is named after it.
  const firstLead = prose.leadIn(first);
  const isAside = lead !== '' && (firstLead === '' || prose.isLead(firstLead) || prose.isFinal(firstLead));
  if (isList || isAside) return prose.sentencesOf(before).some(prose.takesBack);
  const words = prose.plain(before).replace(/\b(?:and|then)\b/gi, '');
  return /\p{L}/u.test(words) && !/\bthen\W*$/i.test(lead) && !/\p{L}/u.test(prose.plain(after));
}

function inObjects(
  pieces: readonly Piece[],
  places: readonly number[],
  view: View,
  spellings: Spellings,
): Reading {
  const read = (at: number): Reading => {
    const piece = pieces[at];
    return piece?.kind === 'object' ? inJson(piece, spellings) : refused('none');
  };
  const place = places.at(-1) ?? 0;
  const reading = read(place);
  if (!('move' in reading)) return reading;

  const later = pieces.slice(place + 1).filter(({ kind }) => kind !== 'object');
  const written = later.map(({ source }) => source).join('\n');
  if (written.trim().length > prose.MOST_PROSE) return refused('withdrawn');
  const after = withoutHints(written.trim(), view);
  const wordsBefore = (end: number, start = -1): string =>
    withoutHints(joined(pieces.slice(start + 1, end)).slice(-prose.MOST_PROSE), view);
  if (prose.onlyMentions(prose.leadIn(wordsBefore(place)))) return refused('mentioned');

  const key = keyIn(reading, spellings);
  const rival = places.findLast((at) => keyIn(read(at), spellings) !== key);
  const isNext = rival !== undefined && rival === places.at(-2);
  if (isNext && !replaces(wordsBefore(rival), wordsBefore(place, rival), after)) return refused('several');
  const thinksAgain = later.some(({ kind, source }) => kind === 'thinking' && source.includes('{'));
  // The words after a plan may name its later moves, which are no rivals of its first.
  const planned = (reading.later ?? []).map((entry) => keyIn(spellings.inPlan(entry), spellings));
  const meanings: Spellings['meanings'] = (words) =>
    spellings.meanings(words).filter((move) => !planned.includes(keyOf(move)));
  const own = spellings.canonical(reading.move);
  const otherKinds: prose.Meanings = (words) =>
    view.legal.filter((move) => kindOf(move) === words.toLowerCase() && kindOf(move) !== kindOf(own));
  if (
    thinksAgain ||
    prose.withdraws(after, own, meanings, spellings.isLegal, reading.later ? undefined : otherKinds)
  )
    return refused('withdrawn');
  return /[\p{L}\d]/u.test(prose.plain(written)) ? strayed(reading, 'layout') : reading;
}

function inWords(text: string, view: View, { meanings, isLegal }: Spellings): Reading {
  const sentences = prose.sentencesOf(withoutHints(text.trim().slice(-prose.MOST_PROSE), view));
  const said = sentences.map((sentence) => prose.stated(sentence, meanings));
  const [last = '', previous] = [sentences.at(-1), sentences.at(-2)];
  // A move on its own is an answer unless it continues a list, or answers a question that the model put to itself.
  const lines = text.trim().split('\n');
  const isSetOff =
    BRACKETED.test(last) || (lines.length > 1 && prose.sentencesOf(lines.at(-1) ?? '').length === 1);
  const standsAlone =
    previous === undefined ||
    (/[.!]$/.test(previous) && isSetOff && prose.named(previous, meanings).length === 0);
  if (standsAlone && said.at(-1)?.length === 0) said[said.length - 1] = prose.named(last, meanings);

  const place = said.findLastIndex((moves) => moves.length > 0);
  const reading =
    place < 0 || sentences.length - 1 - place > MOST_SENTENCES
      ? refused('none')
      : oneOf(said[place] ?? [], 'words');
  if (!('move' in reading)) return reading;
  const key = keyOf(reading.move);
  const rival = said.findLastIndex((moves) => moves.length > 0 && moves.every((move) => keyOf(move) !== key));
  const isSettled = sentences
    .slice(rival + 1, place + 1)
    .some((it) => prose.takesBack(it) || prose.isFinal(it));
  if (rival >= 0 && !isSettled) return refused('several');
  if (
    /^(?:if|suppose|imagine|say)\b/i.test(sentences[place - 1] ?? '') &&
    !prose.isFinal(sentences[place] ?? '')
  )
    return refused('mentioned');
  const after = sentences.slice(place + 1).join('\n');
  return prose.withdraws(after, reading.move, meanings, isLegal) ? refused('withdrawn') : reading;
}

function inCalls(calls: readonly string[], spellings: Spellings): Reading {
  const readings = calls.map((call) => inJson({ ...braced(call), source: call }, spellings));
  const keys = new Set(readings.map((reading) => keyIn(reading, spellings)));
  return keys.size > 1 ? refused('several') : (readings.at(-1) ?? refused('none'));
}

/** The one clear last move of a finished reply. It may still be illegal, which is for the arena to say. */
export function readReply({ text, calls = [] }: Reply, view: View, notation: MoveNotation = {}): Reading {
  const spellings = new Spellings(view, notation);
  if (calls.length > 0) return inCalls(calls, spellings);
  const pieces = piecesOf(text);
  if (typeof pieces === 'string') return refused(pieces);
  const places = pieces.flatMap((piece, place) => (isMove(piece, spellings) ? [place] : []));
  if (places.length > 0) return inObjects(pieces, places, view, spellings);

  const reading = inWords(joined(pieces), view, spellings);
  const last = pieces.findLastIndex(({ kind }) => kind === 'object');
  // The arena judges an object that ends a reply, since without a list no move can be told by its fields.
  const endsOnObject = last >= 0 && prose.plain(joined(pieces.slice(last + 1))).trim() === '';
  return 'problem' in reading && endsOnObject ? inObjects(pieces, [last], view, spellings) : reading;
}
