import { isOneOf, wordsOf, type WrittenMove } from '@parlor/game-kit';
import { type Move, parse, tidyWord } from './move';
import type { Observation } from './observe';
import { isNoun, isQual, WORDS } from './words';

const FILLERS = ['play', 'word', 'id', 'piece', 'on', 'to', 'in', 'the', 'my', 'turn'];

/** Such as "kiki on chain 2", "discard up" or "end turn". A chain may be left out where only one takes the word. */
export function moveMeanings(written: WrittenMove, { step }: Observation, legal: readonly Move[]): Move[] {
  const all = wordsOf(written, FILLERS).map(tidyWord);
  const [word, ...moreWords] = all.filter((each) => isOneOf(WORDS, each));
  const [id, ...moreIds] = all.filter((each) => /^\d+$/.test(each));
  const [named, ...rest] = all.filter((each) => each !== word && each !== id && each !== 'chain');
  if (moreWords.length + moreIds.length + rest.length > 0) return [];

  const kind = word && (isNoun(word) ? 'noun' : isQual(word) ? 'qual' : 'verb');
  const type = named ?? (word && step === 'discard' ? 'discard' : kind);
  const parsed = parse({ type, word, id, chain: id });
  if (!parsed.ok)
    return id === undefined ? legal.filter((it) => it.type === type && 'word' in it && it.word === word) : [];
  // What the move has no field for would be dropped.
  const { move } = parsed;
  const isWhole =
    (word === undefined || 'word' in move) && (id === undefined || 'chain' in move || 'id' in move);
  return isWhole && (!all.includes('chain') || 'chain' in move) ? [move] : [];
}
