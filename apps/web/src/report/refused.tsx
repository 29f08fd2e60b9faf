import type { Player, RefusedAttempt } from '@parlor/protocol';
import type { ReactNode } from 'react';
import { counted } from '../ui/format';
import { Section } from '../ui/page';
import { SeatName } from '../ui/player';

function Attempt({ attempt: { refusal, reply } }: { attempt: RefusedAttempt }): ReactNode {
  return (
    <details className="refused">
      <summary>
        <bdi>{refusal}</bdi>
      </summary>
      <blockquote dir="auto">{reply || 'The answer had no text.'}</blockquote>
    </details>
  );
}

/** Beside the move that was played at last. */
export function RefusedBefore({ attempts }: { attempts: readonly RefusedAttempt[] }): ReactNode {
  if (attempts.length === 0) return null;
  return (
    <div className="note">
      <h3 className="eyebrow">{counted(attempts.length, 'refused attempt')} before it</h3>
      {attempts.map((attempt, place) => (
        <Attempt key={`${attempt.move} ${place}`} attempt={attempt} />
      ))}
    </div>
  );
}

interface Props {
  attempts: readonly RefusedAttempt[];
  players: readonly Player[];
  show: (move: number) => void;
}

export function AllRefused({ attempts, players, show }: Props): ReactNode {
  if (attempts.length === 0) return null;
  return (
    <Section title="Refused attempts" aside={<span className="soft">Open one to read the answer.</span>}>
      <ol className="card rows">
        {attempts.map(({ move, ...attempt }, place) => (
          <li key={place} className="refused-row">
            <div className="spread">
              <SeatName players={players} seat={attempt.seat} />
              {move === null ? (
                <span className="small soft">It made no move after this</span>
              ) : (
                <button className="quiet" onClick={() => show(move)}>
                  Go to move {move}
                </button>
              )}
            </div>
            <Attempt attempt={{ move, ...attempt }} />
          </li>
        ))}
      </ol>
    </Section>
  );
}
