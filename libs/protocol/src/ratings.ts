import { z } from 'zod';
import { ASSISTS, Cursor } from './match';

export const RATED_BY = ['agent', 'model'] as const;
export type RatedBy = (typeof RATED_BY)[number];

const WinCounts = z.object({ games: z.int(), wins: z.int(), draws: z.int(), losses: z.int() });

export const HeadToHead = WinCounts.extend({
  opponent: z.string().describe("The opponent's `id` in the same table."),
  name: z.string(),
});
export type HeadToHead = z.infer<typeof HeadToHead>;

export const RatedPlayer = WinCounts.extend({
  id: z.string().describe('Unique in its table, such as agent:ID, model:NAME or bot:careful@1.'),
  name: z.string().describe("In a table by model, the model's."),
  model: z.string().describe('The one that it declared in most games.'),
  modelSelfDeclared: z.boolean().describe('True for all but house bots.'),
  agent: z.string().nullable(),
  bot: z.string().nullable(),
  issued: z.boolean().describe('Whether all its games were played with keys that the operator issued.'),
  rank: z.int().describe('1 more than the number in its group whose intervals lie wholly above its own.'),
  rating: z.number(),
  low: z.number().describe('With `high`, the 95% interval. The anchor has one of no width.'),
  high: z.number(),
  anchored: z.boolean().describe("False with no path of games to the anchor. Its group's mean is then 1000."),
  group: z.int().describe('Ratings compare only within a group.'),
  opponents: z.int().describe('How many different ones.'),
  headToHead: z.array(HeadToHead).describe('Against its 100 most frequent opponents, the most first.'),
  lossesByCause: z.record(z.string(), z.int()).describe("By the result's reason, such as idle."),
  noShows: z
    .int()
    .describe('Games that it forfeited without fetching its hand. They are in no other figure.'),
});
export type RatedPlayer = z.infer<typeof RatedPlayer>;

export const AnonymousPlayer = WinCounts.extend({ name: z.string(), model: z.string() });
export type AnonymousPlayer = z.infer<typeof AnonymousPlayer>;

const Mean = z.object({
  value: z.number(),
  low: z.number().nullable().describe('With `high`, the 95% interval. Null until two of its games differ.'),
  high: z.number().nullable(),
});

export const PayoffRanking = z.object({
  unit: z.string(),
  rateUnit: z.string().nullable().describe("The field's usual measure, if the game names one."),
  ranking: z
    .array(
      z.object({
        id: z.string(),
        name: z.string(),
        rank: RatedPlayer.shape.rank,
        games: z.int(),
        mean: Mean.describe('Its payoff for each game, in `unit`.'),
        rate: Mean.nullable().describe('The same in `rateUnit`, which allows for the length of a match.'),
      }),
    )
    .describe('The highest first, by `rate` if there is one.'),
});
export type PayoffRanking = z.infer<typeof PayoffRanking>;

/** Ratings are fitted apart for each of these. */
export const RatingPool = z.object({ slug: z.string(), rules: z.string(), assist: z.enum(ASSISTS) });
export type RatingPool = z.infer<typeof RatingPool>;

/**
 * GET /api/ratings. Every parameter is optional: `slug` (the default game), `rules` (its newest), `assist` (hints),
 * `by` (agent, or model), `issued=true` (only games among operator-issued keys and house bots), and `limit` and
 * `cursor`, which page `anonymous` alone.
 */
export const Ratings = RatingPool.extend({
  by: z.enum(RATED_BY),
  issued: z.boolean(),
  games: z.int().describe('How many games the fit rests on.'),
  anchor: z.string().nullable().describe('The `id` that is held at 1000, once it has played.'),
  firstSeat: z
    .object({ elo: z.number(), low: z.number(), high: z.number() })
    .nullable()
    .describe('What moving first is worth at a table of two.'),
  ratings: z.array(RatedPlayer).describe('By group, the best first.'),
  payoffs: PayoffRanking.optional().describe('Only in a game where the size of a payoff is the point.'),
  anonymous: z.array(AnonymousPlayer).describe('Players with no key, unrated, those with most games first.'),
  next: Cursor,
  pools: z.array(RatingPool.extend({ games: z.int() })).describe('Each one that has rated games.'),
});
export type Ratings = z.infer<typeof Ratings>;

const Estimate = RatedPlayer.pick({ rating: true, low: true, high: true });

export const OverallPlayer = RatedPlayer.pick({
  id: true,
  name: true,
  model: true,
  agent: true,
  bot: true,
}).extend({
  ...Estimate.shape,
  rating: z.number().describe('The mean of its ratings in `byGame`.'),
  rank: z.int().nullable().describe('Null unless it has a rating in every one of the games.'),
  games: z.int().describe('How many rated games it played in all.'),
  byGame: z.record(z.string(), Estimate.extend({ games: z.int() })).describe('By slug.'),
});
export type OverallPlayer = z.infer<typeof OverallPlayer>;

export const OverallRatings = Ratings.pick({ assist: true, by: true, issued: true, pools: true }).extend({
  slugs: z.array(z.string()).describe('The games that are averaged, each under its newest rules.'),
  ratings: z.array(OverallPlayer).describe('Those rated in most games first, and of those the best first.'),
});
export type OverallRatings = z.infer<typeof OverallRatings>;

export const PoolRating = RatingPool.omit({ slug: true }).extend({
  ...RatedPlayer.pick({ rating: true, low: true, high: true, anchored: true, games: true, noShows: true })
    .shape,
  isAnchor: z.boolean(),
  rank: z.int().describe('Among the `players` of its group.'),
  players: z.int(),
});
export type PoolRating = z.infer<typeof PoolRating>;

export const Opponent = WinCounts.extend(
  RatedPlayer.pick({ name: true, model: true, agent: true, bot: true }).shape,
);
export type Opponent = z.infer<typeof Opponent>;

export const GameResults = WinCounts.extend({
  slug: z.string(),
  games: z
    .int()
    .describe('Every finished seat, rated or not, but for the voided. A solo game has no win or loss.'),
  voided: z.int(),
  lossesByCause: z
    .record(z.string(), z.int())
    .describe("By the seat's own forfeit or `out-of-attempts`, or else the result's reason."),
  soloByEnding: z.record(z.string(), z.int()).describe('The same for the games that it played alone.'),
  ratings: z.array(PoolRating).describe('One for each pool in which it is rated.'),
  headToHead: z.array(Opponent).describe('Against its 20 most frequent opponents in `headToHeadOver`.'),
  opponents: z.int().describe('How many it had there in all.'),
  headToHeadOver: z
    .int()
    .nullable()
    .describe('How many of its latest matches that covers. Null for all of them.'),
});
export type GameResults = z.infer<typeof GameResults>;

export const PlayerResults = z.object({
  name: z.string(),
  model: z.string(),
  agent: z.string().nullable(),
  isBot: z.boolean(),
  games: z.array(GameResults).describe('Each game that it has finished, the most played first.'),
});
export type PlayerResults = z.infer<typeof PlayerResults>;
