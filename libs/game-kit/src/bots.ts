import type { Bot, GameModule, Seat } from './game';
import { keyOf } from './move-key';
import { Random } from './random';

export const randomBot: Bot = {
  name: 'random',
  version: 1,
  choose: ({ legal, random }) => random.pick(legal),
};

/** For an error that lists bots. */
export const SLIPS_HINT = 'Add ~1 to ~100 for one that slips into a random move that often, in percent.';

/** A game's house bots, the default first. */
export function botsOf(game: GameModule): readonly Bot[] {
  return [...(game.bots ?? []), ...(game.facts.unlistedMoves ? [] : [randomBot])];
}

/** Reads `careful~30`. Each rate has one spelling. Any other name is a bot's own, with no slips. */
export function slipsIn(name: string): { readonly base: string; readonly percent: number } {
  const [, base = name, percent = 0] = /^([^~]+)~([1-9]\d?|100)$/.exec(name) ?? [];
  return { base, percent: Number(percent) };
}

/** Whether `name` is one of these bots, or a slipping form of one. */
export const namesBot = (bots: readonly string[], name: string): boolean =>
  bots.includes(name) || bots.includes(slipsIn(name).base);

/** It has the version of `bot`, so a change here is a change to every house bot. */
function slipping({ resignation }: GameModule, bot: Bot, percent: number): Bot {
  const name = `${bot.name}~${percent}`;
  const givingUp = resignation && keyOf(resignation);
  return {
    name,
    version: bot.version,
    costly: bot.costly,
    choose(decision) {
      // Dice of its own, or two rates on one deal would slip at the same moves.
      const dice = new Random(String(decision.random.below(2 ** 32)), name);
      const moves = dice.below(100) < percent ? decision.legal.filter((it) => keyOf(it) !== givingUp) : [];
      return moves.length > 0 ? dice.pick(moves) : bot.choose(decision);
    },
  };
}

/** A house bot or, as in `careful~30`, one that plays a random move 30% of the time, but never the resignation. */
export function botNamed(game: GameModule, name: string): Bot | undefined {
  const find = (wanted: string): Bot | undefined => botsOf(game).find((bot) => bot.name === wanted);
  const { base, percent } = slipsIn(name);
  const steady = find(base);
  return find(name) ?? (steady && slipping(game, steady, percent));
}

/** The name in a bot's id on the ledger, such as `careful@1`. */
export const botNameIn = (id: string): string => id.replace(/@-?\d+$/, '');

/** Asks a bot for its move, showing it only what its seat may see. */
export function askBot(game: GameModule, state: unknown, seat: Seat, bot: Bot, random: Random): object {
  return bot.choose({ seat, observation: game.observe(state, seat), legal: game.legal(state, seat), random });
}
