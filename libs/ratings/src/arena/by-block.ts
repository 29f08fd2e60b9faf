import { ANCHOR_RATING } from '../fit/elo';
import { type Block, dealsOf, distinctBlocks, type Measure, SHARE_OF_POINTS } from '../verdict/blocks';
import { comparisonsOf } from '../verdict/comparisons';
import { fitOverall } from '../verdict/overall';
import { type Rating } from './ratings';

const WHO_LED: Measure = { slug: '', kind: 'points', unit: SHARE_OF_POINTS };

/** Ratings on the scale of `fitRatings`, for games that come in blocks. Each deal is one observation. */
export function ratingsByBlock(
  blocks: readonly Block[],
  anchor: string | null,
): Map<string, Pick<Rating, 'rating' | 'low' | 'high'>> {
  const fit = fitOverall([comparisonsOf(WHO_LED, dealsOf(distinctBlocks(blocks)), false)], false);
  return new Map(
    fit.groups.flatMap((members) => {
      const base = anchor !== null && members.includes(anchor) ? [anchor] : members;
      return members.map((id) => {
        const { elo, low, high } = fit.lead(id, base);
        return [id, { rating: ANCHOR_RATING + elo, low: ANCHOR_RATING + low, high: ANCHOR_RATING + high }];
      });
    }),
  );
}
