import type { Move, Observation } from '@parlor/werewolf';
import { Fragment, type ReactNode } from 'react';
import { SeatName } from '../../ui/player';
import type { BoardProps } from '../drawing';
import './knowledge.css';
import { revealed } from './revealed';
import { CHOSE, ROLES } from './words';

interface Props extends Pick<BoardProps, 'players'> {
  seen: Observation;
  seat: number;
  /** How many nights had ended. */
  nights: number;
}

/** What a seat alone, or with its pack, knew at the time. `seen` must hold that seat's secrets. */
export function Knowledge({ seen, players, seat, nights }: Props): ReactNode {
  const role = seen.table[seat]?.role;
  if (!role) return null;
  const name = (whose: number): ReactNode => <SeatName players={players} seat={whose} />;
  const pack = seen.table.filter((each) => role === 'werewolf' && each.role === role && each.seat !== seat);
  const deeds = seen.nights.slice(0, role === 'villager' ? 0 : nights).flatMap(({ day, choices, victim }) => {
    const target = choices.find((choice) => choice.seat === seat)?.target;
    const found = role === 'seer' && seen.inspections.find((each) => each.day === day);
    return target === undefined ? [] : [{ day, target, found, victim: role === 'werewolf' ? victim : null }];
  });
  return (
    <div className="knowledge" data-knew={role}>
      <p>
        <b>Knew:</b> was <b>{ROLES[role]}</b>
        {pack.map((each, place) => (
          <Fragment key={each.seat}>
            {place === 0 ? ', with ' : ' and '}
            {name(each.seat)}
          </Fragment>
        ))}
        {role === 'villager' && ', and no more'}.
      </p>
      {deeds.map(({ day, target, found, victim }) => (
        <p key={day}>
          Night {day}: {CHOSE[role]} {name(target)}
          {found && `, ${found.werewolf ? 'a' : 'not a'} werewolf`}
          {victim !== null && (
            <>, {victim === target ? 'whom the pack attacked' : <>but the pack attacked {name(victim)}</>}</>
          )}
          .
        </p>
      ))}
    </div>
  );
}

/** Whether a replay's view holds this seat's secrets. */
export const seesInto = ({ observations, seat }: BoardProps<Observation, Move>, whose: number): boolean =>
  observations.length > 1 || seat === whose;

export function knowledge(position: BoardProps<Observation, Move>, seat: number, move: Move): ReactNode {
  if (!seesInto(position, seat)) return null;
  const seen = revealed(position.observations);
  // The last choice of a night brings the dawn, of which its maker knew nothing.
  const nights = move.type === 'night' ? seen.day - 1 : seen.day;
  return <Knowledge players={position.players} {...{ seen, seat, nights }} />;
}
