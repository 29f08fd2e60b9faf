// Which matches of a league are judged. Judging takes far longer than a quick player's move, so theirs are sampled.
import { Random } from '@parlor/game-kit';
import { type LeagueGame, PROFILE_LIMITS } from '@parlor/protocol';
import { average, compareIds, groupBy } from '../fit/counts';

/** For each player in each game. Undefined leaves it to how quick the player is. */
export type JudgedDeals = number | undefined;

type Played = Pick<LeagueGame, 'game' | 'slug' | 'block' | 'deal' | 'sides' | 'counted' | 'sealed'> & {
  /** By seat. */
  readonly thinkingMs: readonly number[];
};

function usualDeals(matches: readonly Played[], side: number, isBot: boolean): number {
  if (isBot) return PROFILE_LIMITS.botDeals;
  const times = matches.flatMap(({ sides, thinkingMs }) =>
    thinkingMs.filter((_, seat) => sides[seat] === side),
  );
  return average(times) >= 1000 * PROFILE_LIMITS.slowSeconds ? Infinity : PROFILE_LIMITS.quickDeals;
}

function chosenIn(matches: readonly Played[], bots: readonly boolean[], deals: JudgedDeals): string[][] {
  const wanted = bots.map((isBot, side) => deals ?? usualDeals(matches, side, isBot));
  const blocks = [...groupBy(matches, ({ block }) => String(block)).values()]
    .filter((block) => !block.some(({ sealed }) => sealed))
    .map((block) => {
      const [{ deal, sides }, ids] = [block[0] as Played, block.map(({ game }) => game).sort(compareIds)];
      // By lot within a deal, or every player would be judged against the first few of the list.
      return { deal, ids, sides: new Set(sides), lot: new Random(ids.join(), 'judged').below(2 ** 30) };
    })
    .sort((a, b) => a.deal - b.deal || a.lot - b.lot);
  return blocks.flatMap(({ ids, sides }) => {
    const short = [...sides].filter((side): side is number => side !== null && (wanted[side] ?? 0) > 0);
    for (const side of short) wanted[side] = (wanted[side] ?? 0) - 1;
    return short.length > 0 ? [ids] : [];
  });
}

/**
 * Whole blocks, the earliest deals first, until every player has enough. No result is read. `bots` is by side.
 * The games take turns in the set's order, so that judging which is cut short has some of each.
 */
export function chosenMatches(
  matches: readonly Played[],
  bots: readonly boolean[],
  deals: JudgedDeals,
): Set<string> {
  const byGame = groupBy(
    matches.filter(({ counted }) => counted),
    ({ slug }) => slug,
  );
  const blocks = [...byGame.values()].flatMap((own) => [...chosenIn(own, bots, deals).entries()]);
  return new Set(blocks.sort(([one], [other]) => one - other).flatMap(([, ids]) => ids));
}
