import { CARE_NAMES } from '@parlor/waggleporch/move-name';
import type { ReactNode } from 'react';
import { capitalised } from '../../ui/format';
import { PetFigure } from './pet';
import { RequestIcon } from './request';
import type { Pet } from './words';

const WISTFUL_WAIT = 6;

/** A pet's mood and what it still asks for today. Banking empties its queue, whatever was left undone. */
export function PetCard({ pet, banked }: { pet: Pet; banked: boolean }): ReactNode {
  const [current, ...later] = pet.queue;
  const marks = [pet.muddy && 'muddy', pet.mess && 'left a mess', pet.litterUsed && 'litter used'].filter(
    Boolean,
  );
  return (
    <>
      <span className="pet-head">
        <svg viewBox="-30 -82 60 45" aria-hidden>
          <PetFigure {...pet} />
        </svg>
        <span>
          <b>{capitalised(pet.id)}</b>
          <span
            className="wait"
            role="img"
            aria-label={`Wait ${pet.wait} of ${WISTFUL_WAIT}`}
            data-mood={pet.mood}
          >
            {Array.from({ length: WISTFUL_WAIT }, (_, place) => (
              <i key={place} data-on={place < pet.wait} />
            ))}
          </span>
        </span>
      </span>
      <span className="soft">{[capitalised(pet.mood), ...marks].join(', ')}</span>
      <span className="pet-wish">
        {current && <RequestIcon {...current} />}
        {current ? `Wants ${CARE_NAMES[current.care]}` : banked ? 'The visit is over' : 'All done today'}
      </span>
      <span className="pet-queue">
        {later.map((request) => (
          <RequestIcon key={request.requestId} {...request} />
        ))}
      </span>
    </>
  );
}
