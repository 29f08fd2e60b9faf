import { Injectable } from '@nestjs/common';
import { type Choice, placedOn } from '@parlor/ratings';
import type { Ladder } from '@parlor/protocol';
import { dealCosts } from '../schedule/costs';
import {
  matchesIn,
  type Meeting,
  meetingsOf,
  mostMatches,
  type Plan,
  type PlannedEvent,
  playsInRounds,
} from '../schedule/plan';
import { isFinished, isHeld } from '../schedule/progress';
import { type Competition, playerNames } from './competition';
import { ladderRule, moreRungs } from './ladders';
import { VerdictFits } from './verdict-fits';
import { countedBlocks, type LuckByMatch, playedIn } from './verdicts';

function costsIn({ plan, blocks, players }: Competition): (meeting: Meeting) => number {
  const seats = blocks.filter(isFinished).flatMap(({ event: { terms }, matches }) =>
    matches.flatMap((match) =>
      match.seats.map(({ selfReported }, seat) => ({
        slug: terms.slug,
        side: match.sides[seat] ?? null,
        cost: selfReported?.usage?.cost ?? 0,
      })),
    ),
  );
  return dealCosts(plan, seats, players.bots);
}

function choicesOf(competition: Competition, meetings: readonly Meeting[]): Choice[] {
  const { row, plan } = competition;
  const [names, costOf] = [playerNames(row), costsIn(competition)];
  return meetings.map((meeting) => {
    const { terms, deals: cap } = plan.events[meeting.event] as PlannedEvent;
    const met = meeting.sides.map((side) => names[side] ?? '');
    return { slug: terms.slug, players: met, deals: meeting.deals, cap, cost: costOf(meeting) };
  });
}

/** The meetings that `deals` raises, each by less if the league may not have so many matches. */
function raised(
  { plan, meetings: all }: Competition,
  meetings: readonly Meeting[],
  deals: readonly number[],
): Meeting[] {
  const extra = meetings.map((meeting, place) => ({
    ...meeting,
    deals: (deals[place] ?? 0) - meeting.deals,
  }));
  const share = Math.min(1, (mostMatches(plan) - matchesIn(plan, all)) / matchesIn(plan, extra));
  return meetings.flatMap((meeting, place) => {
    const more = Math.floor(share * (extra[place]?.deals ?? 0));
    return more > 0 ? { ...meeting, deals: meeting.deals + more } : [];
  });
}

/** One player's fit is small enough to need no thread. */
function nextOnLadder(competition: Competition, ladder: Ladder, lucks: LuckByMatch): Plan {
  const { row, plan } = competition;
  const played = playedIn(plan, countedBlocks(competition).counted, playerNames(row), lucks);
  const placed = placedOn(ladderRule(row, ladder), played, plan.margin);
  const meetings = moreRungs(competition, placed, costsIn(competition));
  const next = { ...plan, rounds: [...plan.rounds, { meetings }] };
  const fits = matchesIn(plan, meetingsOf(next)) <= mostMatches(plan);
  return meetings.length > 0 && fits ? next : { ...plan, ended: placed.stop ?? 'complete' };
}

/** Chooses the rounds of a league that plays only what is needed. */
@Injectable()
export class Rounds {
  constructor(private readonly fits: VerdictFits) {}

  /**
   * The plan with its next round or its end, or null for no change yet. It waits for all that is scheduled, since
   * quick wins finish first and would bias the choice. While a player is away, the others go on among themselves.
   */
  async next(competition: Competition): Promise<Plan | null> {
    const { plan, blocks, players } = competition;
    if (!playsInRounds(plan)) return null;
    const left = blocks.filter((block) => !block.dropped && !isFinished(block));
    if (left.some((block) => !isHeld(block, players))) return null;
    const meetings = competition.meetings.filter((meeting) => left.length === 0 || !isHeld(meeting, players));
    const { lucks, pending } = await this.fits.lucksIn(competition, plan.luck);
    if (pending > 0) return null;
    if (plan.ladder) return left.length > 0 ? null : nextOnLadder(competition, plan.ladder, lucks);
    const { stop, deals } = await this.fits.nextRound(competition, lucks, choicesOf(competition, meetings));
    const round = raised(competition, meetings, deals);
    if (round.length > 0) return { ...plan, rounds: [...plan.rounds, { meetings: round }] };
    return left.length > 0 ? null : { ...plan, ended: stop ?? 'complete' };
  }
}
