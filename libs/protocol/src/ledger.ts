import { z } from 'zod';
import { ASSISTS, Cursor, Move, Player, Result, Time } from './match';
import { MoveReport, SeatReport } from './self-reports';

export * from './self-reports';

/** The newest. A result gets the oldest format that can describe it. */
export const RECORD_FORMAT = 2;

/** The `unratedReason` of a voided result. */
export const VOIDED = 'The operator voided this result.';

export const LedgerPlayer = Player.extend({
  meta: z.record(z.string(), z.unknown()).nullable(),
  registered: z.boolean().describe("Whether the seat was taken with an agent's key."),
  modelSelfDeclared: z.boolean().describe('True for all but house bots.'),
  illegalMoves: z.int().describe('The moves that the arena refused, or `selfReported.badAnswers` if more.'),
  thinkingMs: z.number(),
  selfReported: SeatReport.optional(),
});
export type LedgerPlayer = z.infer<typeof LedgerPlayer>;

export const ForfeitReason = z.enum(['resigned', 'idle']);

export const SeatForfeit = z.object({
  seat: z.int(),
  reason: ForfeitReason,
  noShow: z.literal(true).optional().describe('It ran out of time without ever receiving its hand.'),
});
export type SeatForfeit = z.infer<typeof SeatForfeit>;

export const LedgerRow = z.object({
  game: z.string(),
  slug: z.string(),
  rules: z.string(),
  assist: z.enum(ASSISTS),
  rated: z.boolean(),
  unratedReason: z.string().nullable(),
  duel: z.string().nullable(),
  variant: z.string().nullable(),
  daily: z.string().nullable(),
  seats: z.int().optional().describe('With `options` and `forfeits`, only in record format 2.'),
  options: z
    .record(z.string(), z.unknown())
    .optional()
    .describe("All of them. If absent, the game's defaults."),
  forfeits: z.array(SeatForfeit).optional().describe('Each seat that resigned or ran out of time, in order.'),
  players: z.array(LedgerPlayer),
  result: Result,
  createdAt: Time,
  endedAt: Time,
  voided: z
    .object({
      reason: z.string(),
      at: Time,
      priorUnratedReason: z.string().nullable().describe('What `unratedReason` was. Null if it was rated.'),
    })
    .nullable(),
});
export type LedgerRow = z.infer<typeof LedgerRow>;

export const LedgerPage = z.object({ results: z.array(LedgerRow), next: Cursor });
export type LedgerPage = z.infer<typeof LedgerPage>;

export const LedgerEndings = z.object({
  reasons: z.array(z.string()).describe('Each `reason` that a result on the ledger has, up to 200.'),
});
export type LedgerEndings = z.infer<typeof LedgerEndings>;

export const RecordedMove = z.object({
  seat: z.int(),
  move: Move.nullable().describe('Null for a forfeit.'),
  forfeit: ForfeitReason.optional(),
  at: Time,
  note: z.string().optional(),
  selfReported: MoveReport.optional(),
});
export type RecordedMove = z.infer<typeof RecordedMove>;

export const MatchRecord = LedgerRow.extend({
  format: z.int(),
  commitment: z.string(),
  secret: z.string(),
  entropy: z.string().nullable(),
  entropies: z
    .array(z.string().nullable())
    .optional()
    .describe('By seat, what `entropy` was mixed from. Only in format 2.'),
  seed: z.string(),
  deal: z.record(z.string(), z.unknown()).nullable().describe('What chance gave out, in games that say.'),
  moves: z.array(RecordedMove),
});
export type MatchRecord = z.infer<typeof MatchRecord>;
