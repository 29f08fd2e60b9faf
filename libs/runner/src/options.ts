// A player as plain data. The flags are one way to write it, and a file is another.
import { z } from 'zod';
import { UciSettings } from './uci-settings';

export const API_NAMES = ['chat', 'responses', 'anthropic', 'gemini'] as const;
export type ApiName = (typeof API_NAMES)[number];

export const PROVIDER_NAMES = [
  'openai',
  'anthropic',
  'google',
  'openrouter',
  'deepseek',
  'azure',
  'ollama',
] as const;
export type ProviderName = (typeof PROVIDER_NAMES)[number];

export const MOVE_BY = ['text', 'tool', 'schema'] as const;
export type MoveBy = (typeof MOVE_BY)[number];

export const HISTORIES = ['move', 'turn', 'game'] as const;
export const EFFORTS = ['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max'] as const;

export const DEFAULTS = {
  attempts: 3,
  retries: 6,
  concurrency: 4,
  timeout: { run: 60, model: 300 },
  historyChars: 100_000,
} as const;

const Dollars = z.number().nonnegative();

export const Price = z
  .strictObject({
    input: Dollars,
    output: Dollars,
    cachedInput: Dollars.optional().describe('For input that a cache served, if that differs from `input`.'),
    cacheWrite: Dollars.optional().describe('For input that a cache stored, if that differs from `input`.'),
  })
  .describe('What a million tokens cost.');
export type Price = z.infer<typeof Price>;

/** What only a model takes. */
export const ModelOptions = z
  .strictObject({
    provider: z.enum(PROVIDER_NAMES).describe('Fills in `api`, `baseUrl` and `keyEnv`.'),
    api: z.enum(API_NAMES).describe("The endpoint's protocol. The default is chat."),
    baseUrl: z.string().describe("The endpoint's address, such as http://127.0.0.1:8000/v1."),
    keyEnv: z
      .string()
      .describe(
        'The variable that holds the key. The usual one is read only with a `provider`, or with no `baseUrl`.',
      ),
    prompt: z.string().describe('The file of the system prompt.'),
    template: z.string().describe("The file of the position's message."),
    params: z.record(z.string(), z.unknown()).describe('More fields for each request, such as temperature.'),
    reasoning: z
      .union([z.enum(EFFORTS), z.int().positive()], `Give ${EFFORTS.join(', ')} or a number of tokens`)
      .describe('How hard it thinks: an effort, or a number of tokens.'),
    moveBy: z.enum(MOVE_BY).describe('How it gives its move. The default is text.'),
    plans: z.boolean().describe('False asks for one move at a time.'),
    history: z.enum(HISTORIES).describe('What it is reminded of. The default is move.'),
    historyChars: z.int().min(1).max(10_000_000).describe('The most characters of history.'),
    systemRole: z.boolean().describe('False puts the prompt in the first user message.'),
  })
  .partial();
export type ModelOptions = z.infer<typeof ModelOptions>;

export const PlayerOptions = ModelOptions.extend({
  player: z.string().describe('What plays: bot:NAME, run:COMMAND, uci:COMMAND or model:NAME.'),
  name: z.string().optional(),
  agentKeyEnv: z.string().optional().describe('The variable that holds its key at the arena.'),
  attempts: z.int().min(1).max(100).optional().describe('Answers for one move before it resigns.'),
  retries: z.int().min(0).max(1000).optional().describe('Repeats of a request that its endpoint failed.'),
  timeout: z
    .int()
    .min(1)
    .max(86_400)
    .optional()
    .describe("Seconds for a program's answer, or of a model's silence."),
  playForced: z
    .boolean()
    .optional()
    .describe('Plays the only legal move without asking. The default is true for a model.'),
  price: Price.optional(),
  uci: UciSettings.optional().describe('How strongly a chess engine plays.'),
});
export type PlayerOptions = z.infer<typeof PlayerOptions>;

/** The two parts of `player`, around its colon. */
export function splitPlayer(player: string): { kind: string; detail: string } {
  const [, kind = '', detail = ''] = /^(\w+)(?::\s*(.*?))?\s*$/s.exec(player) ?? [];
  return { kind, detail };
}
