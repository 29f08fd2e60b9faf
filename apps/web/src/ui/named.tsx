import type { Player } from '@parlor/protocol';
import type { ReactNode } from 'react';
import { mentionsIn } from './mentions';
import { SeatName } from './player';

/** A game knows its players only as "Seat 0", "Seat 1" and so on. */
export function Named({ text, players }: { text: string; players: readonly Player[] }): ReactNode {
  return mentionsIn(text).map((part, place) =>
    typeof part === 'number' ? <SeatName key={place} players={players} seat={part} /> : part,
  );
}
