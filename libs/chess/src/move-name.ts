import { numbered } from './fen';
import type { Move } from './move';
import type { Observation } from './observe';
import { movesAt } from './position';

/** In SAN with its number, such as "12... Nf6". */
export function moveName({ fen }: Observation, move: Move): string {
  return numbered(fen, 'uci' in move ? (movesAt(fen).get(move.uci)?.san ?? move.uci) : move.san);
}
