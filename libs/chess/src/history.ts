import type { Playthrough, Seat } from '@parlor/game-kit';
import { materialLead, numbered } from './fen';
import type { Move } from './move';
import { movesAt } from './position';
import type { State } from './state';

/** One of a seat's own moves. Those of a given opening are not its own. */
export interface OwnMove {
  /** Among the moves of the match, from 1. */
  readonly number: number;
  readonly san: string;
  /** With its number. */
  readonly written: string;
  /** A mate in one that was there and was not played. */
  readonly missedMate: string | null;
  /** In pawns, before the move. */
  readonly lead: number;
  /** The material that was lost by this move and its reply, and not won back by the next move. */
  readonly lost: number;
}

export function ownMovesOf({ steps }: Playthrough<State, Move>, seat: Seat): OwnMove[] {
  const all = [...steps];
  return all.flatMap(({ seat: mover, before, after }, at) => {
    if (mover !== seat) return [];
    const san = after.moves.at(-1) ?? '';
    const mate = [...movesAt(before.fen).values()].find((move) => move.san.endsWith('#'));
    const lead = materialLead(before.fen, seat);
    // Without a next move, an exchange may have been cut short.
    const settled = all[at + 2]?.after;
    return {
      number: at + 1,
      san,
      written: numbered(before.fen, san),
      missedMate: mate && !san.endsWith('#') ? numbered(before.fen, mate.san) : null,
      lead,
      lost: settled ? Math.max(0, lead - materialLead(settled.fen, seat)) : 0,
    };
  });
}

export const countOf = (turns: readonly OwnMove[], mark: RegExp): number =>
  turns.filter(({ san }) => mark.test(san)).length;

/** The number of the last move that either side made. */
export const lengthOf = (end: State): number => Math.ceil(end.moves.length / 2);
