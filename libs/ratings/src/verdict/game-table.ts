import type { Interval } from '@parlor/protocol';
import { average, compareIds, groupBy } from '../fit/counts';
import { ranked } from '../fit/ranks';
import { SHARE_OF_POINTS } from '../wording';
import { matchesOf, type Measure, meetingOf, playerMeans, seatValue, sharesDeals } from './blocks';
import { type Comparison, type Deals, pairKey } from './comparisons';
import { meanInterval, type Observation, shareInterval } from './interval';

/** One game's results, with no repeats. */
export interface GameResults {
  readonly measure: Measure;
  readonly deals: Deals;
  readonly comparisons: readonly Comparison[][];
  /** Whether the matches' luck is to be taken off, as it has been from the comparisons. */
  readonly isAdjusted: boolean;
}

type Row = Interval & { readonly name: string; readonly blocks: number };

export interface Table {
  /** Best first. */
  readonly standings: readonly (Row & { readonly rank: number; readonly games: number })[];
  /** Each pair that met, both ways round. */
  readonly headToHead: readonly (Row & { readonly opponent: string })[];
}

/** What a player scores against its equal. */
export const levelOf = ({ unit }: Pick<Measure, 'unit'>): number => (unit === SHARE_OF_POINTS ? 0.5 : 0);

/** The same interval from the opponent's side. */
export function mirrored(measure: Pick<Measure, 'unit'>, { mean, low, high }: Interval): Interval {
  const turn = (value: number): number => 2 * levelOf(measure) - value;
  return { mean: turn(mean), low: high === null ? null : turn(high), high: low === null ? null : turn(low) };
}

function valuesByPlayer({ measure, deals, isAdjusted }: GameResults): Map<string, Observation[]> {
  const observations = deals.map(matchesOf).flatMap((matches) => {
    const meeting = sharesDeals(measure) ? '' : meetingOf(matches);
    return playerMeans(measure, matches).map(({ name, value, luck }) => ({
      ...{ name, meeting, matches: matches.length },
      value: isAdjusted ? value - luck : value,
    }));
  });
  return groupBy(observations, ({ name }) => name);
}

function leadsByPair({ comparisons }: GameResults): Map<string, (Comparison & Observation)[]> {
  const observations = comparisons.flatMap((deal) =>
    [...groupBy(deal, pairKey).values()].map((own) => ({
      ...(own[0] as Comparison),
      value: average(own.map(({ lead }) => lead)),
      meeting: '',
    })),
  );
  return groupBy(observations, pairKey);
}

/** One game's results in its own unit. */
export function gameTable(
  game: GameResults,
  isRanked: (name: string) => boolean,
  watched: boolean,
  isAdaptive = false,
): Table {
  const [{ measure, isAdjusted }, matches] = [game, matchesOf(game.deals.flat())];
  const stake = matches
    .flatMap((match) => match.players.map((_, seat) => Math.abs(seatValue(measure, match, seat))))
    .reduce((most, it) => Math.max(most, it), 0);
  const intervalOf = (own: readonly Observation[], alpha?: number): Interval =>
    (measure.kind === 'points' ? shareInterval : meanInterval)(own, {
      watched,
      alpha,
      isAdjusted,
      isAdaptive,
      stake,
    });
  const [values, leads] = [valuesByPlayer(game), leadsByPair(game)];
  const appearances = groupBy(
    matches.flatMap(({ players }) => [...new Set(players)]),
    (name) => name,
  );
  const rows = [...values]
    .filter(([name]) => isRanked(name))
    .map(([name, own]) => ({
      name,
      ...intervalOf(own),
      games: appearances.get(name)?.length ?? 0,
      blocks: own.length,
    }))
    .sort((a, b) => b.mean - a.mean || compareIds(a.name, b.name));

  const leadOver = (name: string, opponent: string, alpha?: number): Interval | undefined => {
    const [first = '', second = ''] = [name, opponent].sort(compareIds);
    const own = leads.get(pairKey({ first, second }));
    return own && (first === name ? intervalOf(own, alpha) : mirrored(measure, intervalOf(own, alpha)));
  };
  const isShown = (better: Row, worse: Row, alpha: number): boolean => {
    if (sharesDeals(measure) || rows.length === 2)
      return (leadOver(better.name, worse.name, alpha)?.low ?? -Infinity) > levelOf(measure);
    // Newcombe's interval for a difference. What one player wins the others lose, so their errors are opposed.
    const below = better.mean - (intervalOf(values.get(better.name) ?? [], alpha).low ?? -Infinity);
    const above = (intervalOf(values.get(worse.name) ?? [], alpha).high ?? Infinity) - worse.mean;
    return (
      (better.mean - worse.mean) ** 2 > below ** 2 + above ** 2 + (2 * below * above) / (rows.length - 1)
    );
  };
  const headToHead = [...leads.values()]
    .flatMap((own) => {
      const [{ first, second }, lead, blocks] = [own[0] as Comparison, intervalOf(own), own.length];
      return [
        { name: first, opponent: second, ...lead, blocks },
        { name: second, opponent: first, ...mirrored(measure, lead), blocks },
      ];
    })
    .filter(({ name, opponent }) => isRanked(name) && isRanked(opponent))
    .sort((a, b) => compareIds(a.name, b.name) || compareIds(a.opponent, b.opponent));
  return { standings: ranked(rows, ({ mean }) => mean, isShown), headToHead };
}
