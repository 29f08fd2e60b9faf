import type { Interval, Placement, Verdict } from '@parlor/protocol';
import {
  beyondText,
  ELO,
  estimateText,
  formatFor,
  gapText,
  headline,
  inElo,
  judged,
  placementText,
  rangeText,
} from '@parlor/ratings';
import { counted, table } from './output';

type Cells = (string | number)[];

/** More columns for the ranking. */
interface Columns {
  readonly headings: readonly string[];
  readonly cellsOf: (name: string) => Cells;
}

const AS_PLAYED = 'As played';

const meanText = (interval: Interval, unit: string): string => formatFor(interval, unit)(interval.mean);

function gameTable({ slug, unit, standings, repeats }: Verdict['games'][number]): string {
  if (standings.length === 0) return `${slug}: no deal has been played from every seat.`;
  const hasLuck = standings.some(({ luckAdjusted }) => luckAdjusted);
  const rows = standings.map((row) => [
    ...[row.name, estimateText(judged(row), unit), row.games],
    hasLuck ? meanText(row, unit) : '',
  ]);
  const repeated =
    repeats > 0 ? `\nIdentical games count once, which leaves out ${counted(repeats, 'game')}.` : '';
  const headings = [slug, hasLuck ? `${unit}, less luck` : unit, 'Games counted', hasLuck ? AS_PLAYED : ''];
  return table([headings, ...rows]) + repeated;
}

function rankingTable({ standings }: Verdict, more: Columns | undefined): string {
  const hasLuck = standings.some(({ luckAdjusted }) => luckAdjusted);
  const isSplit = standings.some(({ group }) => group > 0);
  return table([
    [
      'Rank',
      'Player',
      'Rating',
      '95% interval',
      'Games counted',
      ...(more?.headings ?? []),
      hasLuck ? AS_PLAYED : '',
      '',
    ],
    ...standings.map((row) => [
      ...[
        row.rank,
        row.name,
        meanText(inElo(judged(row)), ELO),
        row.low === row.high ? 'anchor' : (rangeText(inElo(judged(row)), ELO) ?? ''),
      ],
      ...[row.games, ...(more?.cellsOf(row.name) ?? [])],
      hasLuck ? meanText(inElo(row), ELO) : '',
      isSplit ? `group ${row.group}` : '',
    ]),
  ]);
}

function ratedCells(rated: Placement['overall']): string[] {
  if (!rated) return ['-', 'too few games'];
  return [meanText(inElo(rated), ELO), rangeText(inElo(rated), ELO) ?? ''];
}

/** One player's rating in each game, and what they show. */
export function placedText(placement: Placement): string {
  const { games, overall } = placement;
  const rows = games.map(({ slug, rated, games: played, met }) => [
    ...[slug, ...ratedCells(rated), played],
    met.map(({ rung }) => rung).join(', ') || '-',
  ]);
  const played = games.reduce((sum, game) => sum + game.games, 0);
  const last = rows.length > 1 ? [['overall', ...ratedCells(overall), played, '']] : [];
  const notes = [placementText(placement), ...games.flatMap((game) => beyondText(game, game.slug) ?? [])];
  const found = table([['Game', 'Rating', '95% interval', 'Games', 'Against'], ...rows, ...last]);
  return `${found}\n\n${notes.join('\n')}`;
}

/** Each game's table, the ranking, and what they show. */
export function verdictText(verdict: Verdict, more?: Columns): string {
  const { standings, games, gaps, watched, placement } = verdict;
  if (placement) return placedText(placement);
  const notes = [
    headline(verdict),
    standings.some(({ rank }, place) => rank !== place + 1) &&
      'A rank is 1 more than the number of players that are shown to be better.',
    standings.some(({ group }) => group > 0) &&
      'No game joins these groups, so ratings compare only within each.',
    ...gaps.map((gap) => gapText(gap)),
    watched && 'The intervals allow for stopping early, and so are wider.',
  ];
  const ranking = standings.length > 0 ? [rankingTable(verdict, more)] : [];
  return [...games.map(gameTable), ...ranking, notes.filter(Boolean).join('\n')].join('\n\n');
}
