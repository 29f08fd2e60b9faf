// What a competition is to play. It is stored as JSON, so a field that is added must be optional.
import { type Assist, type Ladder, LEAGUE_LIMITS, type Schedule, type Verdict } from '@parlor/protocol';
import { type GateSettings, groupBy, type Measure, type SprtSettings } from '@parlor/ratings';
import type { MatchTerms } from '../../play/match-state/match';
import { legsOf } from './meetings';

/** One of the games that it is played on. */
export interface PlannedEvent {
  readonly terms: MatchTerms;
  readonly measure: Measure;
  /** For each meeting. It is a cap in a plan that is played in rounds. */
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
  readonly margin?: number | undefined;
  /** These two know players by name. */
  readonly anchor?: string | undefined;
  readonly gate?: GateSettings | undefined;
  readonly ladder?: Ladder | undefined;
  /** False if rounds are chosen with the luck left in. */
  readonly luck?: boolean | undefined;
  /** Why no round follows the last. Any change by the organiser takes it back. */
  readonly ended?: NonNullable<Verdict['stop']> | 'complete' | undefined;
  /** Whether its creator chose the deals, with a seed of either kind. */
  readonly seeded: boolean;
  /** With it, the deals are the same on any arena. */
  readonly publicSeed?: string | undefined;
  /** When its organiser last added to it. */
  readonly startedAt?: number;
}

/** Whether the director adds its rounds, each by the results of those before. */
export const playsInRounds = ({ margin, gate, ladder }: Plan): boolean =>
  (margin ?? gate ?? ladder) !== undefined;

export const mostMatches = ({ unlimited }: Plan): number =>
  unlimited ? LEAGUE_LIMITS.matchesIfUnlimited : LEAGUE_LIMITS.matches;

/** Each meeting once, in the order that numbers them, with all its deals. */
export function meetingsOf({ rounds }: Pick<Plan, 'rounds'>): Meeting[] {
  const all = rounds.flatMap(({ meetings }) => meetings);
  return [...new Map(all.map((meeting) => [`${meeting.event} ${meeting.sides.join()}`, meeting])).values()];
}

/** Gives the round that scheduled a meeting's deal. */
export function roundFinder({
  events,
  rounds,
}: Plan): (event: PlannedEvent, sides: readonly number[], deal: number) => number {
  const raises = groupBy(
    rounds.flatMap(({ meetings }, round) => meetings.map((meeting) => ({ ...meeting, round }))),
    ({ event, sides }) => `${event} ${sides.join()}`,
  );
  return (event, sides, deal) =>
    raises.get(`${events.indexOf(event)} ${sides.join()}`)?.find(({ deals }) => deals > deal)?.round ?? 0;
}

export const matchesIn = ({ events }: Plan, meetings: readonly Meeting[]): number =>
  meetings.reduce(
    (sum, { event, sides, deals }) => sum + deals * legsOf(events[event]?.terms.seats ?? 0, sides.length),
    0,
  );
