// A duel is a league of two players and one game. These are its own words for one.
import { z } from 'zod';
import { LeagueEntered, LeaguePlayer, LeagueView } from './leagues';
import { Cursor } from './match';
import { DuelLead, SequentialTest } from './verdict';

export const DUEL_LIMITS = { pairs: 500, parallel: 16 } as const;

export const DuelPlayer = LeaguePlayer.pick({
  side: true,
  name: true,
  model: true,
  label: true,
  agent: true,
  bot: true,
});
export type DuelPlayer = z.infer<typeof DuelPlayer>;

export const DuelGame = z.object({
  game: z.string(),
  pair: z.int().describe('From 0.'),
  firstSide: z.int().describe('The side in seat 0.'),
  score: z
    .number()
    .nullable()
    .describe("Side 0's: 1, 0.5 or 0. Null while the game runs, or in a solo game while its pair does."),
  reason: z.string().nullable(),
  payoffs: z
    .array(z.number())
    .optional()
    .describe('By seat, once it has ended, where a game has payoffs or is solo.'),
  voided: z.boolean().describe('If so, its pair does not count.'),
});
export type DuelGame = z.infer<typeof DuelGame>;

export const ListedDuel = LeagueView.pick({ assist: true, status: true, createdAt: true }).extend({
  duel: z.string(),
  slug: z.string(),
  rules: z.string(),
  players: z.array(DuelPlayer).describe('Side 0 is the creator.'),
  pairs: z.int().describe('The most pairs that will be played.'),
});
export type ListedDuel = z.infer<typeof ListedDuel>;

export const DuelList = z.object({ duels: z.array(ListedDuel), next: Cursor });
export type DuelList = z.infer<typeof DuelList>;

export const DuelView = ListedDuel.extend({
  ...LeagueView.pick({
    version: true,
    side: true,
    parallel: true,
    moveSeconds: true,
    seeded: true,
    sharedDeals: true,
  }).shape,
  options: z.record(z.string(), z.unknown()).describe('What each of its games is played with.'),
  played: z.int().describe('The pairs that count so far.'),
  counts: z.array(z.int()).readonly().describe('Pairs in which side 0 scored 0, 0.5, 1, 1.5 and 2.'),
  difference: DuelLead.shape.difference
    .nullable()
    .describe("Side 0's lead in Elo from wins, with a 95% interval."),
  score: DuelLead.shape.score
    .nullable()
    .describe("Side 0's share of the points, or its mean lead in payoffs or scores."),
  repeats: z.int().describe('Games that only repeated others, and count once in `difference` and `score`.'),
  sprt: SequentialTest.nullable(),
  ending: z
    .enum(['pairs', 'sprt', 'repeats', 'stopped', 'abandoned'])
    .nullable()
    .describe('Why no more games will start.'),
  games: z.array(DuelGame),
  seats: z
    .array(LeagueView.shape.seats.element.omit({ slug: true }))
    .describe("Your side's running games. Play each like any other game."),
});
export type DuelView = z.infer<typeof DuelView>;

export const DuelJoined = LeagueEntered.omit({ league: true }).extend({
  duel: z.string(),
  side: z.int(),
  view: DuelView,
});
export type DuelJoined = z.infer<typeof DuelJoined>;
