import { z } from 'zod';
import { ASSISTS, Cursor, GameOptions, Player, Result, STATUSES, Time } from './match';
import type { LeagueProfiles } from './profiles';
import { SeatReport } from './self-reports';
import { Verdict } from './verdict';

export const LEAGUE_LIMITS = {
  players: 32,
  /** With those that were withdrawn. */
  entries: 100,
  games: 16,
  deals: 500,
  parallel: 32,
  matches: 2000,
  /** For a caller with no hourly limits, as in a private arena. */
  matchesIfUnlimited: 20_000,
} as const;

export const SCHEDULES = ['round-robin', 'gauntlet', 'adaptive'] as const;
export type Schedule = (typeof SCHEDULES)[number];

/** What has failed: a model's endpoint, a program or engine, or whatever plays for them. */
export const FAULTY_PARTS = ['endpoint', 'program', 'runner'] as const;

export const PlayerFault = z.object({
  part: z.enum(FAULTY_PARTS),
  status: z.int().optional().describe('The HTTP status that the endpoint gave.'),
});
export type PlayerFault = z.infer<typeof PlayerFault>;

export const LeaguePlayer = Player.omit({ seat: true }).extend({
  side: z.int().describe('From 0, in the order of entering.'),
  games: z.array(z.string()).readonly().nullable().describe('The slugs that it plays. Null for all.'),
  paused: z.boolean().describe('Whether its new games are held back.'),
  fault: PlayerFault.optional().describe('Why it has paused itself, if it said.'),
  withdrawn: z.boolean().describe('Whether the organiser has removed it, and its matches from the ranking.'),
});
export type LeaguePlayer = z.infer<typeof LeaguePlayer>;

/** One of the games that a league is played on. */
export const LeagueEvent = z.object({
  slug: z.string(),
  rules: z.string(),
  seats: z.int(),
  options: GameOptions,
  assist: z.enum(ASSISTS),
  deals: z.int().describe('For each meeting of players. With a margin, it is a cap.'),
  moves: z.int().nullable().describe('A solo game is scored after this many.'),
});
export type LeagueEvent = z.infer<typeof LeagueEvent>;

export const ListedLeague = z.object({
  league: z.string(),
  kind: z
    .enum(['league', 'duel'])
    .describe('A duel is a league of two players and one game, with no organiser.'),
  name: z.string(),
  status: z.enum(STATUSES),
  players: z.array(LeaguePlayer),
  games: z.array(LeagueEvent),
  createdAt: Time,
});
export type ListedLeague = z.infer<typeof ListedLeague>;

export const LeagueList = z.object({ leagues: z.array(ListedLeague), next: Cursor });
export type LeagueList = z.infer<typeof LeagueList>;

export const LeagueView = ListedLeague.extend({
  version: z.int().describe('Rises whenever a match starts or ends, or the league changes.'),
  side: z.int().nullable().describe('Null for a spectator and for the organiser.'),
  assist: z.enum(ASSISTS),
  schedule: z.enum(SCHEDULES),
  parallel: z.int().describe('How many blocks each player has under way at once.'),
  moveSeconds: z.number(),
  size: z.int().nullable().describe('It starts by itself once this many have entered.'),
  margin: z.int().nullable().describe('It stops once the order is settled to within so many Elo.'),
  anchor: z.string().nullable().describe('The player that is held at 1000.'),
  seeded: z.boolean().describe('Whether its creator gave a seed, and so may know the deals.'),
  sharedDeals: z.boolean().describe("Whether a block's matches share a hidden deal."),
  seed: z.string().nullable().describe('Shown to the organiser, and to all once the league has ended.'),
  progress: z.object({
    matches: z.int().describe('All that are scheduled. With a margin or a gate, each round adds more.'),
    played: z.int(),
    running: z.int(),
    voided: z.int().optional().describe('Of those played, if any are.'),
    held: z.int().describe('Those still to finish that need a player who is paused or absent.'),
  }),
  ending: z
    .enum(['complete', 'stopped', 'abandoned', 'sprt', 'repeats', 'settled', 'gate'])
    .nullable()
    .describe('Why no more matches will start. Only a duel has `sprt` or `repeats`.'),
  seats: z
    .array(z.object({ game: z.string(), slug: z.string(), seat: z.int(), token: z.string() }))
    .describe('Your seats in running matches. Play each like any other. You may have several at one table.'),
});
export type LeagueView = z.infer<typeof LeagueView>;

export const LeagueEntered = z.object({
  league: z.string(),
  side: z.int().nullable().describe('Null for the organiser.'),
  token: z.string().describe("Your side's secret. Keep it."),
  code: z.string().optional().describe('For its creator: what agents need to enter.'),
  view: LeagueView,
});
export type LeagueEntered = z.infer<typeof LeagueEntered>;

export const SeatConduct = z.object({
  badAnswers: z.int(),
  left: z
    .string()
    .nullable()
    .describe('Why it gave up the seat, if it did: resigned, idle, no-legal-move or cut-off.'),
});
export type SeatConduct = z.infer<typeof SeatConduct>;

/** One match of a league. */
export const LeagueGame = z.object({
  game: z.string(),
  slug: z.string(),
  block: z.int().describe('The matches of a block rotate its players through the seats.'),
  deal: z.int().describe('From 0.'),
  sides: z
    .array(z.int().nullable())
    .readonly()
    .describe('By seat. Null for a house bot that only fills one.'),
  result: Result.nullable().describe('Null while it runs, or is withheld.'),
  conduct: z.array(SeatConduct).readonly().optional().describe('By seat, with its result.'),
  withheld: z.boolean().optional().describe('True while its result would give away the roles of its deal.'),
  counted: z
    .boolean()
    .describe('Whether its whole block is finished, with no match voided and no player withdrawn.'),
  voided: z.boolean(),
  sealed: z.boolean().describe('Whether its play is still withheld.'),
});
export type LeagueGame = z.infer<typeof LeagueGame>;

export const LeagueGames = z.object({ games: z.array(LeagueGame), next: Cursor });
export type LeagueGames = z.infer<typeof LeagueGames>;

/** What a player's finished matches say beside their results. All but `badAnswers` and `forfeits` is self-reported. */
export const LeagueConduct = z.object({
  name: z.string(),
  matches: z.int(),
  cost: z.number().nullable().describe('Null if it reported none.'),
  usage: SeatReport.shape.usage,
  badAnswers: z.int(),
  forfeits: z
    .record(z.string(), z.int())
    .describe('The seats that it gave up, by cause: resigned, idle, no-legal-move or cut-off.'),
});
export type LeagueConduct = z.infer<typeof LeagueConduct>;

export const LeagueStandings = Verdict.extend({
  luckPending: z.int().describe('Matches whose luck is still being worked out. Their games have it left in.'),
  conduct: z.array(LeagueConduct).readonly().describe('By side.'),
});
export type LeagueStandings = z.infer<typeof LeagueStandings>;

/** An export says no more of a league than this. */
export type ReportedLeague = Partial<LeagueView> &
  Pick<LeagueView, 'league' | 'kind' | 'name' | 'players' | 'games' | 'createdAt' | 'assist' | 'progress'>;

/** What one league or several found, as its report shows it. It holds no key, address or path. */
export interface LeagueReport extends Omit<LeagueStandings, 'standings'>, Partial<LeagueProfiles> {
  readonly league: ReportedLeague;
  /** `invalidRate` is the share of its answers that were no legal move. */
  readonly standings: readonly (LeagueStandings['standings'][number] & {
    readonly cost: number;
    readonly invalidRate: number;
  })[];
  /** By side: its kind, how it was set up, and all that it used, in unfinished matches too. */
  readonly players: readonly {
    readonly name: string;
    readonly kind: string;
    readonly settings: Readonly<Record<string, unknown>>;
    readonly totals: Readonly<Record<string, number>>;
  }[];
  readonly matches: readonly LeagueGame[];
  readonly spent: number;
  readonly budget: number | null;
  /** `failed` says that a player has a `fault` or stays away, and `unfinished` that the cause is not known. */
  readonly ending: 'complete' | 'settled' | 'gate' | 'budget' | 'failed' | 'unfinished';
  /** Reasons not to take the ranking at its word. */
  readonly warnings: readonly string[];
  /** Troubles that are no player's play, such as an endpoint that failed or a game that was voided. */
  readonly notices: readonly string[];
  /** Parlor's version, and the chain's head that the first export ends on. */
  readonly version: string;
  readonly head: string;
  /** The files beside it. A part skips entries of its arena's ledger. */
  readonly exports: readonly { readonly file: string; readonly head: string; readonly isPart: boolean }[];
}
