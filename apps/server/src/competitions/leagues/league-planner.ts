import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { botNamed, botNameIn, botsOf, plural, seatsUpTo } from '@parlor/game-kit';
import { LEAGUE_LIMITS, type requests } from '@parlor/protocol';
import { openingDeals } from '@parlor/ratings';
import type { Side } from '../../platform/database/generated/client';
import { badRequest } from '../../platform/http/api-error';
import { Settings } from '../../platform/settings/settings';
import { Games } from '../../play/games/games';
import { MatchOptions } from '../../play/lobby/match-options';
import { termsFor } from '../../play/match-state/terms';
import { playerOf, withdrawnIn } from '../director/competition';
import { gamesColumn } from '../director/director.queries';
import { firstRung } from '../director/ladders';
import { helpsToKnow } from '../schedule/deals';
import { newMeetings } from '../schedule/meetings';
import {
  matchesIn,
  type Meeting,
  meetingsOf,
  mostMatches,
  type Plan,
  type PlannedEvent,
  playsInRounds,
} from '../schedule/plan';
import { checkRungs } from './check-ladder';
import { checkEvent } from './events';

export const slugsOf = ({ games }: Side): readonly string[] | null =>
  games === null ? null : gamesColumn.read(games);

const setupIn = ({ terms }: PlannedEvent): unknown => [
  terms.seats,
  terms.options ?? {},
  terms.maxMoves ?? null,
];

/** How many deals a meeting is given before any result is known. */
const firstDeals = (plan: Plan, { deals }: PlannedEvent): number =>
  playsInRounds(plan) ? openingDeals(plan.schedule === 'adaptive', deals) : deals;

function checkMatches(plan: Plan, meetings: readonly Meeting[], advice: string): void {
  const [matches, most] = [matchesIn(plan, meetings), mostMatches(plan)];
  if (matches > most)
    throw badRequest(`That makes ${matches} matches, and this league may have ${most}. ${advice}`);
}

/** Makes and extends leagues' plans. What has been planned is never taken back. */
@Injectable()
export class LeaguePlanner {
  constructor(
    private readonly games: Games,
    private readonly matchOptions: MatchOptions,
    private readonly settings: Settings,
  ) {}

  /** Adds the games that are new, and raises the deals of the others. */
  async withEvents(id: string, plan: Plan, choices: readonly requests.EventChoice[]): Promise<Plan> {
    const events = [...plan.events];
    for (const choice of choices) {
      const game = this.games.named(choice.slug);
      const checked = checkEvent(game, choice, plan.deals);
      if (!checked.ok) throw badRequest(checked.reason);
      const { setup, measure, deals } = checked;
      const { assist, locked } = await this.matchOptions.force(game, {
        assist: choice.assist ?? plan.assist,
      });
      const { moveSeconds, maxMoves = checked.maxMoves } = plan;
      const terms = termsFor(game, this.settings, { assist, locked, setup, maxMoves, moveSeconds, duel: id });
      const place = events.findIndex((event) => event.terms.slug === choice.slug);
      const earlier = events[place];
      if (earlier && !isDeepStrictEqual(setupIn(earlier), setupIn({ terms, measure, deals })))
        throw badRequest(
          `This league plays ${choice.slug} with other seats, options or moves, which cannot change.`,
        );
      if (earlier && choice.assist !== undefined && earlier.terms.assist !== terms.assist)
        throw badRequest(
          `This league plays ${choice.slug} with assist ${earlier.terms.assist}, which cannot change.`,
        );
      if (earlier && deals < earlier.deals)
        throw badRequest(
          `This league has ${plural(earlier.deals, 'deal')} of ${choice.slug}, and cannot have fewer.`,
        );
      if (earlier) events[place] = { ...earlier, deals };
      else
        events.push({
          terms,
          measure,
          deals,
          ownDeals: !plan.sharedDeals && helpsToKnow(game, setup, measure),
        });
    }
    if (events.length > LEAGUE_LIMITS.games)
      throw badRequest(`A league has at most ${LEAGUE_LIMITS.games} games.`);
    return { ...plan, events };
  }

  /** Appends a round with the meetings and deals that these players still lack, if there are any. */
  withRound(plan: Plan, sides: Side[]): Plan {
    const earlier = meetingsOf(plan).filter((meeting) => !withdrawnIn({ sides }, meeting));
    const meetings = plan.events.flatMap((event, place): Meeting[] => {
      const [{ terms, measure }, deals] = [event, firstDeals(plan, event)];
      const playing = sides.filter((side) => !side.withdrawn && this.plays(side, event));
      const own = earlier.filter((meeting) => meeting.event === place);
      if (plan.ladder) return own.length > 0 ? [] : firstRung(plan.ladder, terms.slug, place, playing);
      const added = newMeetings(
        { seats: terms.seats, measure },
        playing.map(({ side }) => side),
        plan.schedule,
        own.map((meeting) => meeting.sides),
      );
      const short = own.filter((meeting) => meeting.deals < deals).map((meeting) => meeting.sides);
      return [...short, ...added].map((met) => ({ event: place, sides: met, deals }));
    });
    return meetings.length > 0 ? { ...plan, rounds: [...plan.rounds, { meetings }] } : plan;
  }

  /** Refuses players who would have too many matches, once all are scheduled. */
  checkPlayers(plan: Plan, sides: Side[], advice: string): void {
    const meetings = meetingsOf(this.withRound(plan, sides));
    checkMatches(
      plan,
      meetings.filter((meeting) => !withdrawnIn({ sides }, meeting)),
      advice,
    );
  }

  /** Refuses a table with seats left over for house bots, in a game that has none. */
  checkTables(plan: Plan, meetings: readonly Meeting[]): void {
    for (const meeting of meetings) {
      const { terms } = plan.events[meeting.event] as PlannedEvent;
      const game = this.games.find(terms);
      if (!game || botsOf(game).length > 0 || terms.seats % meeting.sides.length === 0) continue;
      throw badRequest(
        `${terms.slug} has no house bot, and ${meeting.sides.length} players cannot share its ${terms.seats} seats evenly. Add players, or choose other \`seats\`.`,
      );
    }
  }

  checkLadder({ ladder, events }: Plan, sides: Side[]): void {
    if (!ladder) return;
    for (const event of events)
      checkRungs(
        ladder,
        event,
        sides.filter((side) => !side.withdrawn && this.plays(side, event)),
      );
  }

  /** Refuses a new league that could never start. */
  checkSize(plan: Plan): void {
    const sides = seatsUpTo(plan.size ?? 2);
    const meetings = plan.events.flatMap((planned, event) => {
      const [
        {
          terms: { seats },
          measure,
        },
        deals,
      ] = [planned, firstDeals(plan, planned)];
      return newMeetings({ seats, measure }, sides, plan.schedule, []).map((met) => ({
        event,
        sides: met,
        deals,
      }));
    });
    if (plan.size) this.checkTables(plan, meetings);
    checkMatches(plan, meetings, `That is for ${sides.length} players. Ask for fewer deals or games.`);
  }

  private plays(side: Side, { terms }: PlannedEvent): boolean {
    const [player, game] = [playerOf(side), this.games.find(terms)];
    const hasBot =
      player.bot === null || (game !== undefined && botNamed(game, botNameIn(player.bot)) !== undefined);
    return hasBot && (slugsOf(side)?.includes(terms.slug) ?? true);
  }
}
