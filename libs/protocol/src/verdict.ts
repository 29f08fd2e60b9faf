// What the finished blocks of a duel or a league show.
import { z } from 'zod';
import { Placement } from './ladder';

export const Interval = z.object({
  mean: z.number(),
  low: z.number().nullable().describe('With `high`, the 95% interval. Null while blocks are too few.'),
  high: z.number().nullable(),
});
export type Interval = z.infer<typeof Interval>;

const Score = Interval.extend({ unit: z.string() });
export type Score = z.infer<typeof Score>;

const rank = z.int().describe('1 more than the number of players that are shown to be better.');
const LESS_LUCK = 'The same with luck taken off, if it is known. Ranks then rest on this.';
const RankedRating = z.object({ rank, rating: z.number(), low: z.number(), high: z.number() });
const GameRow = Interval.extend({
  name: z.string(),
  blocks: z.int(),
  luckAdjusted: Interval.nullable().describe(LESS_LUCK),
});

export const DuelLead = z.object({
  name: z.string(),
  lead: Score.describe('What the verdict and a gate rest on: in Elo or the unit of payoffs, less any luck.'),
  score: Score.describe('Its share of the points, or its mean lead in payoffs or scores, as played.'),
  luckAdjusted: Score.nullable().describe(LESS_LUCK),
  difference: z
    .object({ elo: z.number(), low: z.number(), high: z.number(), superiority: z.number() })
    .describe('Its lead in Elo from wins alone, and the likelihood that this is above 0.'),
});
export type DuelLead = z.infer<typeof DuelLead>;

export const SequentialTest = z.object({
  elo0: z.number(),
  elo1: z.number(),
  alpha: z.number(),
  beta: z.number(),
  llr: z.number(),
  lower: z.number(),
  upper: z.number(),
  verdict: z.enum(['continue', 'H0', 'H1']).describe("H1: side 0's lead is elo1 rather than elo0."),
});
export type SequentialTest = z.infer<typeof SequentialTest>;

const EloLead = z.object({ elo: z.number(), low: z.number(), high: z.number() });

export const Gap = EloLead.extend({
  name: z.string(),
  opponent: z.string().describe('The next in the ranking.'),
  state: z
    .enum(['apart', 'close', 'open'])
    .describe('Told apart, shown to be within the margin, or neither.'),
});
export type Gap = z.infer<typeof Gap>;

export const LeadGate = z.object({
  name: z.string(),
  opponent: z.string(),
  required: z.number().describe('The lead in Elo, over all games, that `name` must be shown to have.'),
  lead: EloLead.nullable().describe('Null until the two can be compared.'),
  outcome: z.enum(['passed', 'failed', 'undecided']),
});
export type LeadGate = z.infer<typeof LeadGate>;

export const Verdict = z.object({
  standings: z
    .array(
      RankedRating.extend({
        name: z.string(),
        group: z.int().describe('Ratings compare only within a group.'),
        games: z.int(),
        luckAdjusted: RankedRating.nullable().describe(LESS_LUCK),
      }),
    )
    .readonly()
    .describe('Over all games, the best first. Empty while it is too early.'),
  tooEarly: z
    .enum(['blocks', 'games'])
    .nullable()
    .describe('What too few have been played of, for a ranking.'),
  games: z
    .array(
      z.object({
        slug: z.string(),
        kind: z.enum(['points', 'payoffs', 'solo', 'cooperative']),
        unit: z.string(),
        standings: z.array(GameRow.extend({ rank, games: z.int() })).readonly(),
        headToHead: z.array(GameRow.extend({ opponent: z.string() })).readonly(),
        repeats: z.int(),
      }),
    )
    .readonly()
    .describe("Each in the game's own unit."),
  headToHead: z
    .array(
      z.object({ name: z.string(), opponent: z.string(), wins: z.int(), draws: z.int(), losses: z.int() }),
    )
    .readonly()
    .describe('In blocks, over all games.'),
  leads: z
    .array(DuelLead)
    .readonly()
    .describe('By side, once two players on one game have met. Otherwise empty.'),
  sprt: SequentialTest.nullable(),
  gaps: z.array(Gap).readonly().describe('Between neighbours, in a league with a margin.'),
  gate: LeadGate.nullable(),
  placement: Placement.optional().describe(
    'Only in a league with a `ladder`, which rates its first player alone.',
  ),
  stop: z.enum(['sprt', 'repeats', 'settled', 'gate']).nullable().describe('Why no more need be played.'),
  repeats: z.int().describe('Matches that only repeated others, and were counted once.'),
  watched: z.boolean().describe('Whether the intervals allow for watching and for stopping early.'),
});
export type Verdict = z.infer<typeof Verdict>;
