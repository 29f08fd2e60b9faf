import type { Move, Observation } from '@parlor/decoherence';
import type { ReactNode } from 'react';
import { SeatName } from '../../ui/player';
import type { BoardProps } from '../drawing';
import { Links } from './links';
import { Side } from './side';

function doing({ pending, step }: Observation): string {
  if (pending) return `is aiming ${pending.verb} ${pending.qual}`;
  return step === 'discard' ? 'is discarding' : 'to play';
}

export function Table({
  observations,
  seat,
  players,
  toMove,
  controls,
}: BoardProps<Observation, Move>): ReactNode {
  const [seen] = observations;
  const near = seat === 1 ? 1 : 0;
  const sideOf = (owner: 0 | 1): ReactNode => {
    const own = observations.length > 1 ? observations[owner] : owner === seat ? seen : undefined;
    return (
      <Side
        seat={owner}
        player={players.find((player) => player.seat === owner)}
        side={(own ?? seen).sides[owner]}
        hand={own?.hand ?? null}
        chains={seen.chains.filter((chain) => chain.owner === owner)}
        targets={seen.pending?.targets ?? []}
        moving={toMove === owner}
        near={owner === near}
        controls={controls}
      />
    );
  };
  return (
    <div className="felt table">
      {sideOf(near === 0 ? 1 : 0)}
      <p className="turn">
        <span>
          {seen.turn === 0 ? 'Nothing is dealt yet' : `Turn ${seen.turn}`}
          {toMove !== null && (
            <>
              {' · '}
              <SeatName players={players} seat={toMove} /> {doing(seen)}
            </>
          )}
        </span>
      </p>
      {sideOf(near)}
      <Links pieces={seen.sides.flatMap(({ board }) => board)} />
    </div>
  );
}
