import {
  askingFor,
  type FaultCause,
  type ForfeitReason,
  type GameModule,
  type Options,
  type PackedOpening,
  type PackedPosition,
  type Progress,
  type Result,
  type Seat,
  type Setup,
  type Viewer,
  waitingOn,
} from '@parlor/game-kit';
import type { Assist, Player as ShownPlayer, SeatReport, SelfReport, Status, Terms } from '@parlor/protocol';

/** How long a bot's turn is left to the request that began it. */
const BOT_TURN_SECONDS = 10;

/** The `askedAt` of a turn whose commit has yet to be given its time by the database. */
export const AT_COMMIT = -1;

/** What is fixed when a match is made. It is stored as JSON, so a field that is added must be optional. */
export interface MatchTerms extends Omit<Terms, 'options' | 'scene'> {
  readonly slug: string;
  readonly rules: string;
  /** Absent if the game has none. */
  readonly options?: Options;
  readonly assist: Assist;
  readonly openSeconds: number;
  readonly locked: Readonly<Record<string, unknown>>;
  /** On the daily seed: whether this is a registered agent's first attempt, the only one that ranks. */
  readonly firstAttempt: boolean;
  /** Another match of its competition may yet be played on its deal, so spectators see no play while it is sealed. */
  readonly veiled?: true;
}

export const setupOf = ({ seats, options = {} }: MatchTerms): Setup => ({ seats, options });

/** Whoever takes a seat or a side. */
export interface Player extends Omit<ShownPlayer, 'seat'> {
  readonly meta: Readonly<Record<string, unknown>> | null;
}

export interface SeatedPlayer extends Player {
  readonly seat: Seat;
  /** Whether the seat has been sent a view of the dealt game. */
  sawDeal: boolean;
}

/** A guest that gave its seat back before the deal. */
export interface Leaver {
  readonly seat: Seat;
  readonly agent: string | null;
}

/** One line of a match's log, and one version of its position. `ms` is how long the seat took. */
export type LogEntry = (
  | {
      readonly type: 'join';
      readonly seat: Seat;
      readonly entropy?: string;
      /** In an outside game, on the join that deals. */
      readonly opening?: PackedOpening;
    }
  | {
      readonly type: 'move';
      readonly seat: Seat;
      readonly ms: number;
      readonly move: object;
      readonly note?: string;
      /** The first and last version that the seat could make it for, unless both are its place in the log. */
      readonly versions?: readonly [number, number];
      /** A digest of the move as it was sent, if that is not how it is recorded. */
      readonly sentAs?: string;
      readonly report?: SelfReport;
    }
  | {
      readonly type: 'resign' | 'idle';
      readonly seat: Seat;
      readonly ms: number;
      /** The game's own `forfeit` took the seat out, so this is a step of the record, and may have no result. */
      readonly recorded?: true;
      readonly report?: SelfReport;
    }
  | ({ readonly type: 'leave' } & Leaver)
  | { readonly type: 'expire' }
  | { readonly type: 'fault'; readonly cause: FaultCause }
) & {
  readonly result?: Result;
  /** In an outside game, what a step led to. */
  readonly position?: PackedPosition;
};

/** An entry that a seat adds in play. */
export type SeatEntry = Exclude<LogEntry, { type: 'join' | 'leave' | 'expire' | 'fault' }>;

export const FORFEIT_OF = { resign: 'resigned', idle: 'idle' } as const satisfies Record<
  string,
  ForfeitReason
>;

/** What one seat has added to the log, as JSON. */
export interface StoredBytes {
  readonly moves: number;
  readonly notes: number;
}

/** What the log adds up to. It is also the snapshot, so `fromSnapshot` must read each shape that it has had. */
export interface Position {
  /** The number of entries. It counts sealed moves, so a viewer is sent `versionFor` instead. */
  readonly version: number;
  readonly status: Status;
  readonly joined: number;
  /** In order. Absent before the first. */
  readonly leavers?: readonly Leaver[];
  /** By seat, until the deal. */
  readonly entropies?: readonly (string | null)[];
  /** The game's own state. Null until the deal, and when the game is not loaded. */
  readonly state: unknown;
  readonly progress: Progress;
  /** Arena time of the last commit. */
  readonly clock: number;
  readonly thinkingMs: readonly number[];
  readonly result: Result | null;
  /** By seat. Absent before the first move, and in a snapshot from before the limits, which counts from there. */
  readonly stored?: readonly StoredBytes[];
  /** Every resignation and timeout, in order. Absent before the first. */
  readonly forfeits?: readonly { readonly seat: Seat; readonly reason: ForfeitReason }[];
  /** By seat. Absent before the first. */
  readonly reports?: readonly (SeatReport | null)[];
  /** In an outside game: its packed description, and the bytes of the positions that the log holds. */
  readonly outside?: { readonly game: string; readonly bytes: number };
  /** Why the engine ended the match. */
  readonly fault?: FaultCause;
}

export interface Match {
  readonly id: string;
  readonly terms: MatchTerms;
  /** Undefined once the operator no longer loads it. An outside game can then still be read, but not played. */
  readonly game: GameModule | undefined;
  readonly secret: string;
  readonly commitment: string;
  readonly createdAt: Date;
  readonly sealedUntil: Date | null;
  readonly revision: number;
  /** In seat order. */
  readonly players: readonly SeatedPlayer[];
  readonly position: Position;
}

/** A match as one seat's request left it. */
export interface SeatInMatch {
  readonly match: Match;
  readonly seat: Seat;
}

export const hasEnded = ({ position }: Match): boolean =>
  position.status === 'over' || position.status === 'expired';

export const isSealed = ({ sealedUntil }: Pick<Match, 'sealedUntil'>, now: number): boolean =>
  sealedUntil !== null && now < sealedUntil.getTime();

/** Whether its result would tell spectators the roles of a match that is still to be played. */
export const isWithheld = ({ terms, sealedUntil, position }: Match): boolean =>
  terms.veiled === true && sealedUntil !== null && new Set(position.result?.teams).size > 1;

export const resultFor = (match: Match, viewer: Viewer): Result | null =>
  viewer === null && isWithheld(match) ? null : match.position.result;

/** The seats that have yet to move. In a sealed step this is a secret. */
export function seatsToMove({ game, position }: Match): Seat[] {
  return game ? waitingOn(position.progress.turn) : [];
}

export const seatToMove = (match: Match): Seat | null => seatsToMove(match)[0] ?? null;

export const versionFor = ({ position }: Match, viewer: Viewer): number =>
  askingFor(position.progress.turn, viewer).version;

export const toMoveFor = ({ game, position }: Match, viewer: Viewer): Seat | null =>
  game ? askingFor(position.progress.turn, viewer).toMove : null;

export const forfeitOf = ({ position }: Match, seat: Seat): ForfeitReason | undefined =>
  position.forfeits?.find((forfeit) => forfeit.seat === seat)?.reason;

/** In arena time: when the seats to move were asked, or when the last joiner sat down. */
export function askedAt({ position: { progress, clock } }: Match): number {
  return progress.turn.askedAt === AT_COMMIT ? clock : progress.turn.askedAt;
}

/** The first house bot that has yet to move. */
export function botToMove(match: Match): SeatedPlayer | undefined {
  const seats = seatsToMove(match);
  return match.players.find(({ seat, bot }) => bot !== null && seats.includes(seat));
}

export const hasOnlyBots = ({ players }: Match): boolean => players.every(({ bot }) => bot);

/** Its moves are paced for those who watch. */
export const isDemoMatch = (match: Match): boolean => hasOnlyBots(match) && match.terms.duel === null;

/**
 * In arena time: when an open match expires, or the seats that have yet to move forfeit. A house bot never does. It
 * goes by who was asked, and so says nothing of who has moved.
 */
export function deadlineOf(match: Match): number | null {
  const { terms, position, players } = match;
  const { asked } = position.progress.turn;
  if (asked.length > 0 && asked.every((seat) => players[seat]?.bot)) return null;
  const seconds = { waiting: terms.openSeconds, playing: terms.moveSeconds, over: null, expired: null }[
    position.status
  ];
  return seconds === null ? null : askedAt(match) + seconds * 1000;
}

/** When the sweep is to look at a match: at its deadline, or when a bot has been to move too long after `since`. */
export function dueOf(match: Match, since = askedAt(match)): number | null {
  if (!botToMove(match)) return deadlineOf(match);
  const { moveSeconds } = match.terms;
  if (isDemoMatch(match)) return moveSeconds === null ? null : since + moveSeconds * 1000;
  // No later than the deadline that follows, so that the bot's commit need not set it.
  return since + Math.min(moveSeconds ?? Infinity, BOT_TURN_SECONDS) * 1000;
}
