import { z } from 'zod';
import { ForfeitReason } from './ledger';
import { Move, Time } from './match';
import { MoveReport } from './self-reports';

/** Whose eyes a replay is seen through. `all` gives every seat's observation at once. */
export const REPLAY_VIEWS = ['spectator', '0', '1', '2', '3', '4', '5', '6', '7', '8', '9', 'all'] as const;
export type ReplayView = (typeof REPLAY_VIEWS)[number];

export const Frame = z.object({
  number: z.int().describe('How many moves have been made. Frame 0 is the opening position.'),
  played: z
    .object({
      seat: z.int(),
      move: Move.nullable().describe('Null for a forfeit.'),
      forfeit: ForfeitReason.optional(),
      hint: z.string().describe('What the move would do, as its seat could tell.'),
      note: z.string().nullable(),
      selfReported: MoveReport.optional(),
      at: Time,
      events: z
        .array(z.string())
        .readonly()
        .describe('The lines that this view read. `all` has every private one.'),
    })
    .nullable()
    .describe('The step that led here. All but its `events` is the same in every view.'),
  toMove: z.int().nullable(),
  movers: z
    .array(z.int())
    .readonly()
    .optional()
    .describe('The seats yet to move, in a game with sealed steps.'),
  scene: z
    .record(z.string(), z.unknown())
    .optional()
    .describe("With `scene=true`, in a game that draws itself. With `all` it is the spectator's."),
  observations: z
    .array(z.record(z.string(), z.unknown()))
    .describe("The game's own fields: one for the view asked for, or with `all` one for each seat."),
});
export type Frame = z.infer<typeof Frame>;

export const Replay = z.object({
  game: z.string(),
  view: z.enum(REPLAY_VIEWS),
  moves: z.int().describe("How many moves the match had, which is the last frame's number."),
  frames: z.array(Frame),
  next: z.int().nullable().describe('Send it as `from` for the next page. Null on the last.'),
});
export type Replay = z.infer<typeof Replay>;

export const Chapter = z.object({
  title: z.string(),
  line: z.string().describe('What came of it, as a spectator saw.'),
  from: z.int().describe("Its first frame's number."),
  to: z.int().describe("Its last frame's number."),
  scores: z
    .array(z.number())
    .readonly()
    .optional()
    .describe('By seat, at its end, in a game that keeps score.'),
});
export type Chapter = z.infer<typeof Chapter>;

export const Outline = z.object({
  chapters: z
    .array(Chapter)
    .readonly()
    .describe('Such as hands, turns or days. Empty in a game that has none.'),
  moveNames: z
    .array(z.string().nullable())
    .readonly()
    .describe(
      "For each of the record's `moves`, and null for a forfeit. Empty unless the game names its moves.",
    ),
});
export type Outline = z.infer<typeof Outline>;
