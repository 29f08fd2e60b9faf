import { z } from 'zod';
import { LEAGUE_LIMITS } from '../leagues';
import { Amounts, STOP_REASONS } from '../leases';
import { AnyObject, filledText, flag, integer, text, TOKEN_LENGTH, unchecked } from './fields';

const dollars = (description: string): z.ZodNumber => z.number().min(0).max(1e15).describe(description);

/** The fields that the server checks in the service. */
export const LeaseLists = z.object({
  players: z
    .array(z.object({ token: z.string(), model: z.string(), meta: AnyObject.optional() }))
    .max(LEAGUE_LIMITS.players)
    .default([]),
  sides: z.array(z.int()).max(LEAGUE_LIMITS.players).default([]),
  keep: z.array(z.string()).default([]),
  sums: Amounts.default({}),
  peaks: Amounts.default({}),
});

const { players, sides, keep, sums, peaks } = LeaseLists.shape;

export const LeaseBody = z.object({
  token: text("A side's, or the organiser's. It may go in Authorization: Bearer instead.", TOKEN_LENGTH, {
    multiline: true,
  }).optional(),
  machine: filledText('A random name for this run of your program.'),
  count: integer('Higher in each call of this machine, so that a late one changes nothing.', 1, 2 ** 31 - 1),
  players: unchecked(
    "In its first call, the {token, model, meta} of each side that it may play. An organiser's share one account.",
    players.unwrap(),
  ).optional(),
  sides: unchecked('Those for which it takes new seats.', sides.unwrap()).optional(),
  keep: unchecked('The leases that it is still playing. It gives up any others.', keep.unwrap()).optional(),
  sums: unchecked(
    'All that it has used, by name. The account adds these up over its machines.',
    sums.unwrap(),
  ).optional(),
  peaks: unchecked('Of these, the account keeps the greatest.', peaks.unwrap()).optional(),
  held: dollars('What its requests in flight may still cost.').optional(),
  budget: dollars('Stored with the account, for all its machines to keep to.').optional(),
  noBudget: flag('Lifts the stored budget.').optional(),
  stalled: flag("Whether a model's endpoint is failing. Its seats' clocks then start again.").optional(),
  stopped: z.enum(STOP_REASONS).describe('Why this machine has stopped.').optional(),
});
export type LeaseBody = z.output<typeof LeaseBody>;
