// A record is rebuilt from its rows at each read, and must come out as it was hashed.
import type { MatchRecord } from '@parlor/protocol';
import { format1 } from './format-1';
import { format2 } from './format-2';
import { format3 } from './format-3';
import type { Play } from './plays';
import type { StoredResult } from './rows';

/** The part of a record that the chain covers. */
export type Hashed = Omit<MatchRecord, 'deal'>;

/** To change the record, add a builder here and raise RECORD_FORMAT. A result keeps the format that it was stored with. */
const BUILDERS: Readonly<Record<number, (stored: StoredResult, play: Play) => Hashed>> = {
  1: format1,
  2: format2,
  3: format3,
};

export function buildRecord(stored: StoredResult, play: Play): Hashed {
  const build = BUILDERS[stored.format];
  if (!build)
    throw new Error(`Match ${stored.matchId} has record format ${stored.format}, which is unknown.`);
  return build(stored, play);
}
