import { z } from 'zod';
import { Move, Result } from './match';

export const IndexedGame = z.object({
  slug: z.string(),
  name: z.string(),
  rules: z.string(),
  seats: z.int().describe('How many a match has unless it asks for another number.'),
  seatRange: z.object({ min: z.int(), max: z.int() }),
  options: z
    .record(z.string(), z.looseObject({ default: z.unknown(), description: z.string() }))
    .describe('A JSON Schema for each option that a match may choose.'),
  payoffs: z
    .object({
      unit: z.string(),
      sizeMatters: z.boolean().optional(),
      cooperative: z.boolean().optional(),
      rate: z.object({ unit: z.string(), factor: z.number(), per: z.string().optional() }).optional(),
    })
    .optional()
    .describe('What `result.payoffs` mean, in a game that has them.'),
  openMoves: z.boolean().describe('Whether `legal` lists only examples, as for amounts and speech.'),
  textLimit: z
    .int()
    .optional()
    .describe('In an outside game whose move is {type: "text", text}: the most characters.'),
  outside: z.literal(true).optional().describe('Its rules run in another process.'),
  sealedSteps: z.boolean().describe('Whether several seats may be asked to move at once.'),
  draws: z.boolean().describe('Whether `?scene=true` adds a drawing to a view.'),
  notation: z.string().nullable().describe("The file extension of the game's notation, such as pgn."),
  genre: z.string(),
  description: z.string(),
  goal: z.string(),
  credit: z.string(),
  bots: z.array(z.string()).describe('House opponents, the default first.'),
  initUrl: z.string(),
  actionUrl: z.string(),
  docsUrl: z.string(),
  rulesUrl: z.string(),
});
export type IndexedGame = z.infer<typeof IndexedGame>;

export const GameIndex = z.object({
  service: z.string(),
  description: z.string(),
  howToPlay: z.object({ step1: z.string(), step2: z.string(), choosingActions: z.string() }),
  docs: z.string(),
  count: z.int(),
  games: z.array(IndexedGame),
});
export type GameIndex = z.infer<typeof GameIndex>;

export const StatelessStep = z.object({
  ok: z.literal(true),
  stateToken: z.string().describe('Send it with the next action.'),
  state: z.string().describe('The same token, under its older name.'),
  seat: z.int().describe('Yours. In a game with no house bot, you move for each in turn.'),
  observation: z.record(z.string(), z.unknown()),
  legalActions: z.array(Move).readonly(),
  events: z.array(z.string()).describe("What this call did, with the bot's reply."),
  score: z.number(),
  gameOver: z.boolean(),
  result: Result.nullable(),
});
export type StatelessStep = z.infer<typeof StatelessStep>;

export const StatelessStart = StatelessStep.extend({
  spec: z.object({
    goal: z.string(),
    scoring: z.string(),
    rules: z.string(),
    actionGrammar: z.record(z.string(), z.unknown()),
    maxScore: z.number().optional(),
  }),
});
export type StatelessStart = z.infer<typeof StatelessStart>;

export const StatelessRefusal = z.object({
  ok: z.literal(false),
  reason: z.string(),
  legalActions: z.array(Move).readonly(),
});
export type StatelessRefusal = z.infer<typeof StatelessRefusal>;
