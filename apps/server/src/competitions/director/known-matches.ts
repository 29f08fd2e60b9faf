import type { KnownMatch } from '@parlor/ratings';
import { isCounted } from '../schedule/progress';
import type { CompetitionBlock } from './competition';

/** The matches of some blocks, as the statistics read them. */
export const knownMatches = (blocks: readonly CompetitionBlock[]): KnownMatch[] =>
  blocks.flatMap((block) =>
    block.matches.map(({ game, sides, result, voided, sealed, withheld, fingerprint }) => {
      const [start, play] = fingerprint?.split(' ') ?? [];
      const { id, deal, event } = block;
      const counted = isCounted(block);
      return {
        game,
        slug: event.terms.slug,
        block: id,
        deal,
        sides,
        result: withheld ? null : result,
        ...(withheld && { withheld }),
        counted,
        voided,
        sealed,
        start,
        play,
      };
    }),
  );
