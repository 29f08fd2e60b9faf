import { outcomeOf } from '@parlor/game-kit';
import type { DuelView, Verdict } from '@parlor/protocol';
import { leagueBlocks, stakesOf } from '@parlor/ratings';
import type { Competition } from '../director/competition';
import { knownMatches } from '../director/known-matches';
import { countedBlocks } from '../director/verdicts';
import type { PlannedEvent } from '../schedule/plan';
import { pairScore, pairsOf, pointsIn } from '../schedule/progress';

export const NAMES = ['0', '1'];

type Figures = Pick<DuelView, 'played' | 'counts' | 'difference' | 'score' | 'repeats' | 'sprt' | 'games'>;

/** A duel's games as they were played, from side 0. */
export function duelFigures(competition: Competition, { leads, repeats, sprt }: Verdict): Figures {
  const { plan, blocks } = competition;
  const { measure } = plan.events[0] as PlannedEvent;
  const counted = new Set(countedBlocks(competition).counted);
  const scores = pairsOf(blocks)
    .filter((pair) => pair.every((block) => counted.has(block)))
    .map(pairScore);
  const { difference = null, score = null } = leads[0] ?? {};
  const stakes = stakesOf(measure, leagueBlocks(knownMatches([...counted]), NAMES, [measure]));
  return {
    played: scores.length,
    counts: [0, 0.5, 1, 1.5, 2].map((points) => scores.filter((it) => it === points).length),
    ...{ difference, score, repeats, sprt },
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
