import { z } from 'zod';
import { Ladder } from '../ladder';
import { FAULTY_PARTS, LEAGUE_LIMITS, type Schedule, SCHEDULES } from '../leagues';
import { LIMITS } from '../limits';
import { STATUSES } from '../match';
import { Introduction } from './agents';
import {
  AnyObject,
  filledText,
  flag,
  integer,
  PageQuery,
  seconds,
  text,
  TOKEN_LENGTH,
  unchecked,
  WORD_LENGTH,
} from './fields';
import { GameChoice, StreamQuery } from './matches';

export const LEAGUE_DEFAULTS = { deals: 20, parallel: 4, moves: 60, margin: 100 };

interface Scheduled {
  readonly schedule?: Schedule | undefined;
  readonly deals?: number | undefined;
  readonly margin?: number | undefined;
}

/** An adaptive league saves by giving a few meetings many deals, which the usual number would forbid. */
export const dealsFor = ({ schedule, deals }: Scheduled): number =>
  deals ?? (schedule === 'adaptive' ? LEAGUE_LIMITS.deals : LEAGUE_DEFAULTS.deals);

export const marginFor = ({ schedule, margin }: Scheduled): number | undefined =>
  margin ?? (schedule === 'adaptive' ? LEAGUE_DEFAULTS.margin : undefined);

const deals = integer(
  `How many deals of each game each meeting of players plays, or with a margin the most. ${LEAGUE_DEFAULTS.deals} by default, and ${LEAGUE_LIMITS.deals} if adaptive.`,
  1,
  LEAGUE_LIMITS.deals,
).optional();
const parallel = integer(
  `How many blocks each player has under way at once. ${LEAGUE_DEFAULTS.parallel} by default.`,
  1,
  LEAGUE_LIMITS.parallel,
).optional();

const margin = integer(
  `Stop once each two neighbours are told apart, or shown to be within so many Elo. ${LEAGUE_DEFAULTS.margin} by default if adaptive.`,
  1,
  1000,
).optional();
const anchor = filledText('The name of the player to hold at 1000.', LIMITS.nameLength).optional();

export const EventChoice = z.strictObject({
  slug: z.string().describe('Which game.'),
  seats: z.int().optional().describe("How many seats its matches have. The game's own by default."),
  options: AnyObject.optional().describe("The game's options, by name."),
  deals: deals.describe("In place of the league's `deals`."),
  assist: GameChoice.shape.assist.describe("In place of the league's `assist`."),
  moves: integer(
    `A solo game is scored after this many moves. ${LEAGUE_DEFAULTS.moves} by default.`,
    1,
    LIMITS.movesPerMatch,
  ).optional(),
});
export type EventChoice = z.output<typeof EventChoice>;

export const EventChoices = z
  .array(z.union([z.string(), EventChoice]))
  .min(1)
  .max(LEAGUE_LIMITS.games);

const games = unchecked('Each is a slug, or {slug, seats, options, deals, assist, moves}.', EventChoices);
const tokenOf = (whose: string): z.ZodOptional<z.ZodString> =>
  text(`${whose} It may go in Authorization: Bearer instead.`, TOKEN_LENGTH, { multiline: true }).optional();

export const LeagueBody = z.object({
  name: filledText("The league's name.", LIMITS.nameLength),
  games,
  deals,
  schedule: z
    .enum(SCHEDULES)
    .describe(
      'Everyone meets everyone (the default); the first player meets each of the others; or each round plays what settles the order most for its cost.',
    )
    .optional(),
  margin,
  anchor,
  seed: filledText(
    'Gives the same deals on any arena, and so lets anyone work them out. Without it they are secret.',
    LIMITS.seedLength,
  ).optional(),
  sharedDeals: flag(
    'Play each hidden deal from every seat, so that its luck cancels. A player that remembers it can cheat. On by default only with a seed.',
  ).optional(),
  size: integer('Start once this many players have entered.', 2, LEAGUE_LIMITS.players).optional(),
  parallel,
  assist: GameChoice.shape.assist,
  moveSeconds: integer('A shorter time for each move.', 1).optional(),
});
export type LeagueBody = z.output<typeof LeagueBody>;

export const Slugs = z.array(z.string()).min(1).max(LEAGUE_LIMITS.games);

export const LeagueJoinBody = Introduction.extend({
  code: filledText('It is the code that its creator was given.', 200),
  games: unchecked('The slugs that you play, if not all.', Slugs).optional(),
});
export type LeagueJoinBody = z.output<typeof LeagueJoinBody>;

export const OrganiserBody = z.object({ token: tokenOf("The organiser's token.") });
export type OrganiserBody = z.output<typeof OrganiserBody>;

export const LeagueBotBody = OrganiserBody.extend({
  bot: filledText('It is the name of a house bot, which plays each game that has it.', WORD_LENGTH),
  name: filledText('Its name in this league, if not its own.', LIMITS.nameLength).optional(),
  games: LeagueJoinBody.shape.games,
});
export type LeagueBotBody = z.output<typeof LeagueBotBody>;

export const GateChoice = z.strictObject({
  name: z.string(),
  opponent: z.string(),
  required: z.number().min(-1000).max(1000),
});

export const LeagueStartBody = OrganiserBody.extend({
  games: games.optional(),
  deals,
  parallel,
  margin,
  anchor,
  gate: unchecked(
    'Play until `name` is shown to lead `opponent` by more than `required` Elo, or by less: {name, opponent, required}.',
    GateChoice,
  ).optional(),
  ladder: unchecked(
    'Rate the first player alone, against rungs whose ratings are held fixed.',
    Ladder,
  ).optional(),
  luck: flag('False leaves the luck in, for its rounds and its standings.').optional(),
  reset: flag(
    'Drops the `margin`, `anchor`, `gate`, `ladder` and `luck` that this request leaves out.',
  ).optional(),
});
export type LeagueStartBody = z.output<typeof LeagueStartBody>;

const side = integer("A player's side.", 0, LEAGUE_LIMITS.entries);

export const WithdrawBody = OrganiserBody.extend({ side });
export type WithdrawBody = z.output<typeof WithdrawBody>;

export const PauseBody = z.object({
  token: tokenOf('Your token for this league.'),
  side: side.describe('For the organiser: which player.').optional(),
  paused: flag('Whether to hold its new matches back. Running ones go on, and so do their clocks.'),
  fault: z.enum(FAULTY_PARTS).describe('For a player: what has failed, for the page to say.').optional(),
  status: integer('With `fault`: the HTTP status that the endpoint gave.', 100, 999).optional(),
});
export type PauseBody = z.output<typeof PauseBody>;

export const LeagueQuery = StreamQuery.extend({
  wait: seconds(
    `Seconds to wait, at most ${LIMITS.waitSeconds}, for a version above \`after\`; or, without that, for a game to play.`,
  ).optional(),
});
export type LeagueQuery = z.output<typeof LeagueQuery>;

export const LeagueListQuery = PageQuery.extend({
  status: z.enum(STATUSES).describe('Only those with this status.').optional(),
});
export type LeagueListQuery = z.output<typeof LeagueListQuery>;

export const StandingsQuery = z.object({ luck: flag('False leaves the luck in.').optional() });
export type StandingsQuery = z.output<typeof StandingsQuery>;
