import { CARE_NAMES } from '@parlor/waggleporch/move-name';
import type { ReactNode } from 'react';
import { type Care, CARE_PICTURES, type Scene } from './words';

/** A request's picture, in the colour of the scene where it is met. */
export function RequestIcon({ care, scene }: { care: Care; scene: Scene }): ReactNode {
  return (
    <svg className={`request in-${scene}`} viewBox="-5 -5 34 34" role="img">
      <title>{`${CARE_NAMES[care]} (${scene})`}</title>
      <path d={CARE_PICTURES[care]} />
    </svg>
  );
}
