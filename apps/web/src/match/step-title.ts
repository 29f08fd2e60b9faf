import type { Outline, RecordedMove } from '@parlor/protocol';
import { useMoveTitle } from '../drawings/drawings';
import { endingOf, OUT_OF_ATTEMPTS } from '../ui/outcome';

/** Names each step of a replay, by its number: the deal, then each move or forfeit. */
export function useStepTitles(
  slug: string,
  moves: readonly RecordedMove[],
  { moveNames }: Outline,
  givenUp: ReadonlySet<number>,
): string[] {
  const titleOf = useMoveTitle(slug);
  const titles = moves.map(({ move, forfeit }, place) => {
    if (givenUp.has(place)) return OUT_OF_ATTEMPTS;
    return move ? (moveNames[place] ?? titleOf(move)) : endingOf(forfeit ?? 'resigned');
  });
  return ['The opening position', ...titles];
}

/** A second number beside chess's "12... Nf6" would only confuse. */
export const hasOwnNumber = (title: string): boolean => /^\d+\./.test(title);
