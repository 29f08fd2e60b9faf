import type { FinishedHand } from '@parlor/holdem';
import type { Player } from '@parlor/protocol';
import type { ReactNode } from 'react';
import { SeatName } from '../../ui/player';
import { Cards } from './cards';
import { Net } from './seat';

/** A reminder, while the next hand is played. */
export function LastHand({ last, players }: { last: FinishedHand; players: readonly Player[] }): ReactNode {
  const told = last.table.filter(({ seat, shown }) => shown !== null || last.winners.includes(seat));
  return (
    <div className="last-hand">
      <p>
        <span className="eyebrow">Hand {last.hand}</span>
        <Cards cards={last.board} />
      </p>
      {told.map(({ seat, cards, shown, net }) => (
        <p key={seat}>
          {cards && <Cards cards={cards} />}
          <span>
            <SeatName players={players} seat={seat} /> <Net chips={net} />
            <small>{shown ?? 'the others folded'}</small>
          </span>
        </p>
      ))}
    </div>
  );
}
