import type { LeagueView } from '@parlor/client';
import type { LeagueReport } from '@parlor/protocol';
import { badShareText, costOf, costsOf, gateText, unsettledText } from '@parlor/ratings';
import { type Books, type KnownPrice, money } from '@parlor/runner';
import { type Progress, table } from '../output';
import { priceText } from '../playing/usage';
import { profileLines } from '../profiles/wording';
import { verdictText } from '../verdict-text';

function duration(ms: number): string {
  const minutes = Math.round(ms / 60_000);
  if (minutes < 2) return `${Math.ceil(ms / 1000)} s`;
  return minutes < 120 ? `${minutes} min` : `${Math.round(minutes / 60)} h`;
}

/** `pace` is the milliseconds that a match has taken so far, with others beside it. */
function progressLine(
  { progress, players, status, margin }: LeagueView,
  pace: number,
  spent: number,
  budget: number,
): string {
  if (status === 'waiting') return 'Waiting for the organiser to start the league';
  const { matches, played, running } = progress;
  const paused = players.filter((player) => player.paused && !player.withdrawn).map(({ name }) => name);
  return [
    `${played} of ${matches} matches`,
    `${running} running`,
    (spent > 0 || budget < Infinity) &&
      `${money(spent)}${budget === Infinity ? '' : ` of ${money(budget)}`} spent`,
    Number.isFinite(pace) &&
      `about ${duration(pace * (matches - played))} left${margin === null ? '' : ' in this round'}`,
    paused.length > 0 && `waiting for ${paused.join(', ')}`,
  ]
    .filter(Boolean)
    .join(', ');
}

export function progressShower(
  progress: Progress,
  books: Books,
  budget = Infinity,
): (view: LeagueView) => void {
  const began = performance.now();
  let playedBefore: number | undefined;
  return (view) => {
    playedBefore ??= view.progress.played;
    const pace = (performance.now() - began) / (view.progress.played - playedBefore);
    progress.show(progressLine(view, pace, books.spent, budget));
  };
}

function endingLine(report: LeagueReport): string {
  const [{ ending, league, placement, budget }, costs] = [report, costsOf(report)];
  const { progress, margin } = league;
  const played = `${progress.played} of ${progress.matches} matches are played${costs ? `, for ${costs.sum.total}` : ''}.`;
  if (ending === 'gate' || (ending === 'settled' && placement)) return played;
  if (ending === 'settled') return `The order is settled, at a margin of ${margin} Elo: ${played}`;
  const unsettled = unsettledText({ ending, margin }, report);
  if (unsettled) return `${played} ${unsettled}${placement ? '' : ' Raise "deals" or add a game to go on.'}`;
  if (ending === 'complete') return `The league is complete: ${played}`;
  if (ending === 'unfinished') return `${played} Play is not known to have reached its planned end.`;
  const next =
    ending === 'budget'
      ? `The budget of ${money(budget ?? 0)} leaves too little for another request. Raise it, and run the same command to go on.`
      : 'Run the same command to go on.';
  return `${played} ${next}`;
}

function costTable({ rows, sum }: NonNullable<ReturnType<typeof costsOf>>): string {
  return table([
    ['Cost', 'Finished games', 'A game', 'Finished', 'Unfinished', 'In all'],
    ...rows.map(({ name, games, each, ...row }) => [
      name,
      games,
      each ?? '',
      row.finished,
      row.other,
      row.total,
    ]),
    ['Total', '', '', sum.finished, sum.other, sum.total],
  ]);
}

export function leagueText(report: LeagueReport, page: string): string {
  const [{ league, standings, warnings, notices }, costs] = [report, costsOf(report)];
  const cellsOf = (name: string): string[] => {
    const { invalidRate = 0 } = standings.find((row) => row.name === name) ?? {};
    const player = league.players.find((each) => each.name === name) ?? { name };
    return [...(costs ? [costOf(costs, player)] : []), invalidRate > 0 ? badShareText(invalidRate) : 'none'];
  };
  const notes = [
    ...profileLines(report, league.players),
    costs && `\n${costTable(costs)}\n`,
    ...report.players.map(
      ({ name, settings: { price } }) =>
        price !== undefined && `${name} is priced at ${priceText(price as KnownPrice)}.`,
    ),
    ...notices,
    ...warnings.map((warning) => `Warning: ${warning}`),
    endingLine(report),
    report.gate && gateText(report.gate),
    `Report: ${page}`,
  ];
  const found = verdictText(report, { headings: [...(costs ? ['Cost'] : []), 'Bad answers'], cellsOf });
  return [found, ...notes.filter(Boolean)].join('\n');
}
