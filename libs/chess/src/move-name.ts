import { numbered } from './apply';
import type { Move } from './move';
import type { Observation } from './observe';
import { factsOfMove } from './hint';

/** In SAN with its number, such as "12... Nf6". */
export function moveName({ fen }: Observation, move: Move): string {
  return numbered(fen, factsOfMove(fen, move)?.san ?? ('uci' in move ? move.uci : move.san));
}
