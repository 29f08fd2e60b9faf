import { z } from 'zod';
import { ENGINE_FAULT } from './limits';
import { ASSISTS, Cursor, Move, Player, Result, Time } from './match';
import { MoveReport, SeatReport } from './self-reports';

export * from './self-reports';

/** The newest. A result gets the oldest format that can describe it. */
export const RECORD_FORMAT = 3;

/** The `unratedReason` of a voided result. */
export const VOIDED = 'The operator voided this result.';
/** The same, where the arena voided it as `engine-fault`. */
export const GAME_FAILED = "The game itself failed, which is nobody's loss.";

export const whyVoided = ({ reason }: { readonly reason: string }): string =>
  reason === ENGINE_FAULT ? GAME_FAILED : VOIDED;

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
  seats: z.int().optional().describe('With `options` and `forfeits`, only from record format 2 on.'),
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

const PackedPosition = z.object({
  hash: z.string().describe('Of the seed, and of each step and position so far.'),
  delta: z.string().describe('Base64 of a deflated Fossil delta from the JSON of the position before.'),
});

export const RecordedMove = z.object({
  seat: z.int(),
  move: Move.nullable().describe('Null for a forfeit.'),
  forfeit: ForfeitReason.optional(),
  at: Time,
  note: z.string().optional(),
  selfReported: MoveReport.optional(),
  position: PackedPosition.optional().describe('In format 3, what the step led to.'),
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
    .describe('By seat, what `entropy` was mixed from. Not in format 1.'),
  seed: z.string(),
  deal: z.record(z.string(), z.unknown()).nullable().describe('What chance gave out, in games that say.'),
  opening: PackedPosition.extend({ game: z.string().describe("Base64 of the game's facts, deflated.") })
    .optional()
    .describe("Only in format 3, an outside game's: the position before the first move."),
  moves: z.array(RecordedMove),
});
export type MatchRecord = z.infer<typeof MatchRecord>;
