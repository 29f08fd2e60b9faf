// What must follow from a record under its game's rules.
import {
  type GameModule,
  moversOf,
  parseSetup,
  recordedStep,
  type RecordedMove,
  ReplayError,
  type Result,
  resultWithoutForfeit,
  seatsUpTo,
  stoppedResult,
} from '@parlor/game-kit';
import { LIMITS, type MatchRecord, MOVE_LIMIT, type SeatForfeit } from '@parlor/protocol';
import { sameJson } from './hash';
import { recordedSetup } from './record-setup';

interface Reached {
  readonly state: unknown;
  /** Null while the game is in play. */
  readonly result: Result | null;
}

/** A way for the match to have ended, with the forfeit that ended it if that is no step. */
interface Ending {
  readonly result: Result;
  readonly by?: SeatForfeit;
}

/** A lower limit than the arena's is an unregistered host's, or a duel's or league's on a solo game. */
function mayBeCutOff({ moves, players, duel }: MatchRecord): boolean {
  const made = moves.filter(({ move }) => move !== null).length;
  const hasGuest = players.some(({ agent, bot }) => agent === null && bot === null);
  if (players.length === 1) return duel !== null && made > 0;
  return made >= LIMITS.movesPerMatch || (duel === null && made > 0 && hasGuest);
}

/** The endings that the last position allows: the game's own, or else one of the arena's. */
function endingsAllowed(record: MatchRecord, game: GameModule, { state, result }: Reached): Ending[] {
  if (result) return [{ result }];
  const seats = record.players.length;
  const forfeits = [
    ...seatsUpTo(seats).map((seat) => ({ seat, reason: 'resigned' as const })),
    ...(seats > 1 || record.duel !== null ? moversOf(game, state) : []).map((seat) => ({
      seat,
      reason: 'idle' as const,
    })),
  ];
  // Release 0.1.0 made no step of a forfeit in a plain game for one or two, even if the game had `forfeit`.
  const mayBeNoStep = !game.forfeit || (seats <= 2 && !game.facts.payoffs);
  const conceded = mayBeNoStep
    ? forfeits.map((by) => ({ result: resultWithoutForfeit(game, state, { ...by, seats }), by }))
    : [];
  return mayBeCutOff(record)
    ? [...conceded, { result: stoppedResult(game, state, seats, MOVE_LIMIT) }]
    : conceded;
}

/** Throws a ReplayError unless the step may be made here. */
function stepFrom(game: GameModule, { state, result }: Reached, step: RecordedMove, seats: number): Reached {
  const { seat, move, forfeit } = step;
  if (result) throw new ReplayError('The game was over.');
  if ((move === null) !== (forfeit !== undefined)) throw new ReplayError('A step is a move or a forfeit.');
  if (forfeit !== 'resigned' && !moversOf(game, state).includes(seat))
    throw new ReplayError(`Seat ${seat} was not to move.`);
  const made = recordedStep(game, state, step, seats);
  return { state: made.after, result: made.result };
}

function* endingFaults(record: MatchRecord, game: GameModule, reached: Reached): Generator<string> {
  const { moves, result, forfeits, players } = record;
  // A record keeps no field that the game adds. Release 0.1.0 also left out undeclared payoffs of one or two seats.
  const hasPayoffs = result.payoffs ?? game.facts.payoffs ?? players.length > 2;
  const kept = ({ winner, reason, scores, payoffs, teams }: Result): Result => ({
    winner,
    reason,
    scores,
    ...(hasPayoffs && { payoffs, teams }),
  });
  const endings = endingsAllowed(record, game, reached).filter((it) => sameJson(kept(it.result), result));
  if (endings.length === 0) {
    const end = reached.result
      ? `lead to ${JSON.stringify(reached.result)}`
      : 'leave a game in play that could not end so';
    yield `The result is ${JSON.stringify(result)}, but the moves ${end}.`;
    return;
  }
  const steps = moves.flatMap(({ seat, forfeit }) => (forfeit ? [{ seat, reason: forfeit }] : []));
  const listed = forfeits?.map(({ seat, reason }) => ({ seat, reason }));
  if (listed && !endings.some(({ by }) => sameJson(listed, by ? [...steps, by] : steps)))
    yield '`forfeits` is not what the moves and the result show.';
}

export function* replayFaults(record: MatchRecord, game: GameModule): Generator<string> {
  const { seed, deal, moves } = record;
  const setup = recordedSetup(game.facts, record);
  const parsed = parseSetup(game.facts, setup);
  if (!parsed.ok) {
    yield `It could not have been set up so: ${parsed.reason}`;
    return;
  }
  if (deal !== null && !sameJson(deal, game.deal?.(seed, setup) ?? null))
    yield 'The deal is not the one that the seed gives.';
  const state = game.start(seed, setup);
  let reached: Reached = { state, result: game.result(state) };
  for (const [place, step] of moves.entries()) {
    try {
      reached = stepFrom(game, reached, step, setup.seats);
    } catch (error) {
      if (!(error instanceof ReplayError)) throw error;
      yield `moves.${place} is not legal: ${error.message}`;
      return;
    }
  }
  yield* endingFaults(record, game, reached);
}
