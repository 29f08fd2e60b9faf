// The JSON columns of a match. A game's own state and moves are not looked into.
import type { Result } from '@parlor/game-kit';
import type { SeatReport } from '@parlor/protocol';
import { z } from 'zod';
import { jsonColumn } from '../../platform/database/json-column';
import type { Player, LogEntry, MatchTerms, Position } from './match';

export const termsColumn = jsonColumn<MatchTerms>(
  'match.terms',
  z.object({ slug: z.string(), rules: z.string(), seats: z.number(), assist: z.string() }),
);
export const snapshotColumn = jsonColumn<Position>(
  'match.snapshot',
  z.object({ version: z.number(), status: z.string() }),
);
export const entriesColumn = jsonColumn<readonly LogEntry[]>(
  'match_log.entries',
  z.array(z.object({ type: z.string() })),
);
export const metaColumn = jsonColumn<NonNullable<Player['meta']>>('seat.meta', z.object({}));
export const selfReportedColumn = jsonColumn<SeatReport>('seat.self_reported', z.object({}));
/** It holds whatever a plug-in gave, which no release has checked. */
export const scoresColumn = jsonColumn<NonNullable<Result['scores']>>('result.scores', z.unknown());
