import type { LeagueView } from '@parlor/client';
import type { LeagueReport } from '@parlor/protocol';
import { type KnownPrice, money } from '@parlor/runner';
import { table } from '../output';
import { priceText } from '../playing/usage';

type Interval = NonNullable<LeagueReport['games'][number]['standings'][number]['luckAdjusted']>;

function duration(ms: number): string {
  const minutes = Math.round(ms / 60_000);
  if (minutes < 2) return `${Math.ceil(ms / 1000)} s`;
  return minutes < 120 ? `${minutes} min` : `${Math.round(minutes / 60)} h`;
}

/** `pace` is the milliseconds that a match has taken so far, with others beside it. */
export function progressLine(
  { progress, players }: LeagueView,
  pace: number,
  spent: number,
  budget?: number,
): string {
  const { matches, played, running } = progress;
  const paused = players.filter((player) => player.paused).map(({ name }) => name);
  return [
    `${played} of ${matches} matches`,
    `${running} running`,
    (spent > 0 || budget !== undefined) &&
      `${money(spent)}${budget === undefined ? '' : ` of ${money(budget)}`} spent`,
    Number.isFinite(pace) && `about ${duration(pace * (matches - played))} left`,
    paused.length > 0 && `waiting for ${paused.join(', ')}`,
  ]
    .filter(Boolean)
    .join(', ');
}

const percent = (share: number): string => `${Math.round(share * 100)}%`;
const span = (low: number, high: number): string => `${Math.round(low)} to ${Math.round(high)}`;

function rankingTable({ standings }: LeagueReport): string {
  const hasLuck = standings.some(({ luckAdjusted }) => luckAdjusted);
  return table([
    [
      'Rank',
      'Player',
      'Rating',
      '95% interval',
      'Matches',
      'Cost',
      'Bad answers',
      hasLuck ? 'Less luck' : '',
    ],
    ...standings.map(({ rank, name, rating, low, high, games, cost, invalidRate, luckAdjusted: less }) => [
      ...[rank, name, Math.round(rating), span(low, high), games, cost > 0 ? money(cost) : '-'],
      invalidRate > 0 ? `${(invalidRate * 100).toFixed(1)}%` : '-',
      less ? `${Math.round(less.rating)} (${span(less.low, less.high)})` : '',
    ]),
  ]);
}

function gameTable({ slug, kind, unit, standings, repeats }: LeagueReport['games'][number]): string {
  if (standings.length === 0) return `${slug}: no block is finished.`;
  const figure = (value: number): string =>
    kind === 'points' ? percent(value) : String(Number(value.toFixed(Math.abs(value) < 10 ? 2 : 0)));
  const shown = ({ mean, low, high }: Interval): string =>
    low === null || high === null ? figure(mean) : `${figure(mean)} (${figure(low)} to ${figure(high)})`;
  const hasLuck = standings.some(({ luckAdjusted }) => luckAdjusted);
  const rows = standings.map((row) => [
    row.name,
    shown(row),
    row.games,
    row.luckAdjusted ? shown(row.luckAdjusted) : '',
  ]);
  const repeated = repeats > 0 ? `\n${repeats} of its matches only repeated others, and count once.` : '';
  return table([[slug, unit, 'Matches', hasLuck ? 'Less luck' : ''], ...rows]) + repeated;
}

function endingLine({ ending, league: { progress }, spent, budget }: LeagueReport): string {
  const played = `${progress.played} of ${progress.matches} matches are played${spent > 0 ? `, for ${money(spent)}` : ''}.`;
  if (ending === 'complete') return `The league is complete: ${played}`;
  const next =
    ending === 'budget'
      ? `The budget of ${money(budget ?? 0)} leaves too little for another request. Raise it, and run the same command to go on.`
      : 'Run the same command to go on.';
  return `${played} ${next}\nThe intervals are wider than they will be, since they allow for stopping early.`;
}

export function leagueText(report: LeagueReport, page: string): string {
  const { standings, games, warnings } = report;
  const ranks = standings.map(({ rank }) => rank);
  const notes = [
    new Set(ranks).size < ranks.length && 'Players that these games cannot tell apart share a rank.',
    standings.some(({ group }) => group > 0) &&
      'Some players never met, even through others, so their ratings do not compare.',
    ...report.players.map(
      ({ name, settings: { price } }) =>
        price !== undefined && `${name} is priced at ${priceText(price as KnownPrice)}.`,
    ),
    ...warnings.map((warning) => `Warning: ${warning}`),
    endingLine(report),
    `Report: ${page}`,
  ];
  return [
    ...games.map(gameTable),
    standings.length > 0 && rankingTable(report),
    notes.filter(Boolean).join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}
