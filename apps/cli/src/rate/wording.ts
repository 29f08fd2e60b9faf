import { gateText } from '@parlor/ratings';
import { money, UCI_SLUG } from '@parlor/runner';
import { counted } from '../output';
import { placedText } from '../verdict-text';
import type { RateFlags } from './flags';
import type { RatedReport } from './place';

const UNRATED = { rating: null, low: null, high: null };

export function ratingJson(
  { placement, league, spent, budget, ending, gate, warnings, notices, profiles }: RatedReport,
  page: string,
): object {
  const games = placement.games.map(({ rated, ...game }) => ({ ...game, ...(rated ?? UNRATED) }));
  const overall = { name: league.name, ...(placement.overall ?? UNRATED), matches: league.progress.played };
  return { ...overall, games, spent, budget, ending, gate, warnings, notices, profiles, report: page };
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
  const { placement, league, warnings, notices, gate } = report;
  const notes = [
    placedText({ ...placement, name: league.name }),
    engine === undefined &&
      placement.games.some(({ slug, beyond }) => slug === UCI_SLUG && beyond?.side === 'above') &&
      'For higher rungs in chess, add --engine stockfish.',
    ...notices,
    ...warnings.map((warning) => `Warning: ${warning}`),
    endingLine(report, margin),
    gate && gateText({ ...gate, name: league.name }),
    `Report: ${page}`,
  ];
  return notes.filter(Boolean).join('\n');
}
