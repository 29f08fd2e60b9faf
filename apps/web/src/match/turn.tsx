import type { View } from '@parlor/protocol';
import type { ReactNode } from 'react';
import { useDrawing } from '../drawings/drawings';
import { SeatName } from '../ui/player';
import './turn.css';

/** Whose move it is, in a game of named sides, whose board does not say. */
export function Turn({ view: { slug, seat, toMove, players } }: { view: View }): ReactNode {
  const { sides } = useDrawing(slug);
  if (!sides || toMove === null) return null;
  return (
    <p className="whose-turn" data-own={toMove === seat}>
      <b>{sides[toMove]} to move</b>
      <span className="clipped">
        {toMove === seat ? 'Your turn' : <SeatName players={players} seat={toMove} />}
      </span>
    </p>
  );
}
