// A league that places its first player among rungs.
import type { Ladder, OnLadder } from '@parlor/protocol';
import { type LadderRule, nearestRung, nextRungs, type Placed, type Rung } from '@parlor/ratings';
import type { Side } from '../../platform/database/generated/client';
import type { Meeting } from '../schedule/plan';
import { type Competition, type CompetitionRow, playerNames, playerOf } from './competition';

const rungOf = (side: Side): string => playerOf(side).bot ?? playerOf(side).name;

/** The first player may be a rung too, as when a house bot is rated. */
export const sideOfRung = (sides: readonly Side[], { name }: Rung): Side | undefined =>
  sides.findLast((side) => side.side > 0 && !side.withdrawn && rungOf(side) === name);

/** None if the rung has been withdrawn. A rung with a score is not played, but compared with. */
function meetingWith(sides: readonly Side[], event: number, rung: Rung, deals: number): Meeting[] {
  if (rung.score !== undefined) return [{ event, sides: [0], deals }];
  const side = sideOfRung(sides, rung)?.side;
  return side === undefined ? [] : [{ event, sides: [0, side], deals }];
}

export function ladderRule(row: CompetitionRow, ladder: Ladder): LadderRule {
  const names = playerNames(row);
  const games = ladder.games.map((game) => ({
    ...game,
    rungs: game.rungs.map((rung) => ({ ...rung, player: names[sideOfRung(row.sides, rung)?.side ?? -1] })),
  }));
  return { ...ladder, name: names[0] ?? '', games };
}

/** For an export: the part of the ladder that a meeting of these sides was played on. */
export function onLadder(
  row: CompetitionRow,
  { games, gate }: Ladder,
  slug: string,
  sides: readonly number[],
): OnLadder | undefined {
  const game = games.find((it) => it.slug === slug);
  const met = game?.rungs.find((rung) => sides.includes(sideOfRung(row.sides, rung)?.side ?? -1));
  return game && { ...game, gate, met: met?.name };
}

/** A deal against the middle of the scale. */
export function firstRung({ games }: Ladder, slug: string, event: number, sides: readonly Side[]): Meeting[] {
  const rungs = games.find((game) => game.slug === slug)?.rungs;
  return rungs ? meetingWith(sides, event, nearestRung({ rungs }), 1) : [];
}

/** A game's `deals` is a cap on all its meetings together. */
export function moreRungs(
  { row, plan, meetings }: Competition,
  placed: Placed,
  costOf: (meeting: Meeting) => number,
): Meeting[] {
  const terms = plan.events.map(({ deals }, event) => {
    const own = meetings.filter((meeting) => meeting.event === event);
    const had = own.reduce((sum, meeting) => sum + meeting.deals, 0);
    return { room: Math.max(0, deals - had), cost: own[0] ? costOf(own[0]) : 1 };
  });
  return nextRungs(placed, terms)
    .flatMap(({ event, rung, deals }) => meetingWith(row.sides, event, rung, deals))
    .map((meeting) => {
      const had = meetings.find(
        ({ event, sides }) => event === meeting.event && sides[1] === meeting.sides[1],
      );
      return { ...meeting, deals: meeting.deals + (had?.deals ?? 0) };
    });
}
