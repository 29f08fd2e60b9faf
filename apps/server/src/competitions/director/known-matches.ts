import type { KnownMatch } from '@parlor/ratings';
import { isCounted } from '../schedule/progress';
import type { CompetitionBlock } from './competition';

/** The matches of some blocks, as the statistics read them. */
export const knownMatches = (blocks: readonly CompetitionBlock[]): KnownMatch[] =>
  blocks.flatMap((block) =>
    block.matches.map(({ game, sides, result, voided, sealed, fingerprint }) => {
      const [start, play] = fingerprint?.split(' ') ?? [];
      const { id, deal, event } = block;
      const counted = isCounted(block);
      return {
        game,
        slug: event.terms.slug,
        block: id,
        deal,
        sides,
        result,
        counted,
        voided,
        sealed,
        start,
        play,
      };
    }),
  );
