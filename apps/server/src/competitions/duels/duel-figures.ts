import { outcomeOf } from '@parlor/game-kit';
import type { DuelView } from '@parlor/protocol';
import {
  countPairs,
  distinctBlocks,
  leagueBlocks,
  leagueStandings,
  pairedDifference,
  sprt,
  stakesOf,
} from '@parlor/ratings';
import type { Competition } from '../director/competition';
import { knownMatches } from '../director/known-matches';
import type { PlannedEvent } from '../schedule/plan';
import { countedPairs, pairScore, pairsOf, pointsIn } from '../schedule/progress';

const NAMES = ['0', '1'];

type Figures = Pick<DuelView, 'played' | 'counts' | 'difference' | 'score' | 'repeats' | 'sprt' | 'games'>;

/** What a duel's games show, from side 0. */
export function duelFigures({ plan, blocks, ending }: Competition): Figures {
  const { measure } = plan.events[0] as PlannedEvent;
  const { pairs } = countedPairs(blocks, plan.sprt);
  const counts = countPairs(pairs.map(pairScore));
  const watched = ending !== 'complete' || Boolean(plan.sprt);
  const results = pairs.map((pair) => leagueBlocks(knownMatches(pair), NAMES, [measure]));
  const distinct = distinctBlocks(
    pairs.map((pair, deal) => {
      const matches = (results[deal] ?? []).flatMap((block) => block.matches);
      return { slug: measure.slug, deal, matches, score: pairScore(pair) };
    }),
  );
  const { elo, low, high, superiority } = pairedDifference(
    countPairs(distinct.map(({ score }) => score)),
    watched,
  );
  const [table] = leagueStandings({ games: [measure], blocks: results.flat(), watched }).games;
  const lead = table?.headToHead.find(({ name }) => name === NAMES[0]);
  const stakes = stakesOf(measure, results.flat());
  return {
    played: pairs.length,
    counts,
    difference: pairs.length > 0 ? { elo, low, high, superiority } : null,
    score: table && lead ? { mean: lead.mean, low: lead.low, high: lead.high, unit: table.unit } : null,
    repeats: 2 * (pairs.length - distinct.length),
    sprt: plan.sprt ? { ...plan.sprt, ...sprt(counts, plan.sprt) } : null,
    games: pairsOf(blocks).flatMap((both, pair) =>
      both
        .flatMap(({ matches }) => matches)
        .map((match) => {
          const { game, sides, result, voided } = match;
          const paid = result && measure.kind !== 'points';
          return {
            game,
            pair,
            firstSide: sides[0] ?? 0,
            score: pointsIn(match, both),
            reason: result?.reason ?? null,
            ...(paid && { payoffs: sides.map((_, seat) => outcomeOf(result, seat, sides.length).payoff) }),
            ...(result && stakes && { payoffs: stakes(result) }),
            voided,
          };
        }),
    ),
  };
}
