import type { Observation, ObservedSeat } from '@parlor/holdem';
import type { Player } from '@parlor/protocol';
import type { ReactNode } from 'react';
import { capitalised, figure, signedFigure } from '../../ui/format';
import { Model, SeatName } from '../../ui/player';
import { Cards } from './cards';

const DID = { fold: 'Folded', check: 'Checked', call: 'Called', raise: 'Raised' };

export function Chips({ amount }: { amount: number }): ReactNode {
  return (
    <span className="chips">
      <i data-size={amount >= 2000 ? 'large' : amount > 100 ? 'medium' : 'small'} />
      {figure(amount)}
    </span>
  );
}

export function Net({ chips }: { chips: number }): ReactNode {
  return (
    <b className="net" data-sign={Math.sign(chips)}>
      {signedFigure(chips)}
    </b>
  );
}

/** What a seat last did on this street, or how it stands. */
function doing({ seat, status, bet }: ObservedSeat, seen: Observation): string {
  if (status !== 'in') return capitalised(status);
  const actions = seen.actions.filter(({ street }) => street === seen.street);
  const last = actions.findLast((action) => action.seat === seat);
  if (!last) return bet === 0 ? '' : seat === seen.bigBlind ? 'Big blind' : 'Small blind';
  const opened = seen.street !== 'preflop' && last === actions.find(({ type }) => type === 'raise');
  return opened ? 'Bet' : DID[last.type];
}

export interface Placed {
  /** With its cards as the viewer may see them. */
  own: ObservedSeat;
  players: readonly Player[];
  place: string;
}

interface Props extends Placed {
  out: boolean;
  /** It is to act, or has won. */
  lit: boolean;
  button?: boolean;
  /** Its chips in this hand. */
  chips: ReactNode;
  /** What stands before it on the felt. */
  children: ReactNode;
}

export function Seat({
  own: { seat, cards, won },
  players,
  place,
  out,
  lit,
  button,
  chips,
  children,
}: Props): ReactNode {
  const player = players.find((each) => each.seat === seat);
  return (
    <li className={`poker-seat seat-${seat}`} data-place={place} data-lit={lit} data-out={out}>
      <div className="poker-plate">
        <span className="clipped">
          <SeatName players={players} seat={seat} />
        </span>
        {player && <Model player={player} />}
        <span className="poker-stack">
          <span>{chips}</span>
          <span>
            match <Net chips={won} />
          </span>
        </span>
      </div>
      <div className="poker-hole">
        {(cards !== null || !out) && <Cards cards={cards} />}
        {button && (
          <span className="dealer" role="img" aria-label="The button">
            D
          </span>
        )}
      </div>
      <div className="poker-bet">{children}</div>
    </li>
  );
}

export function SeatInPlay({
  seen,
  moving,
  ...placed
}: Placed & { seen: Observation; moving: boolean }): ReactNode {
  const { seat, status, stack, bet } = placed.own;
  return (
    <Seat
      {...placed}
      out={status === 'folded' || status === 'forfeited'}
      lit={moving}
      button={seen.button === seat}
      chips={
        <>
          stack <b>{figure(stack)}</b>
        </>
      }
    >
      <span>{moving ? <b>To act</b> : doing(placed.own, seen)}</span>
      {bet > 0 && <Chips amount={bet} />}
    </Seat>
  );
}
