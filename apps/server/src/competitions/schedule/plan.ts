// What a competition is to play. It is stored as JSON, so a field that is added must be optional.
import type { Assist, Schedule } from '@parlor/protocol';
import type { Measure, SprtSettings } from '@parlor/ratings';
import type { MatchTerms } from '../../play/match-state/match';
import { legsOf } from './meetings';

/** One of the games that it is played on. */
export interface PlannedEvent {
  readonly terms: MatchTerms;
  readonly measure: Measure;
  readonly deals: number;
  /** Each match has a secret deal of its own. */
  readonly ownDeals?: boolean;
}

/** Players who play an event together. */
export interface Meeting {
  /** Its place in the plan's `events`. */
  readonly event: number;
  readonly sides: readonly number[];
  /** How many they are to play, with those of earlier rounds. */
  readonly deals: number;
}

/** What was scheduled at one time: new meetings, and more deals for earlier ones. */
export interface Round {
  readonly meetings: readonly Meeting[];
}

/** Events and rounds are only ever appended, so that a block keeps its number. */
export interface Plan {
  readonly events: readonly PlannedEvent[];
  readonly rounds: readonly Round[];
  readonly schedule: Schedule;
  readonly parallel: number;
  /** These five are for the events that are added. */
  readonly deals: number;
  readonly assist: Assist;
  readonly sharedDeals: boolean;
  readonly moveSeconds?: number | undefined;
  readonly maxMoves?: number | undefined;
  /** It starts once this many have entered. */
  readonly size?: number | undefined;
  /** Whether its creator has no hourly limits. */
  readonly unlimited?: boolean;
  readonly sprt?: SprtSettings | null;
  /** Whether its creator chose the deals, with a seed of either kind. */
  readonly seeded: boolean;
  /** With it, the deals are the same on any arena. */
  readonly publicSeed?: string | undefined;
  /** When a round was last added. */
  readonly startedAt?: number;
}

/** Each meeting once, in the order that numbers them, with all its deals. */
export function meetingsOf({ rounds }: Pick<Plan, 'rounds'>): Meeting[] {
  const all = rounds.flatMap(({ meetings }) => meetings);
  return [...new Map(all.map((meeting) => [`${meeting.event} ${meeting.sides.join()}`, meeting])).values()];
}

export const matchesIn = ({ events }: Plan, meetings: readonly Meeting[]): number =>
  meetings.reduce(
    (sum, { event, sides, deals }) => sum + deals * legsOf(events[event]?.terms.seats ?? 0, sides.length),
    0,
  );
