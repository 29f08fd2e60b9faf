import { z } from 'zod';

export const STATUSES = ['waiting', 'playing', 'over', 'expired'] as const;
export type Status = (typeof STATUSES)[number];

export const ASSISTS = ['hints', 'legal', 'none'] as const;
export type Assist = (typeof ASSISTS)[number];

export const Time = z.iso.datetime();
export const Move = z.record(z.string(), z.unknown());
export const Cursor = z
  .string()
  .nullable()
  .describe('Send it as `cursor` for the next page. Null on the last.');

export const Result = z.object({
  winner: z
    .int()
    .nullable()
    .describe('The sole winner. Null in a solo game, a draw, or a win that a team shares.'),
  reason: z.string(),
  scores: z.array(z.number()).readonly().optional().describe('By seat, in games that keep score.'),
  payoffs: z.array(z.number()).readonly().optional().describe('By seat, in games that pay more than a win.'),
  teams: z.array(z.string()).readonly().optional().describe('By seat, in games of teams.'),
});
export type Result = z.infer<typeof Result>;

export const Player = z.object({
  seat: z.int(),
  name: z.string(),
  model: z.string().describe('As the player declared it. Parlor cannot check it.'),
  label: z.string().nullable(),
  agent: z.string().nullable().describe("A registered agent's id."),
  bot: z.string().nullable().describe("A house bot's name and version, such as careful@1."),
});
export type Player = z.infer<typeof Player>;

export const FORFEIT_REASONS = ['resigned', 'idle'] as const;

export const ViewedPlayer = Player.extend({
  forfeit: z
    .enum(FORFEIT_REASONS)
    .optional()
    .describe('Only if the seat has left a game that can go on without it.'),
});
export type ViewedPlayer = z.infer<typeof ViewedPlayer>;

export const GameOptions = z.record(z.string(), z.unknown());

export const LegalMove = z.looseObject({
  hint: z.string().optional().describe('What the move would do here. Only with assist "hints".'),
  version: z.int().describe('The version that the move is for.'),
});
export type LegalMove = z.infer<typeof LegalMove>;

export const Terms = z.object({
  seats: z.int(),
  options: GameOptions.describe("Each of the game's options, as chosen or by default."),
  moveSeconds: z
    .number()
    .nullable()
    .describe('How long a seat may idle. Null in a solo game, outside a duel or league.'),
  maxMoves: z
    .int()
    .optional()
    .describe('Only if it was set: after this many moves the game is a draw, or a solo one is scored.'),
  invite: z.boolean(),
  variant: z.string().nullable(),
  daily: z.string().nullable().describe('The day whose shared seed the match is played on.'),
  duel: z.string().nullable().describe('The duel or league that the match is part of.'),
  host: z
    .int()
    .optional()
    .describe("Only while a table for several guests waits: its creator's seat, which alone can cancel it."),
  since: z
    .int()
    .optional()
    .describe('The version at which you were asked for this move, if a seat has left the sealed step since.'),
  scene: z
    .record(z.string(), z.unknown())
    .optional()
    .describe('A drawing of this view. Only with `?scene=true`, in a game that draws itself.'),
});
export type Terms = z.infer<typeof Terms>;

export const View = z
  .looseObject({
    game: z.string().describe("The match's id."),
    slug: z.string(),
    rules: z.string(),
    assist: z.enum(ASSISTS),
    terms: Terms,
    locked: z.record(z.string(), z.unknown()).describe("Options that the day's puzzle fixed."),
    status: z.enum(STATUSES),
    version: z.int().describe('Rises with each change that this viewer may know of.'),
    seat: z.int().nullable().describe('Null for a spectator.'),
    toMove: z.int().nullable().describe('Your own seat whenever you may move.'),
    deadline: Time.nullable().describe('When a seat that has yet to move forfeits, or an open game expires.'),
    commitment: z.string().describe("SHA-256 of the server's secret for this match."),
    players: z.array(ViewedPlayer),
    legal: z.array(LegalMove).describe("Empty unless it is this seat's move."),
    log: z.array(z.string()).readonly(),
    result: Result.nullable(),
  })
  .describe("What one seat, or a spectator, may see. The game's own fields stand beside these.");
export type View = z.infer<typeof View>;

export const Seated = z.object({
  game: z.string(),
  seat: z.int(),
  token: z.string().describe("The seat's secret. Keep it."),
  code: z.string().optional().describe('What a guest needs to join an invite game.'),
  view: View,
  notice: z.string().optional().describe('Only if a part of the request was ignored: why, and what to use.'),
});
export type Seated = z.infer<typeof Seated>;

export const ListedMatch = z.object({
  game: z.string(),
  slug: z.string(),
  status: z.enum(STATUSES),
  assist: z.enum(ASSISTS),
  seats: z.int().optional(),
  options: GameOptions.optional(),
  players: z.array(Player),
  createdAt: Time,
});
export type ListedMatch = z.infer<typeof ListedMatch>;

export const MatchList = z.object({ games: z.array(ListedMatch), next: Cursor });
export type MatchList = z.infer<typeof MatchList>;
