import type { GameModule, Seat } from './game';
import { type RecordedMove, replayRecord } from './replay';
import { seatsUpTo } from './setup';

export interface Chapter {
  readonly title: string;
  readonly line: string;
  /** Its first and last step, as places in the record from 1. */
  readonly from: number;
  readonly to: number;
  /** By seat, at its end, in a game that keeps score. */
  readonly scores?: readonly number[];
}

/** A finished match's table of contents. */
export interface Outline {
  readonly chapters: readonly Chapter[];
  /** For each step of the record, and null for a forfeit. Empty unless the game names its moves. */
  readonly moveNames: readonly (string | null)[];
}

/** A move in a few words. `observation` is its seat's, before the move. */
export function nameMove(game: GameModule, observation: object, move: object, seat: Seat): string {
  const wordOf = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));
  return game.moveName?.(observation, move, seat) ?? Object.values(move).map(wordOf).join(' ');
}

/** It replays the match once, and throws whatever the game does. `givenUp` is from `givenUpMoves`. */
export function outlineOf(
  game: GameModule,
  start: unknown,
  moves: readonly RecordedMove[],
  seats: number,
  givenUp: ReadonlySet<number> = new Set(),
): Outline {
  const chapters: Chapter[] = [];
  const moveNames: (string | null)[] = [];
  if (!game.chapters && !game.moveName) return { chapters, moveNames };
  let [first, from, to] = [game.observe(start, null), 1, 0];
  for (const { seat, move, before, after } of replayRecord(game, start, moves, seats)) {
    const isUnsent = move !== null && givenUp.has(to);
    to++;
    if (game.moveName)
      moveNames.push(isUnsent ? null : move && game.moveName(game.observe(before, seat), move, seat));
    if (!game.chapters) continue;
    const [title, last] = [game.chapters.title(first), game.observe(isUnsent ? before : after, null)];
    if (to < moves.length && game.chapters.title(last) === title) continue;
    const scores = game.score && seatsUpTo(seats).map((each) => game.score?.(after, each) ?? 0);
    chapters.push({ title, line: game.chapters.line(first, last), from, to, ...(scores && { scores }) });
    [first, from] = [last, to + 1];
  }
  return { chapters, moveNames };
}
