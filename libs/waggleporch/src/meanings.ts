import { wordsOf, type WrittenMove } from '@parlor/game-kit';
import { type Move, parse } from './moves';
import type { Observation } from './observation';

const FILLERS = ['petid', 'pet', 'requestid', 'id', 'go', 'to', 'the', 'for', 'with', 'my'];

/** What a move does. A name alone, such as "miso", could be any of several things. */
const deedOf = (move: Move): string =>
  move.type === 'care' ? move.care : move.type === 'scene' ? move.scene : move.type;

/** The words of a move in any order, such as "feed Miso", "go to the garden" or "next day". */
export function moveMeanings(
  written: WrittenMove,
  _observation: Observation,
  legal: readonly Move[],
): Move[] {
  const words = wordsOf(written, FILLERS);
  // These need no list.
  const unlisted = [
    { type: words.join('-') },
    { type: 'scene', scene: words.at(-1) },
    { type: words[0], petId: words.at(-1) },
  ].flatMap((input) => {
    const parsed = parse(input);
    return parsed.ok ? [parsed.move] : [];
  });
  return [...legal, ...unlisted].filter((move) => {
    const own = wordsOf(move as WrittenMove);
    return (
      words.every((word) => own.includes(word)) && wordsOf(deedOf(move)).every((word) => words.includes(word))
    );
  });
}
