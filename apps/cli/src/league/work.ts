// The matches that a league has still to play.
import { LEAGUE_LIMITS, requests } from '@parlor/protocol';
import { dealsToSettle } from '@parlor/ratings';
import { legsOf, newMeetings } from '@parlor/server';
import type { Lineup } from '../competition/lineup';
import type { Earlier } from './earlier';
import { exactly, type Range, rangeOf } from './range';

/** A meeting of one game's players, who are given by their places in the file. */
export interface Table {
  readonly event: number;
  readonly places: readonly number[];
  /** The matches of one deal, and the seats that each player has in each of them. */
  readonly legs: number;
  readonly seats: number;
  /** These three count matches. */
  readonly most: number;
  readonly finished: number;
  readonly running: number;
  readonly hasNewcomer: boolean;
}

/** The arena's own drawing of meetings, which goes on from those that have begun. */
export function tablesOf({ file, events, players }: Lineup, earlier?: Earlier): Table[] {
  const entered = earlier?.view.players.length ?? 0;
  let next = entered;
  const sides = players.map((_, place) => earlier?.players[place]?.side ?? next++);
  return events.flatMap(({ slug, setup, measure, deals }, event) => {
    const begun = new Map<string, { met: number[]; finished: number; running: number }>();
    for (const match of earlier?.matches.filter((it) => it.slug === slug) ?? []) {
      const met = [...new Set(match.sides)].filter((side) => side !== null).sort((a, b) => a - b);
      const counts = begun.get(met.join()) ?? { met, finished: 0, running: 0 };
      counts[(match.result ?? match.withheld) ? 'finished' : 'running']++;
      begun.set(met.join(), counts);
    }
    const playing = sides.filter((_, place) => players[place]?.slugs.includes(slug)).sort((a, b) => a - b);
    const drawn = [...begun.values()].map(({ met }) => met);
    const schedule = file.schedule ?? 'round-robin';
    return [...drawn, ...newMeetings({ seats: setup.seats, measure }, playing, schedule, drawn)].map(
      (met) => {
        const legs = legsOf(setup.seats, met.length);
        const { finished = 0, running = 0 } = begun.get(met.join()) ?? {};
        const places = met.map((side) => sides.indexOf(side));
        const [seats, hasNewcomer] = [
          Math.floor(setup.seats / met.length),
          met.some((side) => side >= entered),
        ];
        return { event, places, legs, seats, most: deals * legs, finished, running, hasNewcomer };
      },
    );
  });
}

const total = (tables: readonly Table[], of: (table: Table) => number): number =>
  tables.reduce((sum, table) => sum + of(table), 0);

/** Refuses a league that has no match, or too many. */
export function checkSize(lineup: Lineup): void {
  const { file, gate } = lineup;
  const matches = total(tablesOf(lineup), ({ most }) => most);
  if (matches === 0)
    throw file.mistake({ path: ['players'], message: 'No two players have a game in common.', fix: '' });
  const isCap = (requests.marginFor(file) ?? gate) !== undefined;
  if (isCap || matches <= LEAGUE_LIMITS.matchesIfUnlimited) return;
  const message = `This makes ${matches} matches, and a league may have ${LEAGUE_LIMITS.matchesIfUnlimited}.`;
  throw file.mistake({ path: ['deals'], message, fix: 'Ask for fewer deals or games.' });
}

/** In deals of every meeting of every game, as are the figures below. */
export const dealsPlayed = (tables: readonly Table[]): number =>
  total(tables, ({ finished }) => finished) / total(tables, ({ legs }) => legs);

export const dealsFor = ({ file, events, players }: Lineup, margin: number, added?: number): Range =>
  dealsToSettle({
    players: players.length,
    games: events.length,
    margin,
    adaptive: file.schedule === 'adaptive',
    added,
  });

/** How long a league goes on that has played more than was expected, as a share of what it has played. */
const OVERRUN: Range = { low: 0, likely: 0.25, high: 1 };

/** By table, the matches that are still to be played. With a margin or a gate, `deals` is only their cap. */
export function matchesAhead(lineup: Lineup, tables: readonly Table[], earlier?: Earlier): Range[] {
  const { file, events, gate } = lineup;
  const margin = requests.marginFor(file);
  const left = ({ most, finished }: Table): number => Math.max(0, most - finished);
  if (gate) {
    // A gate pays no heed to the margin. Two equal players take as long as a margin of the required lead would.
    const deals = dealsFor(lineup, Math.abs(gate.required)).likely;
    return tables.map((table) => ({
      low: Math.min(left(table), Math.max(0, table.legs - table.finished)),
      likely: Math.min(left(table), Math.max(table.legs, deals * table.legs - table.finished)),
      high: left(table),
    }));
  }
  if (margin === undefined) return tables.map((table) => exactly(left(table)));

  const added = earlier?.players.filter(({ side }) => side === undefined).length ?? 0;
  const { view } = earlier ?? {};
  const isSettled =
    view?.ending === 'settled' && (view.margin ?? 0) <= margin && view.games.length === events.length;
  if (isSettled && added === 0) return tables.map(() => exactly(0));
  const played = dealsPlayed(tables);
  const needed = dealsFor(lineup, margin, isSettled && added > 0 ? added : undefined);
  const isPlacing = isSettled && added > 0;
  const deals = isPlacing ? needed : rangeOf((end) => Math.max(needed[end] - played, OVERRUN[end] * played));
  if (file.schedule !== 'adaptive') {
    // Every meeting is brought to the same number of deals.
    const reached = isPlacing ? dealsFor(lineup, margin) : rangeOf((end) => played + deals[end]);
    return tables.map((table) =>
      rangeOf((end) => Math.min(left(table), Math.max(0, reached[end] * table.legs - table.finished))),
    );
  }
  const shares = (table: Table): number => (isPlacing && !table.hasNewcomer ? 0 : table.legs);
  const each = total(tables, ({ legs }) => legs) / total(tables, shares);
  return tables.map((table) => rangeOf((end) => Math.min(left(table), deals[end] * each * shares(table))));
}
