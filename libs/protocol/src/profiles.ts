import { z } from 'zod';
import { JudgeFacts, Mark, Mistake, Review } from './analysis';
import { Cursor } from './match';
import { Interval } from './verdict';

export const PROFILE_LIMITS = {
  /** In each game, the deals that are judged of a player who is quick, and of a house bot. A slow player's all are. */
  quickDeals: 20,
  botDeals: 3,
  /** A player is slow if it thinks this long in a match, on average. */
  slowSeconds: 10,
  /** A longer match is not judged. */
  moves: 2000,
  reviewsAPage: 20,
} as const;

const Share = Interval.describe('From 0 to 1.');

export const WorstDecision = Mark.pick({ step: true, seat: true, phase: true, comment: true }).extend({
  game: z.string(),
  loss: z.number(),
  ...Mistake.shape,
  note: z.string().optional().describe("In a report, the end of the player's own reasoning."),
});
export type WorstDecision = z.infer<typeof WorstDecision>;

export const Misunderstanding = z.object({
  cause: z.string().describe('What its refusals have in common.'),
  count: z.int(),
  games: z.int().describe('How many matches had one.'),
  examples: z
    .array(
      z.object({
        game: z.string(),
        seat: z.int(),
        step: z.int().nullable().describe('The move that it was meant to be, if the seat made one.'),
        reply: z.string().describe('The end of the answer.'),
        refusal: z.string(),
      }),
    )
    .readonly(),
});
export type Misunderstanding = z.infer<typeof Misunderstanding>;

/** How one player played one game. It explains a rank, and never changes one. */
export const PlayerProfile = z.object({
  name: z.string(),
  slug: z.string(),
  faults: z.array(z.string()).readonly().describe('In sentences, the clearest first.'),
  games: z.int().describe('Its matches that count.'),
  judged: z.int().describe('Those of them that its decisions, mistakes and style are from.'),
  deals: z.int().describe('Of those. Each is one observation in an interval.'),
  decisions: z.int().describe('Forced moves are none.'),
  meanLoss: z.number().nullable().describe("For a decision, in the judge's unit. Null if none is judged."),
  loss: Interval.nullable().describe('The same, with its interval.'),
  serious: Share.nullable().describe('The share of its decisions that were serious mistakes.'),
  kinds: z
    .array(
      z.object({
        kind: z.string().nullable().describe('Null for serious mistakes that the judge has no name for.'),
        words: z.string(),
        count: z.int(),
        loss: z.number().describe('In all.'),
        rate: Share,
      }),
    )
    .readonly()
    .describe('The costliest first.'),
  phases: z
    .array(
      z.object({
        phase: z.string(),
        words: z.string(),
        decisions: z.int(),
        mistakes: z.int(),
        loss: Interval,
      }),
    )
    .readonly(),
  style: z
    .array(
      z.object({
        trait: z.string(),
        label: z.string(),
        isShare: z.boolean().describe('If not, it is a mean for each match.'),
        of: z.number().describe('The chances or matches that it is over.'),
        value: Interval,
        byChance: z.number().nullable(),
      }),
    )
    .readonly(),
  badAnswers: z.int().describe('In all its matches that count.'),
  misunderstandings: z
    .array(Misunderstanding)
    .readonly()
    .optional()
    .describe('The commonest first. Only a report has them, since an arena keeps no refused answer.'),
  worst: z.array(WorstDecision).readonly(),
});
export type PlayerProfile = z.infer<typeof PlayerProfile>;

export const PlayerComparison = z.object({
  players: z.array(z.string()).readonly().describe('Two names.'),
  figures: z
    .int()
    .describe('How many were compared. Two copies are said to differ in any under 5% of the time.'),
  differences: z
    .array(z.object({ slug: z.string(), figure: z.string(), text: z.string() }))
    .readonly()
    .describe('The clearest few of those that the intervals support.'),
  differing: z
    .array(z.string())
    .readonly()
    .describe('All that they support, each as its slug, a space and its figure.'),
  summary: z.string().describe('Those sentences, or why there are none.'),
});
export type PlayerComparison = z.infer<typeof PlayerComparison>;

export const GameJudging = z.object({
  slug: z.string(),
  judge: JudgeFacts.nullable().describe('Null if the game has none.'),
  hasStyle: z.boolean(),
  games: z.int().describe('The matches that count.'),
  chosen: z.int().describe('Those that are to be judged. They are chosen without regard to their results.'),
  judged: z.int(),
  pending: z.int().describe('Those still to come. Ask again while there are any.'),
  failed: z.int().describe('Those that were too long, or that the judge failed on.'),
});
export type GameJudging = z.infer<typeof GameJudging>;

export const LeagueProfiles = z.object({
  profiles: z.array(PlayerProfile).readonly(),
  comparisons: z.array(PlayerComparison).readonly().describe('One for each two players that share a game.'),
  judging: z.array(GameJudging).readonly().describe('By game.'),
});
export type LeagueProfiles = z.infer<typeof LeagueProfiles>;

export const LeagueReviews = z.object({
  reviews: z.array(
    Review.extend({ game: z.string(), key: z.string().describe('Names the judge and the traits.') }),
  ),
  next: Cursor,
});
export type LeagueReviews = z.infer<typeof LeagueReviews>;
