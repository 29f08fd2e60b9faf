import type { Interval } from '@parlor/protocol';
import type { ReactNode } from 'react';
import { formatOf } from '../ui/format';

export const AS_PLAYED = 'As played';

/** A figure with its luck left in: in a column of its own, or on a narrow screen under the one that is ranked. */
export function asPlayed(
  raw: Interval,
  unit: string,
  isSigned = false,
): { cell?: ReactNode; note?: ReactNode } {
  const cell = formatOf(raw, unit, isSigned)(raw.mean);
  return { cell, note: <small className="narrow-only">{cell} as played</small> };
}
