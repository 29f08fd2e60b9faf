import type { Move, Observation } from '@parlor/werewolf';
import { type CSSProperties, type ReactNode, useState } from 'react';
import type { BoardProps } from '../drawing';
import { seesInto } from './knowledge';
import { revealed } from './revealed';
import { Seat } from './seat';
import { Sky } from './sky';
import { Story } from './story';
import { MoveForm } from './move-form';

/** The dead's roles are public, so anyone can count the werewolves that are left. */
function census({ day, table, cast }: Observation): string {
  if (day === 0) return 'The roles are dealt when the table is full.';
  const wolves = cast.werewolf - table.filter(({ alive, role }) => !alive && role === 'werewolf').length;
  const living = table.filter(({ alive }) => alive).length;
  return `${living} of ${table.length} alive · ${wolves} ${wolves === 1 ? 'werewolf' : 'werewolves'} left`;
}

/** How many seats go in a row, on a wide board and on a narrow one, so that the rows come out even. */
function rowsOf(seats: number): CSSProperties {
  const across = (most: number): number => Math.ceil(seats / Math.ceil(seats / most));
  return { '--wide': across(7) || 1, '--narrow': across(4) || 1 } as CSSProperties;
}

export function Village(position: BoardProps<Observation, Move>): ReactNode {
  const { observations, seat, players, controls } = position;
  const seen = revealed(observations);
  const step = `${seen.day} ${seen.phase}`;
  const [pick, setPick] = useState<{ step: string; seat: number }>();
  const targets = controls?.legal.flatMap((move) => (move.type === 'say' ? [] : [move.seat])) ?? [];
  const picked = pick?.step === step && targets.includes(pick.seat) ? pick.seat : undefined;
  const sentBy = (owner: number): Observation['sent'] =>
    observations.length > 1 ? (observations[owner]?.sent ?? null) : owner === seat ? seen.sent : null;
  const turn = controls && controls.legal.length > 0 && (
    // Each speech starts with an empty box, though bots may answer so fast that the form is never gone.
    <MoveForm key={`${step} ${seen.speeches.length}`} {...{ seen, controls, picked }} />
  );
  return (
    <div className="felt dusk village">
      <Sky seen={seen}>{census(seen)}</Sky>
      <ul className="villagers" aria-label="Seats" style={rowsOf(seen.table.length)}>
        {seen.table.map((own) => (
          <Seat
            key={own.seat}
            {...{ own, seen, players }}
            sent={sentBy(own.seat)}
            isViewer={controls !== undefined && own.seat === seat}
            picked={picked === own.seat}
            onPick={targets.includes(own.seat) ? () => setPick({ step, seat: own.seat }) : undefined}
          />
        ))}
      </ul>
      {/* The form stands next to what it is about: the seats to pick from, or the talk to answer. */}
      {seen.phase !== 'talk' && turn}
      <Story seen={seen} players={players} tells={(speaker) => !controls && seesInto(position, speaker)} />
      {seen.phase === 'talk' && turn}
    </div>
  );
}
