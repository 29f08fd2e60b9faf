// Frozen, as the others are. It is an outside game's, whose steps come from the log with their positions.
import { type MatchRecord, whyVoided } from '@parlor/protocol';
import { format2 } from './format-2';
import type { Play } from './plays';
import type { StoredResult } from './rows';

export function format3(stored: StoredResult, play: Play): Omit<MatchRecord, 'deal'> {
  const { moves, ...record } = format2(stored, play);
  const unratedReason = record.voided ? whyVoided(record.result) : record.unratedReason;
  return { ...record, format: 3, unratedReason, opening: play.opening, moves };
}
