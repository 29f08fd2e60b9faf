import {
  advanceProgress,
  appendLog,
  askSeats,
  deriveSeed,
  type GameEvent,
  type GameModule,
  mixEntropy,
  moversOf,
  type Progress,
  recordedStep,
  startOf,
  startProgress,
} from '@parlor/game-kit';
import {
  AT_COMMIT,
  FORFEIT_OF,
  type LogEntry,
  type Match,
  type Position,
  type SeatEntry,
  setupOf,
} from './match';
import { storedAfter } from './match-limits';
import { reportsAfter } from './self-reports';

export const EMPTY_POSITION: Position = {
  version: 0,
  status: 'waiting',
  joined: 0,
  state: null,
  progress: { turn: askSeats([], 0, AT_COMMIT), log: { events: [], unread: [] } },
  clock: 0,
  thinkingMs: [],
  result: null,
};

/** A snapshot from when one seat moved at a time, and every line of the log was public. */
interface TwoSeatSnapshot extends Omit<Position, 'progress'> {
  readonly lines: readonly string[];
  readonly unread: readonly number[];
}

export function fromSnapshot(snapshot: Position | TwoSeatSnapshot, game: GameModule | undefined): Position {
  if ('progress' in snapshot) return snapshot;
  const { lines, unread, ...rest } = snapshot;
  const asked = game && rest.status === 'playing' ? moversOf(game, rest.state) : [];
  return {
    ...rest,
    progress: { turn: askSeats(asked, rest.version, AT_COMMIT), log: { events: lines, unread } },
  };
}

/** The position as committed at `clock`, which starts the clocks of any seats that the commit asked. */
export function committedAt(position: Position, clock: number): Position {
  const { turn, log } = position.progress;
  if (turn.askedAt !== AT_COMMIT) return { ...position, clock };
  return { ...position, clock, progress: { turn: { ...turn, askedAt: clock }, log } };
}

export interface EntryEffect {
  readonly state: unknown;
  readonly events: readonly GameEvent[];
}

function effectOf({ game, terms, position: { state } }: Match, entry: SeatEntry): EntryEffect {
  const { seat } = entry;
  if (entry.type !== 'move' && !(entry.recorded && game)) {
    return { state, events: [`Seat ${seat} ${entry.type === 'idle' ? 'ran out of time' : 'resigned'}.`] };
  }
  if (!game) return { state, events: [] };
  const recorded = entry.type === 'move' ? entry : { seat, move: null, forfeit: FORFEIT_OF[entry.type] };
  const { after, allEvents } = recordedStep(game, state, recorded, terms.seats);
  return { state: after, events: allEvents };
}

/** One step after which nobody is asked. */
function withoutMovers({ turn, log }: Progress, events: readonly GameEvent[]): Progress {
  return { turn: askSeats([], turn.version + 1, AT_COMMIT), log: appendLog(log, events, []) };
}

function afterJoin(
  { game, terms, secret, position }: Match,
  { seat, entropy }: Extract<LogEntry, { type: 'join' }>,
  clock: number,
): Position {
  const { seats } = terms;
  const { entropies: before = Array<null>(seats).fill(null), ...rest } = position;
  const entropies = before.map((given, at) => (at === seat ? (entropy ?? null) : given));
  const [version, joined] = [position.version + 1, position.joined + 1];
  const seated = { ...rest, version, joined, clock, progress: withoutMovers(position.progress, []) };
  if (joined < seats) return { ...seated, entropies };
  const dealt = { ...seated, status: 'playing' as const, thinkingMs: Array<number>(seats).fill(0) };
  if (!game) return dealt;
  const state = startOf(game, deriveSeed(secret, mixEntropy(entropies)), setupOf(terms));
  return { ...dealt, state, progress: startProgress(game, state, { seats, version, now: AT_COMMIT }) };
}

/** The position after one more entry. `known` saves applying a move that has just been applied. */
export function advance(match: Match, entry: LogEntry, clock: number, known?: EntryEffect): Position {
  if (entry.type === 'join') return afterJoin(match, entry, clock);
  const { game, position } = match;
  const version = position.version + 1;
  if (entry.type === 'leave') {
    const leavers = [...(position.leavers ?? []), { seat: entry.seat, agent: entry.agent }];
    const progress = withoutMovers(position.progress, []);
    return { ...position, version, joined: position.joined - 1, leavers, progress, clock };
  }
  if (entry.type === 'expire') {
    const progress = withoutMovers(position.progress, ['The game closed before it began.']);
    return { ...position, version, status: 'expired', progress, clock };
  }
  const { seat, result = null } = entry;
  const { state, events: own } = known ?? effectOf(match, entry);
  const conceded = entry.type !== 'move';
  const cutOff = !conceded && result && game?.result(state) === null;
  const events = cutOff
    ? [...own, `The game reached its limit of moves${match.terms.seats > 1 ? ', and is a draw' : ''}.`]
    : own;
  const step = { seat, conceded, state, events, ended: result !== null };
  return {
    version,
    status: result ? 'over' : 'playing',
    joined: position.joined,
    leavers: position.leavers,
    state,
    progress: game
      ? advanceProgress(game, position.progress, step, AT_COMMIT)
      : withoutMovers(position.progress, events),
    clock,
    thinkingMs: position.thinkingMs.map((ms, at) => (at === seat ? ms + entry.ms : ms)),
    result,
    stored: storedAfter(match, entry),
    reports: reportsAfter(match, entry),
    forfeits: conceded
      ? [...(position.forfeits ?? []), { seat, reason: FORFEIT_OF[entry.type] }]
      : position.forfeits,
  };
}
