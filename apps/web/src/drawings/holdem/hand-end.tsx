import type { FinishedHand } from '@parlor/holdem';
import type { Player } from '@parlor/protocol';
import { Fragment, type ReactNode } from 'react';
import { capitalised, figure } from '../../ui/format';
import { SeatName } from '../../ui/player';
import { Chips, Net, type Placed, Seat } from './seat';

/** A seat once the pot is paid. Its cards are those of that hand, and never of the next. */
export function SeatAtEnd({ last, own, ...placed }: Placed & { last: FinishedHand }): ReactNode {
  const { cards = null, shown = null, net = 0 } = last.table[own.seat] ?? {};
  const won = last.winners.includes(own.seat);
  const left = own.status === 'forfeited' ? 'Forfeited' : 'Folded';
  return (
    <Seat
      {...placed}
      own={{ ...own, cards }}
      out={!won && !shown}
      lit={won}
      chips={
        <>
          hand <Net chips={net} />
        </>
      }
    >
      <span>{won ? <b>{capitalised(shown ?? 'unopposed')}</b> : capitalised(shown ?? left)}</span>
      {won && last.winners.length === 1 && <Chips amount={last.pot} />}
    </Seat>
  );
}

interface Props {
  last: FinishedHand;
  players: readonly Player[];
  goOn: (() => void) | undefined;
}

export function HandEnd({ last: { winners, pot }, players, goOn }: Props): ReactNode {
  return (
    <div className="hand-end">
      <p>
        {winners.map((seat, place) => (
          <Fragment key={seat}>
            {place > 0 && (place < winners.length - 1 ? ', ' : ' and ')}
            <SeatName players={players} seat={seat} />
          </Fragment>
        ))}{' '}
        {winners.length > 1 ? 'split' : 'takes'} the pot of <b>{figure(pot)}</b>.
      </p>
      {/* The focus brings it onto a phone's screen, wherever the move was made. */}
      {goOn && (
        <button className="primary" autoFocus onClick={goOn}>
          Next hand
        </button>
      )}
    </div>
  );
}
