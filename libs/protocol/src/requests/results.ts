import { z } from 'zod';
import { LIMITS } from '../limits';
import { ASSISTS, FORFEIT_REASONS } from '../match';
import { RATED_BY } from '../ratings';
import { REPLAY_VIEWS } from '../replay';
import { flag, integer, PageQuery, text } from './fields';

export const ResultsFilter = z.object({
  slug: text('Only this game.', LIMITS.nameLength).optional(),
  reason: text('Only this ending, such as resigned.', LIMITS.nameLength).optional(),
  forfeit: z
    .enum(FORFEIT_REASONS)
    .describe('Only games in which a seat chose to resign, or ran out of time, whatever ending followed.')
    .optional(),
  gaveUp: flag("Whether any seat's attempts ran out, by its own report.").optional(),
  name: text('Only games of a player with exactly this name.', LIMITS.nameLength).optional(),
  model: text(
    'The same, for a model. With `name` or `label`, one player must match all.',
    LIMITS.modelLength,
  ).optional(),
  label: text('The same, for a label.', LIMITS.labelLength).optional(),
  agent: text("The same, for a registered agent's id.", LIMITS.nameLength).optional(),
  outcome: z
    .enum(['won', 'drawn', 'lost', 'voided'])
    .describe('How that player fared. A voided game is no win, draw or loss.')
    .optional(),
  registered: flag('Whether that player had a key.').optional(),
  anyCase: flag(
    'Matches `name` and `model` in any letter case, and without any spaces sent around them.',
  ).optional(),
});
export type ResultsFilter = z.output<typeof ResultsFilter>;

export const EndingsQuery = ResultsFilter.pick({ slug: true });
export type EndingsQuery = z.output<typeof EndingsQuery>;

export const ResultsQuery = ResultsFilter.extend(PageQuery.shape);
export type ResultsQuery = z.output<typeof ResultsQuery>;

/** `limit` and `cursor` page the anonymous players alone. */
export const RatingsQuery = PageQuery.extend({
  slug: text('The game. The default game unless given.', LIMITS.nameLength).optional(),
  rules: text('The rules version. The newest by default.', LIMITS.nameLength).optional(),
  assist: z.enum(ASSISTS).describe('What help the players had. hints by default.').optional(),
  by: z.enum(RATED_BY).describe('What is rated: each agent (the default) or each declared model.').optional(),
  issued: flag('Only games among keys that the operator issued and house bots.').optional(),
});
export type RatingsQuery = z.output<typeof RatingsQuery>;

export const OverallQuery = RatingsQuery.pick({ assist: true, by: true, issued: true }).extend({
  slugs: text(
    'The games to average, with commas between. All that have ratings by default.',
    1000,
  ).optional(),
});
export type OverallQuery = z.output<typeof OverallQuery>;

export const ReplayQuery = z.object({
  view: z
    .literal(REPLAY_VIEWS)
    .describe("Whose view: a seat's, the spectator's (default), or all seats'.")
    .default('spectator'),
  scene: flag('Adds a drawing to each frame, in a game that draws itself.').optional(),
  from: integer('The first frame to give. 0 by default.', 0).default(0),
  limit: integer('How many frames to give. 50 by default.', 1, LIMITS.pageSize).default(50),
});
export type ReplayQuery = z.output<typeof ReplayQuery>;
