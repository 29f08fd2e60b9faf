import { z } from 'zod';
import { OnLadder } from './ladder';
import { LedgerRow, MatchRecord } from './ledger';
import { ASSISTS, Time } from './match';

/** What stands in place of a redacted name, model, label, note or speech. Redacted `meta` is null. */
export const REDACTED = '[redacted]';

const ByPath = z.record(z.string(), z.string());
/** A digest is of the salt and then the text, so a longer salt could swallow the start of its text. */
const Salt = z.string().regex(/^[0-9a-f]{32}$/, 'A salt is 32 hex digits.');

/** GET /api/results/head */
export const LedgerHead = z.object({
  seq: z.int().describe('How many entries the ledger has.'),
  hash: z.string().describe("The last entry's hash, which stands for all of them."),
  game: z.string().nullable().describe("The last entry's match."),
});
export type LedgerHead = z.infer<typeof LedgerHead>;

const link = {
  seq: z.int().min(1),
  prev: z.string().describe('The hash of the entry before.'),
  prevGame: z.string().nullable().describe('Its match, so that a missing entry can be named.'),
  hash: z.string(),
  skipped: z
    .int()
    .min(1)
    .optional()
    .describe(
      "In one league's export: how many entries are left out just before it. The chain does not cover it.",
    ),
};

/** How a match of a duel or league stood when it was exported. The chain does not cover it. */
export const InLeague = z.object({
  sides: z
    .array(z.int().nullable())
    .readonly()
    .describe('By seat. Null for a house bot that only fills one.'),
  counted: z.boolean().describe('False if its block is finished, and the standings leave it out.'),
  games: z.array(z.string()).describe("The slugs of all its league's games."),
  watched: z.boolean().describe('False once all that was planned has been played.'),
  sequential: z.boolean().describe('Whether a sequential test reads its results, with no luck taken off.'),
  adaptive: z.boolean().optional().describe('True if its meetings were chosen by their results.'),
  round: z
    .int()
    .optional()
    .describe('From 0: which round scheduled it, in a league with a margin or a gate.'),
  anchor: z.int().optional().describe('The side that is held at 1000.'),
  assist: z.enum(ASSISTS).optional().describe("Its league's, if its game has another."),
  ladder: OnLadder.optional().describe('If side 0 is rated against fixed rungs.'),
});
export type InLeague = z.infer<typeof InLeague>;

const result = {
  ...link,
  kind: z.literal('result'),
  issued: z.array(z.boolean()).describe("By seat, whether the operator issued the player's key."),
  salts: z
    .record(z.string(), Salt)
    .describe("For each of the users' texts, by a path such as players.0.name."),
  redacted: ByPath.describe('The digest of each text that has been removed.'),
  inLeague: InLeague.optional(),
};

export const OpenLine = MatchRecord.extend({ ...result, sealed: z.literal(false) });
export type OpenLine = z.infer<typeof OpenLine>;

export const SealedLine = LedgerRow.extend({
  ...result,
  sealed: z.literal(true),
  format: z.int(),
  commitment: z.string(),
  playHash: z.string().describe('Stands for the secret, entropy, seed and moves.'),
});
export type SealedLine = z.infer<typeof SealedLine>;

const amendment = { ...link, game: z.string(), reason: z.string(), at: Time };

export const VoidLine = z.object({ ...amendment, kind: z.literal('void') });
export type VoidLine = z.infer<typeof VoidLine>;

export const RedactionLine = z.object({ ...amendment, kind: z.literal('redaction'), redacted: ByPath });
export type RedactionLine = z.infer<typeof RedactionLine>;

/** A line of GET /api/results/export?after=SEQ. GET /api/results/export.csv takes the filters of /api/results. */
export const ExportLine = z.discriminatedUnion('kind', [
  z.discriminatedUnion('sealed', [OpenLine, SealedLine]),
  VoidLine,
  RedactionLine,
]);
export type ExportLine = z.infer<typeof ExportLine>;

/** POST /api/admin/redactions. POST /api/admin/results/{id}/void answers with the ledger's row. */
export const Redacted = z.object({
  games: z.int().describe('How many matches held the text.'),
  agents: z.int().describe('How many registered agents did.'),
});
export type Redacted = z.infer<typeof Redacted>;

/** GET /api/admin/set-aside, and POST /api/admin/results/{id}/retry */
export const SetAsidePage = z.object({
  results: z.array(
    z.object({
      game: z.string(),
      stage: z
        .string()
        .describe('What went on without it: chain, ratings, or augmentations (the boards and stats).'),
      cause: z.string(),
      at: Time,
      voided: z.boolean(),
    }),
  ),
  next: z.string().nullable(),
});
export type SetAsidePage = z.infer<typeof SetAsidePage>;
