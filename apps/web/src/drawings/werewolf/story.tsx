import type { Player } from '@parlor/protocol';
import type { Ballot, Night, Observation } from '@parlor/werewolf';
import { Fragment, type ReactNode } from 'react';
import { counted } from '../../ui/format';
import { SeatName } from '../../ui/player';
import { Speech } from '../../ui/speech';
import { useFollowing } from '../../ui/use-following';
import { Knowledge } from './knowledge';
import { CHOSE, ROLES } from './words';

interface Props {
  seen: Observation;
  players: readonly Player[];
}

function Death({ seen, players, seat, how }: Props & { seat: number | null; how: string }): ReactNode {
  if (seat === null) return <p className="story-event">Nobody was {how}.</p>;
  const role = seen.table[seat]?.role;
  return (
    <p className="story-event">
      <SeatName players={players} seat={seat} /> was {how}
      {role && `, and was ${ROLES[role]}`}.
    </p>
  );
}

function NightTold({ seen, players, night }: Props & { night: Night }): ReactNode {
  const found = seen.inspections.find(({ day }) => day === night.day);
  return (
    <>
      <h3 className="eyebrow">Night {night.day}</h3>
      {night.choices.map(({ seat, target, said }) => {
        const role = seen.table[seat]?.role;
        return (
          <Fragment key={seat}>
            <p className="soft">
              <SeatName players={players} seat={seat} /> {role ? CHOSE[role] : 'chose'}{' '}
              <SeatName players={players} seat={target} />
              {role === 'seer' && found && `: ${found.werewolf ? 'a' : 'not a'} werewolf`}.
            </p>
            {said !== undefined && <Speech players={players} speaker={seat} said={said} privately />}
          </Fragment>
        );
      })}
      {night.victim !== null && (
        <p className="soft">
          The pack attacked <SeatName players={players} seat={night.victim} />.
        </p>
      )}
      <Death {...{ seen, players }} seat={night.killed} how="killed" />
    </>
  );
}

function Votes({ seen, players, ballot: { votes, exiled } }: Props & { ballot: Ballot }): ReactNode {
  const counts = [...new Set(votes.map(({ target }) => target))]
    .map((target) => ({ target, voters: votes.filter((vote) => vote.target === target) }))
    .sort((one, other) => other.voters.length - one.voters.length);
  return (
    <>
      <ul className="votes" aria-label="Votes">
        {counts.map(({ target, voters }) => (
          <li key={target}>
            <span className="clipped">
              {target === null ? 'Abstained' : <SeatName players={players} seat={target} />}
            </span>
            <span>
              <span className="soft">{counted(voters.length, 'vote')}, from </span>
              {voters.map(({ seat }) => (
                <span key={seat} className={`seat-number seat-${seat}`}>
                  <span className="unseen">seat </span>
                  {seat}
                </span>
              ))}
            </span>
          </li>
        ))}
      </ul>
      <Death {...{ seen, players }} seat={exiled} how="exiled" />
    </>
  );
}

/**
 * Everything that the viewer has heard, in order, with what the speaker knew where `tells` allows.
 * It follows the newest unless its reader has scrolled back.
 */
export function Story({ seen, players, tells }: Props & { tells: (seat: number) => boolean }): ReactNode {
  const { nights, speeches, ballots } = seen;
  const box = useFollowing();
  if (nights.length === 0) return null;
  return (
    <div
      ref={box}
      className="story scroller"
      role="group"
      aria-label="What has been said and done"
      tabIndex={0}
    >
      {nights.map((night) => {
        const said = speeches.filter(({ day }) => day === night.day);
        const ballot = ballots.find(({ day }) => day === night.day);
        return (
          <Fragment key={night.day}>
            <NightTold {...{ seen, players, night }} />
            {said.length > 0 && <h3 className="eyebrow">Day {night.day}</h3>}
            {said.map(({ speaker, said: words }, place) => (
              <div key={place} className={tells(speaker) ? 'said-and-knew' : undefined}>
                <Speech players={players} speaker={speaker} said={words} />
                {tells(speaker) && <Knowledge {...{ seen, players }} seat={speaker} nights={night.day} />}
              </div>
            ))}
            {ballot && <Votes {...{ seen, players, ballot }} />}
          </Fragment>
        );
      })}
    </div>
  );
}
