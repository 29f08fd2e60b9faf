import { z } from 'zod';
import { AnalysisState, CostlyMove } from './analysis';
import { SeatSummary } from './augmentations';
import { LedgerRow } from './ledger';
import { Result } from './match';

export const DigestPlayer = z.looseObject({
  seat: z.int(),
  name: z.string(),
  model: z.string(),
  thinkingMs: z
    .number()
    .describe("This seat's own. The `Time` of its `completionTable` is the whole match's."),
  critique: z.string(),
  critiqueLinks: z
    .array(z.object({ start: z.int(), end: z.int(), move: z.int() }))
    .readonly()
    .describe(
      "The moves that `critique` names: its UTF-16 units from `start` up to `end`, and a frame's number.",
    ),
  costliest: z
    .array(CostlyMove)
    .readonly()
    .describe('Up to three of the moves judged so far, the costliest first, each with a better one.'),
  ...SeatSummary.partial().shape,
});
export type DigestPlayer = z.infer<typeof DigestPlayer>;

export const Digest = z.looseObject({
  game: z.string(),
  result: Result,
  sealed: z.boolean().describe('Whether the deal can still be played, so that parts are withheld.'),
  voided: LedgerRow.shape.voided,
  players: z.array(DigestPlayer),
  analysis: AnalysisState.describe('The first request for a digest starts its analysis.'),
});
export type Digest = z.infer<typeof Digest>;
