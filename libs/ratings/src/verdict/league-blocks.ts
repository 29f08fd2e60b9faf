import type { LeagueGame } from '@parlor/protocol';
import { type Block, type BlockMatch, type Measure, sharesDeals } from './blocks';

export type KnownMatch = LeagueGame & Pick<BlockMatch, 'start' | 'play' | 'luck'>;

/** No player's name holds a control character. */
export const FILLER = '\0house bot';

/** The blocks of a league that count. `names` are by side, and must differ. */
export function leagueBlocks(
  matches: readonly KnownMatch[],
  names: readonly string[],
  measures: readonly Measure[],
): Block[] {
  const shared = new Set(measures.filter(sharesDeals).map(({ slug }) => slug));
  const blocks = new Map<number, Block & { matches: BlockMatch[] }>();
  for (const { slug, block: id, deal, sides, result, counted, start, play, luck } of matches) {
    if (!counted || !result) continue;
    const block = blocks.get(id) ?? { slug, deal: shared.has(slug) ? deal : id, matches: [] };
    const players = sides.map((side) => (side === null ? FILLER : (names[side] ?? FILLER)));
    block.matches.push({ players, result, start, play, luck });
    blocks.set(id, block);
  }
  return [...blocks].sort(([one], [other]) => one - other).map(([, block]) => block);
}
