import type { Move, Observation } from '@parlor/holdem';
import type { ReactNode } from 'react';
import { capitalised, figure } from '../../ui/format';
import type { BoardProps } from '../drawing';
import { Betting } from './betting';
import { Cards } from './cards';
import { HandEnd, SeatAtEnd } from './hand-end';
import { LastHand } from './last-hand';
import { SeatInPlay } from './seat';

/** By the size of the table: where its seats sit, clockwise from the viewer's. */
const PLACES: Readonly<Record<number, readonly string[]>> = {
  2: ['near', 'far'],
  3: ['near', 'far-left', 'far-right'],
  4: ['near', 'far-left', 'far', 'far-right'],
  5: ['near', 'near-left', 'far-left', 'far-right', 'near-right'],
  6: ['near', 'near-left', 'far-left', 'far', 'far-right', 'near-right'],
};

export function Table({
  observations,
  seat,
  players,
  toMove,
  controls,
  ending,
}: BoardProps<Observation, Move>): ReactNode {
  const [seen] = observations;
  const { hand, hands, street, board, pot, table, lastHand, actions } = seen;
  // When all is revealed, each seat's cards come from its own observation.
  const eyesOf = (owner: number): Observation => observations[owner] ?? seen;
  const last = lastHand && {
    ...lastHand,
    table: lastHand.table.map((each) => eyesOf(each.seat).lastHand?.table[each.seat] ?? each),
  };
  // The last hand of a match is followed by no deal.
  const ended = ending || last?.hand === hand ? last : null;
  const stage = `Hand ${ended?.hand ?? hand} of ${hands} · ${ended ? 'Over' : capitalised(street)}`;
  return (
    <div className="felt poker">
      <div className="poker-table">
        <div className="poker-middle">
          <p className="eyebrow">{hand === 0 ? 'Nothing is dealt yet' : stage}</p>
          <Cards cards={ended?.board ?? board} places={5} />
          {hand > 0 && (
            <p className="pot">
              Pot <b>{ended ? 'paid' : figure(pot)}</b>
            </p>
          )}
        </div>
        <ul aria-label="Seats">
          {table.map((each) => {
            const own = eyesOf(each.seat).table[each.seat] ?? each;
            const placed = {
              own,
              players,
              place: PLACES[table.length]?.at(each.seat - (seat ?? 0)) ?? 'near',
            };
            return ended ? (
              <SeatAtEnd key={each.seat} {...placed} last={ended} />
            ) : (
              <SeatInPlay key={each.seat} {...placed} seen={seen} moving={toMove === each.seat} />
            );
          })}
        </ul>
      </div>
      {controls && controls.legal.length > 0 && (
        <Betting key={`${hand}:${actions.length}`} seen={seen} controls={controls} />
      )}
      {ended ? (
        <HandEnd last={ended} players={players} goOn={ending?.goOn} />
      ) : (
        last && <LastHand last={last} players={players} />
      )}
    </div>
  );
}
