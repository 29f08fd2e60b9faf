// A competition's matches, as the verdict reads them.
import type { InLeague, Verdict } from '@parlor/protocol';
import { isLook, leagueBlocks, verdictOf } from '@parlor/ratings';
import { type Plan, playsInRounds, roundFinder } from '../schedule/plan';
import { isCounted, isFinished, pairsOf } from '../schedule/progress';
import { type Competition, type CompetitionBlock, type CompetitionMatch, playerNames } from './competition';
import { knownMatches } from './known-matches';
import { onLadder } from './ladders';

type Played = Pick<Competition, 'plan' | 'blocks'>;
export type LuckByMatch = ReadonlyMap<string, readonly number[]>;

/** By the last match that a test has read. The store keeps that object until a void. */
const stops = new WeakMap<CompetitionMatch, Verdict['stop']>();

export const isWatched = ({ plan, ending }: Competition): boolean =>
  ending !== 'complete' || Boolean(plan.sprt) || playsInRounds(plan);

/** A game that no two players have would keep a league that is always watched too early to rank. */
export const eventsIn = ({ plan, meetings }: Competition): Plan['events'] =>
  plan.events.filter(
    (_, place) =>
      !playsInRounds(plan) || meetings.length === 0 || meetings.some(({ event }) => event === place),
  );

/** `names` has a different one for each side. */
export function playedIn(
  { events }: Pick<Plan, 'events'>,
  blocks: readonly CompetitionBlock[],
  names: readonly string[],
  lucks?: LuckByMatch,
): Parameters<typeof verdictOf>[0] {
  const games = events.map(({ measure }) => measure);
  const matches = knownMatches(blocks).map((match) => {
    const luck = lucks?.get(match.game);
    return luck?.length ? { ...match, luck } : match;
  });
  return { games, blocks: leagueBlocks(matches, names, games), players: names };
}

/**
 * The blocks that count. A sequential test reads pairs in the order of dealing, since quick wins finish first and
 * would bias it, and stops at its first verdict, which a later pair must not take back.
 */
export function countedBlocks({ plan, blocks }: Played): {
  counted: CompetitionBlock[];
  stop: Verdict['stop'];
} {
  if (!plan.sprt) return { counted: blocks.filter(isCounted), stop: null };
  const pairs: CompetitionBlock[][] = [];
  for (const pair of pairsOf(blocks)) {
    const matches = pair.flatMap((block) => block.matches);
    // Until a match is unsealed, it is not known whether it repeats another.
    if (!pair.every(isFinished) || matches.some(({ sealed }) => sealed)) break;
    if (!pair.every(isCounted) || !isLook(pairs.push(pair))) continue;
    const last = matches.at(-1) as CompetitionMatch;
    if (!stops.has(last))
      stops.set(
        last,
        verdictOf(playedIn(plan, pairs.flat(), ['0', '1']), { watched: true, sprt: plan.sprt }).stop,
      );
    const stop = stops.get(last);
    if (stop) return { counted: pairs.flat(), stop };
  }
  return { counted: pairs.flat(), stop: null };
}

/** By match, what an export must say for `parlor ratings` to reach the same verdict. */
export function placesIn(competition: Competition): Map<string, InLeague> {
  const { plan, blocks } = competition;
  const [games, kept] = [
    eventsIn(competition).map(({ terms }) => terms.slug),
    new Set(countedBlocks(competition).counted),
  ];
  const anchor = playerNames(competition.row).indexOf(plan.anchor ?? '');
  const league = {
    ...{ games, watched: isWatched(competition), sequential: Boolean(plan.sprt) },
    ...(plan.schedule === 'adaptive' && { adaptive: true }),
    ...(anchor >= 0 && { anchor }),
  };
  const roundOf = roundFinder(plan);
  return new Map(
    blocks.flatMap((block) => {
      const chosen = playsInRounds(plan) && { round: roundOf(block.event, block.sides, block.deal) };
      const counted = kept.has(block) || !isFinished(block);
      const { slug, assist } = block.event.terms;
      const own = {
        ...(assist !== plan.assist && { assist: plan.assist }),
        ...(plan.ladder && { ladder: onLadder(competition.row, plan.ladder, slug, block.sides) }),
      };
      return block.matches.map(({ game, sides }) => [game, { sides, counted, ...league, ...chosen, ...own }]);
    }),
  );
}
