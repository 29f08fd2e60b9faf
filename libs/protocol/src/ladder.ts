// A league that places its first player among rungs, whose ratings are known and held fixed.
import { z } from 'zod';

const FURTHEST = 100_000;
const rating = z.number().min(-FURTHEST).max(FURTHEST);
const error = z.number().min(0).max(FURTHEST);
const name = z.string().min(1).max(100);

const LadderRung = z.object({
  name: name.describe("A player's name in the league. In a solo game it need not have entered."),
  rating,
  error: error.describe('The standard error of that, from the rung at 1000.'),
  score: z.number().optional().describe('In a solo game, its mean score.'),
});

const LadderGame = z.strictObject({
  slug: name,
  rungs: z.array(LadderRung).min(2).max(64).describe('The weakest first.'),
  rival: z.object({ rating, error }).optional().describe("For `gate`. Its error leaves out the rungs' own."),
});

export const Ladder = z.strictObject({
  games: z.array(LadderGame).min(1).max(16),
  gate: z
    .strictObject({ opponent: name, required: rating })
    .optional()
    .describe('Play until the lead over this rival, in Elo, is shown to be above or below what is required.'),
});
export type Ladder = z.infer<typeof Ladder>;

/** What one match of an export needs of its ladder. */
export const OnLadder = LadderGame.extend({
  gate: Ladder.shape.gate,
  met: name.optional().describe('The rung that side 0 played.'),
});
export type OnLadder = z.infer<typeof OnLadder>;

const Rated = z.object({ rating: z.number(), low: z.number(), high: z.number() });

export const GamePlacement = z.object({
  slug: z.string(),
  games: z.int(),
  rated: Rated.extend({ error: z.number().describe("A standard error that leaves out the rungs' own.") })
    .nullable()
    .describe('Null until enough is played.'),
  beyond: z
    .object({ side: z.enum(['above', 'below']), rung: z.string(), isShown: z.boolean() })
    .nullable()
    .describe('Set if it is rated past the last rung, and `isShown` if its whole interval is.'),
  met: z.array(z.object({ rung: z.string(), rating: z.number(), games: z.int() })).readonly(),
});
export type GamePlacement = z.infer<typeof GamePlacement>;

export const Placement = z.object({
  name: z.string(),
  overall: Rated.nullable().describe("The mean of the games' ratings. Null until each has one."),
  games: z.array(GamePlacement).readonly(),
});
export type Placement = z.infer<typeof Placement>;

/** One run of `parlor rate`, as its folder keeps it. */
export const Checkpoint = Placement.extend({
  began: z.string(),
  spent: z.number(),
  ending: z.string(),
  scales: z.record(z.string(), z.string()).describe('By slug, a digest of the scale.'),
  warnings: z.array(z.string()).readonly(),
  notices: z.array(z.string()).readonly().optional(),
});
export type Checkpoint = z.infer<typeof Checkpoint>;
