// A game of two that declares no payoffs may still be played for stakes: one seat's score is what the other loses.
// Counting its wins would call a player that folds bad hands and wins big ones no better than its opponent.
import { type Block, type BlockMatch, matchesOf, type Measure } from './blocks';

type Ended = BlockMatch['result'];

/** Those that the arena gives, whose scores are only how the match stood. */
const UNFINISHED: readonly unknown[] = ['resigned', 'idle', 'move-limit'];

const isPlayedOut = ({ reason }: Ended): boolean => !UNFINISHED.includes(reason);

/** What a result paid each seat, or null unless the scores of all that were played out add up to 0. */
export function stakesOf(measure: Measure, blocks: readonly Block[]): ((result: Ended) => number[]) | null {
  if (measure.kind !== 'points') return null;
  let largest = 0;
  for (const { result } of matchesOf(blocks)) {
    if (!isPlayedOut(result)) continue;
    const [one = NaN, other = NaN, third] = result.scores ?? [];
    if (one + other !== 0 || third !== undefined) return null;
    largest = Math.max(largest, Math.abs(one));
  }
  if (largest === 0) return null;
  return (result) => {
    if (isPlayedOut(result) && result.scores) return [...result.scores];
    // So that giving up is never cheaper than playing on.
    return [0, 1].map((seat) => (result.winner === null ? 0 : result.winner === seat ? largest : -largest));
  };
}

/** One game's results, as payoffs if it was played for stakes. Its luck is in points, and so is then left out. */
export function withStakes(
  measure: Measure,
  blocks: readonly Block[],
): { readonly measure: Measure; readonly blocks: readonly Block[] } {
  const paid = stakesOf(measure, blocks);
  if (!paid) return { measure, blocks };
  return {
    measure: { slug: measure.slug, kind: 'payoffs', unit: 'score' },
    blocks: blocks.map((block) => ({
      ...block,
      matches: block.matches.map((match) => ({
        ...match,
        result: { ...match.result, payoffs: paid(match.result) },
        luck: null,
      })),
    })),
  };
}
