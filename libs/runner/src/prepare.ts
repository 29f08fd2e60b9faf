import type { IndexedGame, Parlor } from '@parlor/client';
import type { StatelessStart } from '@parlor/protocol';
import type { GameContext, Player } from './player';
import type { Prepared } from './runner';

/** Gets a player ready for each of these games of an arena. */
export async function prepareFor(
  player: Player,
  games: readonly IndexedGame[],
  arena: Parlor,
  own: Pick<GameContext, 'memory' | 'gate'>,
): Promise<Map<string, Prepared>> {
  const bySlug = new Map<string, Prepared>();
  for (const game of games) {
    const { slug, openMoves } = game;
    const grammar = async (): Promise<Record<string, unknown>> =>
      (await arena.request<StatelessStart>('GET', `/api/games/${slug}/init`)).spec.actionGrammar;
    const newChooser = await player.prepare({ ...own, game, rules: await arena.rules(slug), grammar });
    bySlug.set(slug, { openMoves, newChooser });
  }
  return bySlug;
}
