import { z } from 'zod';
import { Move } from './match';

const moveNumber = z.int().describe("The move's place in the record's `moves`, from 1.");

export const CurvePoint = z.object({
  move: moveNumber,
  seat: z.int().describe('Who made it.'),
  chance: z
    .number()
    .describe("Seat 0's chance of winning after it, from 0 to 1, on what the mover could see."),
});
export type CurvePoint = z.infer<typeof CurvePoint>;

export const CostlyMove = z.object({
  move: moveNumber,
  played: Move,
  better: Move,
  chanceAfterPlayed: z.number().describe("The mover's own chance of winning."),
  chanceAfterBetter: z.number(),
  playedHint: z.string(),
  betterHint: z.string(),
  playedName: z.string().optional(),
  betterName: z.string().optional(),
});
export type CostlyMove = z.infer<typeof CostlyMove>;

const WordsById = z.record(z.string(), z.string()).optional();

export const JudgeFacts = z.object({
  name: z.string(),
  version: z.string(),
  depth: z.string().describe('How deeply it looks, as words that follow its name.'),
  unit: z.string().describe('Of a loss.'),
  serious: z.number().describe('A loss of at least this is a serious mistake.'),
  kinds: WordsById.describe('Of mistake.'),
  phases: WordsById.describe('Of a match, in order.'),
  partial: z.boolean().optional().describe('It counts only what it can prove, so a move may have lost more.'),
});
export type JudgeFacts = z.infer<typeof JudgeFacts>;

export const Mistake = z.object({
  serious: z.boolean(),
  kind: z.string().nullable().describe("One of the judge's `kinds`."),
  played: Move,
  better: Move,
  playedName: z.string(),
  betterName: z.string(),
  playedHint: z.string(),
  betterHint: z.string(),
});
export type Mistake = z.infer<typeof Mistake>;

/** What a judge says of one move. */
export const Mark = z.object({
  step: moveNumber,
  move: z.int().describe('The same, with forfeits not counted.'),
  seat: z.int(),
  loss: z.number().nonnegative().nullable().describe("In the judge's unit. Null if it could show nothing."),
  phase: z.string().optional(),
  comment: z.string().optional(),
  mistake: Mistake.optional().describe('If the loss is serious, or of a kind that the judge names.'),
});
export type Mark = z.infer<typeof Mark>;

export const JudgedMove = Mark.extend({
  chance: CurvePoint.shape.chance.nullable(),
  costly: CostlyMove.nullable(),
  forced: z.literal(true).optional().describe('Its player had no choice, so it is no decision.'),
});
export type JudgedMove = z.infer<typeof JudgedMove>;

export const TraitCounts = z.record(
  z.string(),
  z.object({ count: z.number(), of: z.number(), byChance: z.number().optional() }),
);
export type TraitCounts = z.infer<typeof TraitCounts>;

/** All that is made of one match to explain its players. */
export const Review = z.object({
  judge: JudgeFacts.nullable().describe('Null in a game that has none, whose moves then have no loss.'),
  moves: z.array(JudgedMove).readonly(),
  style: z.array(TraitCounts).readonly().describe("By seat, what it adds to each of the game's traits."),
});
export type Review = z.infer<typeof Review>;

export const AnalysisState = z.object({
  status: z
    .enum(['pending', 'busy', 'ready', 'sealed', 'none'])
    .describe(
      'pending: more is coming, so ask again. busy: too many games, or too many of yours, await analysis, so ask again later. ' +
        'ready: it is whole. sealed: not while the deal can still be played. none: this match gets no analysis.',
    ),
  moves: z.int().describe("The match's moves, and so the points in a whole curve."),
  curve: z
    .array(CurvePoint)
    .readonly()
    .describe('A point for each move judged so far, where two seats have win chances.'),
  judge: JudgeFacts.optional().describe(
    'Absent if none has spoken, or an earlier release made this analysis.',
  ),
  judged: z.int().optional().describe('How many of the moves it has judged so far.'),
  marks: z.array(Mark).readonly().optional().describe('Those of them that were mistakes, or have a comment.'),
});
export type AnalysisState = z.infer<typeof AnalysisState>;
