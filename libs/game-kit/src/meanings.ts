// For games that read the moves of a player who does not keep to their format.
import type { WrittenMove } from './game';
import { isRecord } from './input';

/** Field names that say nothing of which move it is. */
const PLAIN_FIELDS = ['type', 'action', 'move'];

function phraseOf(value: unknown): string {
  if (!isRecord(value)) return String(value);
  return Object.entries(value)
    .map(([field, inner]) => {
      if (inner === true) return field;
      return PLAIN_FIELDS.includes(field) ? phraseOf(inner) : `${field} ${phraseOf(inner)}`;
    })
    .join(' ');
}

/** An object is read as its fields and values in order, so `{"type": "raise_to", "chips": 5}` is "raise_to chips 5". */
export const textOf = (written: WrittenMove): string => phraseOf(written).trim();

/** In lower case, without those in `fillers`. A hyphen parts words unless it is a minus sign. */
export function wordsOf(written: WrittenMove, fillers: readonly string[] = []): string[] {
  return textOf(written)
    .toLowerCase()
    .split(/(?:[\s_()=]|[,:](?!\S)|(?<=\p{L})-)+/u)
    .filter((word) => word !== '' && !fillers.includes(word));
}

const isNumber = (word: string): boolean => /^-?\d/.test(word);

function isInOrder(words: readonly string[], among: readonly string[]): boolean {
  let place = -1;
  return words.every((word) => (place = among.indexOf(word, place + 1)) >= 0);
}

/**
 * The reading of a game that has no `moveMeanings`: the listed moves that have all the written words, in that order.
 * A listed move may be only an example if `openMoves`, so then none of its values may be left out or be a text.
 */
export function listedMeanings<Move extends object>(
  written: WrittenMove,
  legal: readonly Move[],
  openMoves = false,
): Move[] {
  const words = wordsOf(written);
  const kinds = new Set(legal.map((move) => String(Reflect.get(move, 'type'))));
  // A number alone could belong to any kind of move.
  if (words.every(isNumber) && kinds.size > 1) return [];
  return legal.filter((move) => {
    const values = Object.values(move).flatMap((value) => wordsOf(phraseOf(value)));
    const isNamed = (word: string): boolean => words.includes(word);
    const hasText = Object.entries(move).some(
      ([field, value]) => field !== 'type' && typeof value === 'string',
    );
    if (openMoves && (hasText || !values.every(isNamed))) return false;
    const numbers = values.filter(isNumber);
    if (numbers.some(isNamed) && !numbers.every(isNamed)) return false;
    return values.some(isNamed) && isInOrder(words, wordsOf(phraseOf(move)));
  });
}
