import { beyondText, ELO, formatFor, inElo, placementText, rangeText } from '@parlor/ratings';
import { money, UCI_SLUG } from '@parlor/runner';
import { gateLine } from '../competition/gate';
import { counted, table } from '../output';
import type { RateFlags } from './flags';
import type { RatedReport } from './place';

const UNRATED = { rating: null, low: null, high: null };

export function ratingJson(
  { placement, league, spent, budget, ending, gate, warnings }: RatedReport,
  page: string,
): object {
  const games = placement.games.map(({ rated, ...game }) => ({ ...game, ...(rated ?? UNRATED) }));
  const overall = { name: league.name, ...(placement.overall ?? UNRATED), matches: league.progress.played };
  return { ...overall, games, spent, budget, ending, gate, warnings, report: page };
}

function cellsOf(rated: { rating: number; low: number; high: number } | null): string[] {
  if (!rated) return ['-', 'too few games'];
  return [formatFor(inElo(rated), ELO)(rated.rating), rangeText(inElo(rated), ELO) ?? ''];
}

function endingLine(
  { ending, league, placement: { overall }, gate, spent, budget }: RatedReport,
  margin: number,
): string {
  const played = `It has played ${counted(league.progress.played, 'game')}${spent > 0 ? `, for ${money(spent)}` : ''}.`;
  if (ending === 'budget')
    return `${played} The budget of ${money(budget ?? 0)} leaves too little for another request. Raise it, and run the same command to go on.`;
  if (ending === 'failed') return `${played} Run the same command to go on.`;
  if (ending === 'complete')
    return gate
      ? `${played} Either --deals is reached, or ${gate.opponent} is not rated closely enough for more to decide the gate.`
      : `${played} That is all that --deals allows. Raise it to go on.`;
  const isWider =
    !gate && overall && Math.max(overall.high - overall.rating, overall.rating - overall.low) > margin + 1;
  return isWider ? `${played} The scale's own error keeps the interval wider than the margin.` : played;
}

export function ratingText(report: RatedReport, page: string, { margin, engine }: RateFlags): string {
  const { placement, league, warnings, gate } = report;
  const rows = placement.games.map(({ slug, rated, games, met }) => [
    ...[slug, ...cellsOf(rated), games],
    met.map(({ rung }) => rung).join(', ') || '-',
  ]);
  const notes = [
    placementText({ ...placement, name: league.name }),
    ...placement.games.map((game) => beyondText(game, game.slug)),
    engine === undefined &&
      placement.games.some(({ slug, beyond }) => slug === UCI_SLUG && beyond?.side === 'above') &&
      'For higher rungs in chess, add --engine stockfish.',
    ...warnings.map((warning) => `Warning: ${warning}`),
    endingLine(report, margin),
    gate && gateLine({ ...gate, name: league.name }),
    `Report: ${page}`,
  ];
  const overall =
    rows.length > 1 ? [['overall', ...cellsOf(placement.overall), league.progress.played, '']] : [];
  const found = table([['Game', 'Rating', '95% interval', 'Games', 'Against'], ...rows, ...overall]);
  return `${found}\n\n${notes.filter(Boolean).join('\n')}`;
}
