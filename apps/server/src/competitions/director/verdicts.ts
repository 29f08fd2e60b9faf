// A competition's matches, as the verdict reads them.
import type { InLeague, Verdict } from '@parlor/protocol';
import { isLook, leagueBlocks, verdictOf } from '@parlor/ratings';
import type { Plan } from '../schedule/plan';
import { isCounted, isFinished, pairsOf } from '../schedule/progress';
import type { Competition, CompetitionBlock, CompetitionMatch } from './competition';
import { knownMatches } from './known-matches';

type Played = Pick<Competition, 'plan' | 'blocks'>;
export type LuckByMatch = ReadonlyMap<string, readonly number[]>;

/** By the last match that a test has read. The store keeps that object until a void or a new plan. */
const stops = new WeakMap<CompetitionMatch, boolean>();

const isWatched = ({ plan, ending }: Competition): boolean => ending !== 'complete' || Boolean(plan.sprt);

function judge(
  { events, sprt }: Plan,
  blocks: readonly CompetitionBlock[],
  players: readonly string[],
  watched: boolean,
  lucks?: LuckByMatch,
): Verdict {
  const games = events.map(({ measure }) => measure);
  const matches = knownMatches(blocks).map((match) => {
    const luck = lucks?.get(match.game);
    return luck?.length ? { ...match, luck } : match;
  });
  return verdictOf({ games, blocks: leagueBlocks(matches, players, games), players }, { watched, sprt });
}

/**
 * The blocks that count. A sequential test reads pairs in the order of dealing, since quick wins finish first and
 * would bias it, and stops at its first verdict, which a later pair must not take back.
 */
export function countedBlocks({ plan, blocks }: Played): { counted: CompetitionBlock[]; decided: boolean } {
  if (!plan.sprt) return { counted: blocks.filter(isCounted), decided: false };
  const pairs: CompetitionBlock[][] = [];
  for (const pair of pairsOf(blocks)) {
    const matches = pair.flatMap((block) => block.matches);
    // Until a match is unsealed, it is not known whether it repeats another.
    if (!pair.every(isFinished) || matches.some(({ sealed }) => sealed)) break;
    if (!pair.every(isCounted) || !isLook(pairs.push(pair))) continue;
    const last = matches.at(-1) as CompetitionMatch;
    if (!stops.has(last)) stops.set(last, judge(plan, pairs.flat(), ['0', '1'], true).stop !== null);
    if (stops.get(last)) return { counted: pairs.flat(), decided: true };
  }
  return { counted: pairs.flat(), decided: false };
}

/** `players` has a different name for each side. */
export const verdictOn = (
  competition: Competition,
  players: readonly string[],
  lucks?: LuckByMatch,
): Verdict =>
  judge(competition.plan, countedBlocks(competition).counted, players, isWatched(competition), lucks);

/** By match, what an export must say for `parlor ratings` to reach the same verdict. */
export function placesIn(competition: Competition): Map<string, InLeague> {
  const { plan, blocks } = competition;
  const [games, kept] = [
    plan.events.map(({ terms }) => terms.slug),
    new Set(countedBlocks(competition).counted),
  ];
  const league = { games, watched: isWatched(competition), sequential: Boolean(plan.sprt) };
  return new Map(
    blocks.flatMap((block) => {
      const counted = kept.has(block) || !isFinished(block);
      return block.matches.map(({ game, sides }) => [game, { sides, counted, ...league }]);
    }),
  );
}
