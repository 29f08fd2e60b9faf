import { botNamed, type GameModule, Random, randomBot, slipsIn } from '@parlor/game-kit';
import { bareMove, observationOf } from '@parlor/protocol';
import { misuse } from './failure';
import type { BarePlayer } from './player';

/** The code of a game, if it is loaded here. */
export type FindGame = (which: { slug: string; rules: string }) => Promise<GameModule | undefined>;

/**
 * A house bot. The arena plays it where it can, but it seats one only against an agent. So for two bots, or a
 * solo game, the same code runs here and plays as an agent, under a name that says so.
 */
export function botPlayer(name: string, findGame: FindGame | undefined): BarePlayer {
  return {
    kind: 'bot',
    detail: name,
    introduction: { name: `${name || 'bot'} (local)`, model: 'house bot' },
    async prepare({ game: { slug, rules, bots } }) {
      const game = await findGame?.({ slug, rules });
      const bot = game && botNamed(game, name || (bots[0] ?? ''));
      if (!bot) {
        throw misuse(`This bot has to run here, which needs ${slug} (${rules}). Load it with --game.`);
      }
      if (game.outside && slipsIn(bot.name).base !== randomBot.name) {
        throw misuse(
          `${bot.name} lives in the engine of ${slug}, so only the arena can play it. Name it last, after another player, or put it in a league.`,
        );
      }
      return () => ({
        answer: (view) => ({
          move: bot.choose({
            seat: view.seat ?? 0,
            observation: observationOf(view),
            legal: view.legal.map(bareMove),
            random: new Random(view.commitment, `${String(view.seat)}:${view.version}`),
          }),
        }),
      });
    },
  };
}
