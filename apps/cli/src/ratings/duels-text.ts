import { counted } from '../output';
import { verdictText } from '../verdict-text';
import type { DuelSummary } from '../results/duels';

export function duelsText(summary: DuelSummary): string {
  const { blocks, unfinished, withoutLuck } = summary;
  return [
    `Duels and leagues alone: ${counted(blocks, 'block')}, each a deal played from every seat\n`,
    verdictText(summary),
    ...(unfinished > 0 ? [`Blocks that do not count leave out ${counted(unfinished, 'game')}.`] : []),
    ...withoutLuck.map((reason) => `Not adjusted for luck: ${reason}`),
  ].join('\n');
}
