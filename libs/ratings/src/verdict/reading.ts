// One reading of a league's games, as they were played or with their luck taken off.
import type { Interval } from '@parlor/protocol';
import { compareIds } from '../fit/counts';
import { ANCHOR_RATING, type Estimate } from '../fit/elo';
import { agreeing, ranked } from '../fit/ranks';
import type { Measure } from './blocks';
import { type GameResults, gameTable, levelOf, type Table } from './game-table';
import { fitOverall, type OverallFit } from './overall';

interface Standing {
  readonly name: string;
  readonly group: number;
  readonly rank: number;
  readonly rating: number;
  readonly low: number;
  readonly high: number;
}

export interface Reading {
  readonly fit: OverallFit;
  readonly standings: readonly Standing[];
  /** By game. */
  readonly tables: readonly Table[];
}

/** A player's rating, measured from the anchor if that is among `players`, and otherwise from their mean. */
export function ratingIn(
  fit: OverallFit,
  name: string,
  players: readonly string[],
  anchor: string | null | undefined,
): Pick<Standing, 'rating' | 'low' | 'high'> {
  const { elo, low, high } = fit
    .lead(name, anchor && players.includes(anchor) ? [anchor] : players)
    .interval();
  return { rating: ANCHOR_RATING + elo, low: ANCHOR_RATING + low, high: ANCHOR_RATING + high };
}

const holding = <Row extends Omit<Interval, 'mean'>>(row: Row, level: number): Row =>
  row.low === null || row.high === null
    ? row
    : { ...row, low: Math.min(row.low, level), high: Math.max(row.high, level) };

/** In a duel the rating and the game's table answer one question, so they name a better player only together. */
function levelled(reading: Reading, measure: Measure): Reading {
  const [{ standings }, table] = [reading, reading.tables[0] as Table];
  const rankIn = (name: string): number | undefined => table.standings.find((row) => row.name === name)?.rank;
  if (standings.every(({ name, rank }) => rank === rankIn(name))) return reading;
  const level = <Row extends Omit<Interval, 'mean'> & { rank: number }>(rows: readonly Row[]): Row[] =>
    agreeing(rows.map((row) => ({ ...row, rank: 1 })));
  const headToHead = table.headToHead.map((row) => holding(row, levelOf(measure)));
  return {
    ...reading,
    standings: level(standings),
    tables: [{ standings: level(table.standings), headToHead }],
  };
}

/** In a duel, one player's lead in Elo. It leaves out 0 only if the two have different ranks. */
export function eloLead({ fit, standings }: Reading, name: string, opponent: string): Estimate {
  const lead = fit.lead(name, [opponent]).interval();
  return standings.every(({ rank }) => rank === 1) ? holding(lead, 0) : lead;
}

export function readingOf(
  games: readonly GameResults[],
  isRanked: (name: string) => boolean,
  { watched, anchor, adaptive }: { watched: boolean; anchor: string | undefined; adaptive: boolean },
): Reading {
  const fit = fitOverall(
    games.map(({ comparisons }) => comparisons),
    watched,
    adaptive,
  );
  // A player that has met only house bots has nobody to be rated against.
  const groups = fit.groups.map((members) => members.filter(isRanked)).filter(({ length }) => length > 1);
  const standings = groups.flatMap((players, group) =>
    ranked(
      players
        .map((name) => ({ name, group, ...ratingIn(fit, name, players, anchor) }))
        .sort((a, b) => b.rating - a.rating || compareIds(a.name, b.name)),
      ({ rating }) => rating,
      (better, worse, alpha) => fit.lead(better.name, [worse.name]).isShown(alpha),
    ),
  );
  let tables: Table[] | undefined;
  const reading = {
    fit,
    standings,
    // A scheduler reads after every round, and needs none of these.
    get tables(): Table[] {
      return (tables ??= games.map((game) => gameTable(game, isRanked, watched, adaptive)));
    },
  };
  return games[0] && games.length === 1 && standings.length === 2
    ? levelled(reading, games[0].measure)
    : reading;
}
