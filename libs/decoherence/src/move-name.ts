// The site imports this file, so it imports only types.
import type { Move } from './move';

export function moveName(move: Move): string {
  switch (move.type) {
    case 'verb':
      return `Open with ${move.word}`;
    case 'qual':
      return `Add ${move.word} to chain ${move.chain}`;
    case 'noun':
      return `Play ${move.word} on chain ${move.chain}`;
    case 'target':
      return `Target piece ${move.id}`;
    case 'discard':
      return `Discard ${move.word}`;
    case 'end':
      return 'End the turn';
  }
}
