// How long and how large a match may grow. Bytes never end a match, or a losing seat could spend them for a draw.
import { type Result, type Seat, stoppedResult } from '@parlor/game-kit';
import { LIMITS, type MatchLimit, MOVE_LIMIT } from '@parlor/protocol';
import { ApiError } from '../../platform/http/api-error';
import type { LogEntry, Match, Position, StoredBytes } from './match';

const NOTHING: StoredBytes = { moves: 0, notes: 0 };

const bytesOf = (value: object | string | undefined): number =>
  value ? Buffer.byteLength(JSON.stringify(value)) : 0;

/** While a match runs, every version that is not a join, a leaving or a forfeit is a move. */
const movesMade = ({ version, joined, leavers, forfeits }: Position): number =>
  version - joined - 2 * (leavers?.length ?? 0) - (forfeits?.length ?? 0);

export const storedBytes = ({ position: { stored = [] } }: Match, kind: keyof StoredBytes): number =>
  stored.reduce((sum, seat) => sum + seat[kind], 0);

export function storedAfter({ terms, position }: Match, entry: LogEntry): Position['stored'] {
  if (entry.type !== 'move') return position.stored;
  return (position.stored ?? Array<StoredBytes>(terms.seats).fill(NOTHING)).map((before, seat) =>
    seat === entry.seat
      ? { moves: before.moves + bytesOf(entry.move), notes: before.notes + bytesOf(entry.note) }
      : before,
  );
}

/** The draw or the final score, if the move that leads from `match` to `state` is the last that may be made. */
export function drawAtLimit({ game, terms, position }: Match, state: unknown): Result | undefined {
  const most = terms.maxMoves ?? (terms.seats === 1 ? Infinity : LIMITS.movesPerMatch);
  if (movesMade(position) + 1 < most) return undefined;
  return game && stoppedResult(game, state, terms.seats, MOVE_LIMIT);
}

const pastLimit = (limit: MatchLimit, message: string): ApiError =>
  new ApiError('too-large', message, { limit });

/** Refuses the move that led to `moved` if it went past a limit. One that ends the match needs no room. */
export function checkLimits(moved: Match, seat: Seat, note: string | undefined): void {
  const { id, position } = moved;
  const { moves, notes } = position.stored?.[seat] ?? NOTHING;
  const wayOut = `Make a move that ends the game, or POST /api/games/${id}/resign, which keeps your score.`;
  if (!position.result && movesMade(position) > LIMITS.movesPerMatch) {
    throw pastLimit('movesPerMatch', `This game has had its ${LIMITS.movesPerMatch} moves. ${wayOut}`);
  }
  if (!position.result && moves > LIMITS.moveBytesPerSeat) {
    throw pastLimit(
      'moveBytesPerSeat',
      `Your moves in this game would pass the limit of ${LIMITS.moveBytesPerSeat} bytes. ${wayOut}`,
    );
  }
  if (note && notes > LIMITS.noteBytesPerSeat) {
    throw pastLimit(
      'noteBytesPerSeat',
      `Your notes in this game would pass the limit of ${LIMITS.noteBytesPerSeat} bytes. Send the move again without a note.`,
    );
  }
}
