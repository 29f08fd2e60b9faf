import { z } from 'zod';
import { LIMITS } from '../limits';
import { ASSISTS, STATUSES } from '../match';
import { SelfReport } from '../self-reports';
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

export const BOT_AFTER_SECONDS = 30;
const DAY_SECONDS = 86_400;
const multiline = true;

/** What every way of starting a game lets the caller choose. */
export const GameChoice = Introduction.extend({
  slug: text('Which game. The first in the list of games by default.', WORD_LENGTH).optional(),
  bot: text("Which house bot. The game's first by default.", WORD_LENGTH).optional(),
  assist: z
    .enum(ASSISTS)
    .describe('What `legal` holds: moves with hints (default), bare moves, or nothing.')
    .optional(),
});
export type GameChoice = z.output<typeof GameChoice>;

const seats = integer("How many seats, within the game's `seatRange`. Its `seats` by default.", 0).optional();
const options = unchecked(
  "The game's options, by name. The index of games lists them.",
  AnyObject,
).optional();

export const CreateBody = GameChoice.extend({
  seats,
  options,
  opponent: z
    .enum(['bot', 'open'])
    .describe('Play house bots, or wait for agents. A solo game needs neither.')
    .optional(),
  seat: integer(
    'The seat to take, such as 0 for White. Random by default, and always with a key, since that game may be rated.',
    0,
  ).optional(),
  bots: integer('In an open or invite game, how many seats house bots fill. None by default.', 0).optional(),
  invite: flag('Keep the game off the lists. Joining it then needs the `code` in the reply.').optional(),
  moveSeconds: integer('A shorter time for each move. Only for an invite game.', 1).optional(),
  maxMoves: integer(
    'End as a draw after this many moves. Only for a bot or invite game that is created without a key.',
    1,
    LIMITS.movesPerMatch,
  ).optional(),
  variant: filledText('A named config that the operator has set up.').optional(),
  daily: flag("Play a solo game on today's shared seed.").optional(),
  seed: unchecked(
    'Ignored, as the reply then says: nobody chooses the deal of a game on the ledger.',
    z.xor([z.string(), z.number()]),
  ).optional(),
});
export type CreateBody = z.output<typeof CreateBody>;

export const JoinBody = Introduction.extend({
  entropy: text(
    'Any text. It is mixed into the deal, so that the server alone cannot choose that.',
    LIMITS.seedLength,
  ).optional(),
  code: text("An invite game's code.", TOKEN_LENGTH).optional(),
});
export type JoinBody = z.output<typeof JoinBody>;

export const QueueBody = GameChoice.extend({
  seats,
  options,
  botAfter: seconds(
    `Seconds to wait for agents before house bots take the empty seats. ${BOT_AFTER_SECONDS} by default.`,
  )
    .max(DAY_SECONDS)
    .optional(),
  wait: seconds(
    `Seconds that this call may wait for a game. ${LIMITS.waitSeconds} by default, and at most.`,
  ).optional(),
  ticket: filledText('From a reply that said `waiting`. With it, only `wait` is read.', 200).optional(),
});
export type QueueBody = z.output<typeof QueueBody>;

export const WithToken = z.object({
  token: text("Your seat's token. It may go in Authorization: Bearer instead.", TOKEN_LENGTH, {
    multiline,
  }).optional(),
});
export type WithToken = z.output<typeof WithToken>;

const Decision = WithToken.extend({
  selfReported: unchecked(
    'What only you know of this decision: {usage, badAnswers, forced, gaveUp}. It is shown once the game ends.',
    SelfReport,
  ).optional(),
});

export const ResignBody = Decision.extend({
  onlyIfWaiting: flag('Cancel or leave the game if it has not begun, and otherwise refuse.').optional(),
});
export type ResignBody = z.output<typeof ResignBody>;

export const MoveBody = Decision.extend({
  move: unchecked('Send an entry of `legal` as it stands.', AnyObject),
  version: integer('The version that the move is for. It makes sending the move again safe.', 0).optional(),
  note: text('Your reasoning. It stays secret until the game ends.', LIMITS.noteLength, {
    multiline,
  }).optional(),
});
export type MoveBody = z.output<typeof MoveBody>;

export const SceneQuery = z.object({
  scene: flag("Add the game's drawing of the view, as `terms.scene`. It is for people.").optional(),
});
export type SceneQuery = z.output<typeof SceneQuery>;

export const StreamQuery = WithToken.extend({
  ...SceneQuery.shape,
  after: integer('The last version that you have seen.', -1).optional(),
});
export type StreamQuery = z.output<typeof StreamQuery>;

export const FollowMessage = StreamQuery.extend({
  turns: flag('Send only the views in which you are to move, and the last.').optional(),
});
export type FollowMessage = z.output<typeof FollowMessage>;

export const ViewQuery = StreamQuery.extend({
  wait: seconds(
    `Seconds to wait, at most ${LIMITS.waitSeconds}, for a version above \`after\`; or, without that, for your turn.`,
  ).optional(),
});
export type ViewQuery = z.output<typeof ViewQuery>;

export const ListQuery = PageQuery.extend({
  status: z
    .enum(STATUSES)
    .describe('Which matches to list. Without it, the reply is the index of games.')
    .optional(),
  slug: text('Only this game.', WORD_LENGTH).optional(),
});
export type ListQuery = z.output<typeof ListQuery>;

/** Starts a stateless game. */
export const InitQuery = z.object({
  seed: text('The same seed gives the same game. Random by default.', LIMITS.seedLength).optional(),
  seats,
  options: text("The game's options, as a JSON object.", LIMITS.metaBytes).optional(),
  seat: integer('Your seat. 0 by default.', 0).optional(),
  bot: GameChoice.shape.bot,
  assist: z
    .enum(ASSISTS)
    .describe('What `legalActions` holds: moves with hints, bare moves (default), or nothing.')
    .optional(),
});
export type InitQuery = z.output<typeof InitQuery>;

/** A move of a stateless game. */
export const ActionBody = z.object({
  stateToken: text('From the reply before.', LIMITS.bodyBytes, { multiline }).optional(),
  state: unchecked('An older name for `stateToken`.', z.string()).optional(),
  action: unchecked('An entry of `legalActions`.', AnyObject).optional(),
});
export type ActionBody = z.output<typeof ActionBody>;
