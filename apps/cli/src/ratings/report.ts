import type { AnonymousPlayer, PayoffRanking, RatedPlayer, RatingPool, Ratings } from '@parlor/protocol';
import { ELO, estimateText, formatFor, inElo, poolKey, rangeText } from '@parlor/ratings';
import { counted, table } from '../output';

const poolName = ({ slug, rules, assist }: RatingPool): string => `${slug}, rules ${rules}, assist ${assist}`;
const score = ({ wins, draws, losses }: AnonymousPlayer): string => `${wins}-${draws}-${losses}`;
const hasNoShows = (ratings: readonly RatedPlayer[]): boolean => ratings.some(({ noShows }) => noShows > 0);

function ratedTable({ ratings, anchor, by }: Ratings): string {
  const names = (player: Pick<RatedPlayer, 'name' | 'model'>): string[] =>
    by === 'model' ? [player.model] : [player.name, player.model];
  const noShows = (cell: string | number): (string | number)[] => (hasNoShows(ratings) ? [cell] : []);
  return table([
    [
      ...names({ name: 'name', model: 'model' }),
      'rating',
      '95% interval',
      'games',
      'W-D-L',
      'opponents',
      ...noShows('no-shows'),
      '',
    ],
    ...ratings.map((player) => [
      ...names(player),
      formatFor(inElo(player), ELO)(player.rating),
      (player.id !== anchor && rangeText(inElo(player), ELO)) || 'anchor',
      player.games,
      score(player),
      player.opponents,
      ...noShows(player.noShows),
      player.anchored ? '' : `unanchored, group ${player.group}`,
    ]),
  ]);
}

function payoffTable({ unit, rateUnit, ranking }: PayoffRanking): string {
  const cells = (mean: PayoffRanking['ranking'][number]['rate']): (string | number)[] => {
    if (!mean) return ['', ''];
    const interval = { ...mean, mean: mean.value };
    return [formatFor(interval, unit)(mean.value), rangeText(interval, unit) ?? 'too few games'];
  };
  return table([
    ['name', 'games', `${unit} a game`, '95% interval', ...(rateUnit ? [rateUnit, '95% interval'] : [])],
    ...ranking.map(({ name, games, mean, rate }) => [
      name,
      games,
      ...cells(mean),
      ...(rateUnit ? cells(rate) : []),
    ]),
  ]);
}

function* notes({ firstSeat, ratings }: Ratings): Generator<string> {
  if (firstSeat) yield `Moving first is worth ${estimateText({ ...firstSeat, mean: firstSeat.elo }, ELO)}.`;
  if (ratings.some(({ anchored }) => !anchored)) {
    yield 'An unanchored group has no path of games to the anchor. Its mean is 1000, and it compares only within itself.';
  }
  if (hasNoShows(ratings)) yield 'A no-show is a game forfeited without fetching the hand. It is not rated.';
  yield 'Models are as the players declared them.';
}

export function reportOf(reply: Ratings): string {
  const { games, ratings, anonymous, next, pools } = reply;
  const parts = [`${poolName(reply)}: ${counted(games, 'rated game')}`];
  const paid = reply.payoffs?.ranking.length ? reply.payoffs : null;
  if (paid) parts.push(`By mean payoff:\n${payoffTable(paid)}`);
  const heading = paid ? 'By who finished ahead:\n' : '';
  if (ratings.length > 0) parts.push(heading + ratedTable(reply), [...notes(reply)].join('\n'));
  if (anonymous.length > 0) {
    const rows = anonymous.map((player) => [player.name, player.model, player.games, score(player)]);
    const more = next ? '\nThere are more: raise --limit.' : '';
    parts.push(
      `Anonymous players, unrated:\n${table([['name', 'model', 'games', 'W-D-L'], ...rows])}${more}`,
    );
  }
  const others = pools.filter((pool) => poolKey(pool) !== poolKey(reply));
  if (others.length > 0) {
    const lines = others.map((pool) => `  ${poolName(pool)}: ${counted(pool.games, 'rated game')}`);
    parts.push(['Rated apart (see --slug, --rules and --assist):', ...lines].join('\n'));
  }
  return parts.join('\n\n');
}
