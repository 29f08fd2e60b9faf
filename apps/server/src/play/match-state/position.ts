import {
  advanceProgress,
  appendLog,
  askSeats,
  deriveSeed,
  faultText,
  type GameEvent,
  type GameModule,
  mixEntropy,
  moversOf,
  type OutsideState,
  type Progress,
  recordedStep,
  type Seat,
  startOf,
  startProgress,
  unpackOpening,
  unpackStep,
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

/** An outside game's rules for one step, whose outcome was stored. */
function leadingTo(game: GameModule, state: OutsideState): GameModule {
  const step = () => ({ ok: true, state, events: state.position.events }) as const;
  return { ...game, parse: (move) => ({ ok: true, move: move as object }), apply: step, forfeit: step };
}

function effectOf({ game, terms, position: { state } }: Match, entry: SeatEntry): EntryEffect {
  const { seat } = entry;
  if (entry.type !== 'move' && !(entry.recorded && game)) {
    return { state, events: [`Seat ${seat} ${entry.type === 'idle' ? 'ran out of time' : 'resigned'}.`] };
  }
  if (!game) return { state, events: [] };
  const recorded = entry.type === 'move' ? entry : { seat, move: null, forfeit: FORFEIT_OF[entry.type] };
  const rules = entry.position ? leadingTo(game, unpackStep(state, recorded, entry.position)) : game;
  const { after, allEvents } = recordedStep(rules, state, recorded, terms.seats);
  return { state: after, events: allEvents };
}

/** One step after which nobody is asked. */
function withoutMovers({ turn, log }: Progress, events: readonly GameEvent[], versions = 1): Progress {
  return { turn: askSeats([], turn.version + versions, AT_COMMIT), log: appendLog(log, events, []) };
}

const entropiesAfter = (
  { terms, position }: Match,
  seat: Seat,
  entropy: string | undefined,
): (string | null)[] =>
  (position.entropies ?? Array<null>(terms.seats).fill(null)).with(seat, entropy ?? null);

/** The seed of a match that this join fills. */
export const seedAfter = (match: Match, seat: Seat, entropy: string | undefined): string =>
  deriveSeed(match.secret, mixEntropy(entropiesAfter(match, seat, entropy)));

function afterJoin(
  match: Match,
  { seat, entropy, opening }: Extract<LogEntry, { type: 'join' }>,
  clock: number,
): Position {
  const { game, terms, position } = match;
  const { seats } = terms;
  const { entropies: _given, ...rest } = position;
  const [version, joined] = [position.version + 1, position.joined + 1];
  const seated = { ...rest, version, joined, clock, progress: withoutMovers(position.progress, []) };
  if (joined < seats) return { ...seated, entropies: entropiesAfter(match, seat, entropy) };
  const dealt = { ...seated, status: 'playing' as const, thinkingMs: Array<number>(seats).fill(0) };
  if (!game) return dealt;
  const [seed, setup] = [seedAfter(match, seat, entropy), setupOf(terms)];
  const state = opening ? unpackOpening(seed, setup, opening) : startOf(game, seed, setup);
  const outside = opening && { game: opening.game, bytes: opening.delta.length };
  return {
    ...dealt,
    state,
    outside,
    progress: startProgress(game, state, { seats, version, now: AT_COMMIT }),
  };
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
  if (entry.type === 'fault') {
    const line = `${faultText(entry.cause)} The match is void, and nobody has lost it.`;
    // A seat that has made a sealed move is one version ahead already.
    const progress = withoutMovers(position.progress, [line], 2);
    return {
      ...position,
      version,
      status: 'over',
      progress,
      clock,
      result: entry.result ?? null,
      fault: entry.cause,
    };
  }
  const { seat, result = null } = entry;
  const { state, events: own } = known ?? effectOf(match, entry);
  const { outside } = position;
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
    outside: outside && { game: outside.game, bytes: outside.bytes + (entry.position?.delta.length ?? 0) },
    forfeits: conceded
      ? [...(position.forfeits ?? []), { seat, reason: FORFEIT_OF[entry.type] }]
      : position.forfeits,
  };
}
