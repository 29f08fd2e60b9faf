import { isRecord } from '@parlor/game-kit';
import { ASSISTS, LIMITS } from '@parlor/protocol';
import { misuse, parseJson, StandInOptions } from '@parlor/runner';
import { z } from 'zod';

export const MOST_TABLES = 10_000;

export const Open = z.strictObject({
  type: z.literal('open'),
  /** A slug, or whatever --game takes. */
  game: z.string().min(1),
  tables: z.int().min(1).max(MOST_TABLES).default(1),
  /** The number of the first, where several processes share a batch. */
  firstTable: z.int().min(0).default(0),
  seats: z.unknown().optional(),
  options: z.unknown().optional(),
  /** Null plays every seat. */
  seat: z.union([z.int(), z.literal('rotate'), z.null()], 'Give a number from 0, or "rotate"').default(0),
  /** A house bot, or one for each other seat. Null leaves those seats to the caller too. */
  opponent: z.union([z.string(), z.array(z.string()), z.null()], 'Give the names of bots').default('bot'),
  assist: z.enum(ASSISTS).optional(),
  maxMoves: z.int().min(1).max(LIMITS.movesPerMatch).optional(),
  prompts: z.boolean().default(true),
  /** The only ones to send of the game's own fields of a view, and of `log`. */
  fields: z.array(z.string()).optional(),
  player: StandInOptions.default({}),
  autoreset: z.boolean().default(false),
});
export type Open = z.infer<typeof Open>;

const Request = z.discriminatedUnion('type', [
  Open,
  z.strictObject({ type: z.literal('reset'), seeds: z.array(z.string().max(LIMITS.seedLength)).optional() }),
  // The rules judge each action, and looking at thousands here would be slow.
  z.strictObject({ type: z.literal('step'), actions: z.custom<unknown[]>(Array.isArray, 'Give a list') }),
  z.strictObject({ type: z.literal('observe'), table: z.int().min(0), seat: z.int().min(0) }),
]);
export type Request = z.infer<typeof Request>;

export function requestIn(line: string): Request {
  const sent = parseJson(line);
  if (!isRecord(sent)) throw misuse('Each line must be a JSON object. `parlor env --help` lists them.');
  const { data, error } = Request.safeParse(sent);
  if (data) return data;
  const [{ path, message }] = error.issues as [z.core.$ZodIssue];
  throw misuse(`${path.length > 0 ? `\`${path.join('.')}\`: ` : ''}${message}.`);
}
