import type { Viewer } from '@parlor/game-kit';
import { ranksOf } from './fen';
import { INITIAL, type State } from './state';

export interface Observation {
  /** The viewer's side, or null for a spectator. */
  readonly color: 'white' | 'black' | null;
  readonly fen: string;
  /** A line for each rank from 8 down, and one that names the files. */
  readonly board: readonly string[];
  readonly check: boolean;
  /** In SAN, from the usual starting position. */
  readonly moves: readonly string[];
  /** In UCI. */
  readonly lastMove: string | null;
  readonly opening: string | null;
  /** The positions that have stood twice and would draw on coming again, as the first four fields of a FEN. */
  readonly repeated: readonly string[];
}

export const repeatedIn = (positions: readonly string[]): string[] => [
  ...new Set(positions.filter((position, at) => positions.indexOf(position) < at)),
];

export function observe({ fen, moves, lastMove, opening, positions }: State, viewer: Viewer): Observation {
  const ranks = ranksOf(fen).map((rank, row) => `${8 - row} ${rank.split('').join(' ')}`);
  return {
    color: viewer === null ? null : viewer === 0 ? 'white' : 'black',
    fen,
    board: [...ranks, '  a b c d e f g h'],
    check: /[+#]$/.test(moves.at(-1) ?? ''),
    moves,
    lastMove,
    opening,
    repeated: repeatedIn(positions),
  };
}

export const beforeDeal = observe(INITIAL, null);
