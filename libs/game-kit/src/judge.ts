import type { GameModule, Judge } from './game';
import { keyOf } from './move-key';
import type { JudgeFacts, Valuation } from './valuation';

/** A game's own judge, or one that asks another program. */
export interface AnyJudge extends JudgeFacts {
  value(...move: Parameters<Judge['value']>): Valuation | null | Promise<Valuation | null>;
}

/** The unit of every judge that thinks in chances. A smaller loss is within the noise of an estimate. */
export const WIN_CHANCE = { unit: 'points of win chance', serious: 10 } as const;

/** A valuation in `WIN_CHANCE`, from the mover's chances after its move and after the best other one. */
export function byChances<Move>(chance: number, better: Move, betterChance: number): Valuation<Move> {
  if (betterChance <= chance) return { loss: 0, chance };
  return { loss: Math.round(1e4 * (betterChance - chance)) / 100, chance, better, betterChance };
}

function chanceJudge(game: GameModule): Judge {
  return {
    name: `${game.facts.name}'s win chances`,
    version: game.facts.rules,
    depth: "takes the game's own estimate for each legal move",
    ...WIN_CHANCE,
    value(decision, played) {
      const playedAt = decision.legal.map(keyOf).indexOf(keyOf(played));
      const look = (): readonly number[] => game.winChances?.(decision) ?? [];
      const first = look();
      const betterAt = first.indexOf(Math.max(...first));
      // The best of many noisy estimates flatters itself, so its lead is measured by a second, independent look.
      const chances = first[betterAt] === first[playedAt] ? first : look();
      const better = decision.legal[betterAt] as object;
      return byChances(chances[playedAt] as number, better, chances[betterAt] as number);
    },
  };
}

/** A game's judge, if it has one. `winChances` is the short way to write one. */
export function judgeOf(game: GameModule): Judge | undefined {
  return game.judge ?? (game.winChances && chanceJudge(game));
}

/** A judge's description, to store or to send. */
export function judgeFactsOf(judge: JudgeFacts): JudgeFacts {
  const { name, version, depth, unit, serious, kinds = {}, phases = {}, partial = false } = judge;
  return { name, version, depth, unit, serious, kinds, phases, partial };
}
