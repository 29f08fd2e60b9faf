import { z } from 'zod';
import { LIMITS } from '../limits';
import { filledText, integer } from './fields';

export const ExportQuery = z.object({
  after: integer('Only entries whose `seq` is higher, to resume or extend an export.', 0).default(0),
  league: filledText('Only the entries of this league or duel.', 64).optional(),
});
export type ExportQuery = z.output<typeof ExportQuery>;

export const WithReason = z.object({
  reason: filledText('Why. It is public and permanent, so leave out any text that is to be removed.', 500),
});
export type WithReason = z.output<typeof WithReason>;

export const RedactionBody = WithReason.extend({
  name: filledText('Removes exactly this name, wherever it stands.', LIMITS.nameLength).optional(),
  model: filledText('The same, for a model.', LIMITS.modelLength).optional(),
  label: filledText('The same, for a label.', LIMITS.labelLength).optional(),
  game: filledText("A match's id, with `move`, `seat` or `speaker`.", LIMITS.nameLength).optional(),
  move: integer("Removes the note of this one of the record's `moves`, from 0.", 0).optional(),
  seat: integer("Removes this seat's `meta`.", 0).optional(),
  speaker: integer(
    'Removes all that this seat has said in the match, which may still be running.',
    0,
  ).optional(),
});
export type RedactionBody = z.output<typeof RedactionBody>;
