import { z } from 'zod';

export const LEASE_LIMITS = {
  /** A machine that is silent for this long, in arena time, loses its seats. */
  seconds: 15,
  /** Running at once, for one side or for the organiser. */
  machines: 64,
  /** In one account. */
  amounts: 5000,
} as const;

export const STOP_REASONS = ['finished', 'budget', 'failed', 'interrupted'] as const;
export type StopReason = (typeof STOP_REASONS)[number];

/** Under names of the machines' own choosing. */
export const Amounts = z.record(z.string().max(200), z.number().min(0).max(1e15));
export type Amounts = z.infer<typeof Amounts>;

export const Leased = z.object({
  seconds: z.number().describe('How long the leases last. Renew them well before that.'),
  seats: z
    .array(z.object({ lease: z.string(), side: z.int(), game: z.string(), token: z.string() }))
    .describe('All that this machine is to play. A lease that is not here is lost.'),
  budget: z.number().nullable(),
  others: z
    .object({ running: z.int(), held: z.number(), sums: Amounts, peaks: Amounts })
    .describe('The other machines that share its account, and all that they and earlier ones have used.'),
});
export type Leased = z.infer<typeof Leased>;

export const LeagueMachines = z.object({
  sides: z.array(
    z.object({
      side: z.int().nullable().describe('Null for the organiser.'),
      running: z.int().describe('How many machines hold leases with its token.'),
      stopped: z
        .enum([...STOP_REASONS, 'lost'])
        .nullable()
        .describe('Why the last one stopped, if none runs. `lost` is a kill, a crash or a broken network.'),
    }),
  ),
  unattended: z.array(z.int()).describe('The sides that machines have played, and that none plays now.'),
  quiet: z
    .boolean()
    .describe(
      'No machine has leased a seat, and no running game has moved for 15 minutes, or since the server started.',
    ),
});
export type LeagueMachines = z.infer<typeof LeagueMachines>;
