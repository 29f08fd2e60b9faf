import {
  type Block,
  dealsOf,
  hasLuck,
  matchesOf,
  type Measure,
  playerValues,
  SHARE_OF_POINTS,
} from './blocks';
import { type Comparison, comparisonsOf, pairKey } from './comparisons';
import { average, compareIds, groupBy } from '../fit/counts';
import { type Interval, meanInterval, type Observation, shareInterval } from './interval';

export interface GameStanding extends Interval {
  readonly name: string;
  /** The matches that it played in, less repeats. */
  readonly games: number;
  readonly blocks: number;
  /** Null unless all the game's matches have their luck. */
  readonly luckAdjusted: Interval | null;
}

/** `name`'s share of the points against `opponent`, or its lead in the unit: heads-up and zero-sum, its own mean. */
export interface GameHeadToHead extends Interval {
  readonly name: string;
  readonly opponent: string;
  readonly blocks: number;
  readonly luckAdjusted: Interval | null;
}

export interface GameTable extends Measure {
  /** Best first. */
  readonly standings: readonly GameStanding[];
  /** Each pair that met, both ways round. */
  readonly headToHead: readonly GameHeadToHead[];
}

type Deals = readonly (readonly Block[])[];

function valuesByPlayer(measure: Measure, deals: Deals, adjusted: boolean): Map<string, Observation[]> {
  const isContest = measure.kind === 'points' || measure.kind === 'payoffs';
  const observations = deals.flatMap((deal) => {
    const matches = matchesOf(deal);
    const values = [...playerValues(measure, matches, adjusted)];
    const meeting = isContest ? JSON.stringify(values.map(([name]) => name).sort()) : '';
    return values.map(([name, value]) => ({ name, value, meeting, matches: matches.length }));
  });
  return groupBy(observations, ({ name }) => name);
}

function leadsByPair(deals: readonly Comparison[][]): Map<string, (Comparison & Observation)[]> {
  const observations = deals.flatMap((deal) =>
    [...groupBy(deal, pairKey).values()].map((own) => ({
      ...(own[0] as Comparison),
      value: average(own.map(({ lead }) => lead)),
      meeting: '',
    })),
  );
  return groupBy(observations, pairKey);
}

/** The same interval from the opponent's side. */
export function mirrored({ unit }: Pick<Measure, 'unit'>, { mean, low, high }: Interval): Interval {
  const whole = unit === SHARE_OF_POINTS ? 1 : 0;
  return {
    mean: whole - mean,
    low: high === null ? null : whole - high,
    high: low === null ? null : whole - low,
  };
}

/** One game's results in its own unit. `blocks` are that game's, without repeats. */
export function gameTable(
  measure: Measure,
  blocks: readonly Block[],
  isRanked: (name: string) => boolean,
  watched: boolean,
): GameTable {
  const deals = dealsOf(blocks);
  const intervalOf = (observations: readonly Observation[]): Interval =>
    (measure.kind === 'points' ? shareInterval : meanInterval)(observations, watched);
  const adjustedOf = (observations?: readonly Observation[]): Interval | null =>
    observations ? intervalOf(observations) : null;
  const lucky = hasLuck(blocks) ? deals : [];

  const adjustedValues = valuesByPlayer(measure, lucky, true);
  const appearances = groupBy(
    matchesOf(blocks).flatMap(({ players }) => [...new Set(players)]),
    (name) => name,
  );
  const standings = [...valuesByPlayer(measure, deals, false)]
    .filter(([name]) => isRanked(name))
    .map(([name, own]) => ({
      name,
      ...intervalOf(own),
      games: appearances.get(name)?.length ?? 0,
      blocks: own.length,
      luckAdjusted: adjustedOf(adjustedValues.get(name)),
    }))
    .sort((a, b) => b.mean - a.mean || compareIds(a.name, b.name));

  const adjustedLeads = leadsByPair(comparisonsOf(measure, lucky, true));
  const headToHead = [...leadsByPair(comparisonsOf(measure, deals, false))]
    .flatMap(([key, own]): GameHeadToHead[] => {
      const { first, second } = own[0] as Comparison;
      if (!isRanked(first) || !isRanked(second)) return [];
      const [raw, luckAdjusted] = [intervalOf(own), adjustedOf(adjustedLeads.get(key))];
      const turned = luckAdjusted && mirrored(measure, luckAdjusted);
      return [
        { name: first, opponent: second, ...raw, blocks: own.length, luckAdjusted },
        {
          name: second,
          opponent: first,
          ...mirrored(measure, raw),
          blocks: own.length,
          luckAdjusted: turned,
        },
      ];
    })
    .sort((a, b) => compareIds(a.name, b.name) || compareIds(a.opponent, b.opponent));
  return { ...measure, standings, headToHead };
}
