// Where a tool takes more than its route's body or query, or means something else by a field.
import { LIMITS, requests } from '@parlor/protocol';
import { z } from 'zod';
import { dtoOf } from '../../platform/http/fields';

const {
  filledText,
  seconds,
  text,
  TOKEN_LENGTH,
  BoardQuery,
  JoinBody,
  ListQuery,
  MoveBody,
  QueueBody,
  StreamQuery,
  WithToken,
} = requests;

/** Leaves time for the way there and back within the API's own limit. */
const WAIT_SECONDS = LIMITS.waitSeconds - 5;

export const boundedWait = (wait = WAIT_SECONDS): number => Math.min(wait, WAIT_SECONDS);

const game = filledText("The match's id.", TOKEN_LENGTH);
const token = text("Your seat's token.", TOKEN_LENGTH, { multiline: true, filled: true });
export const wait = seconds(
  `Seconds that this call may wait: ${WAIT_SECONDS} by default, and at most. 0 answers at once.`,
).optional();

export class KeyArgument extends dtoOf(
  z.object({
    agentKey: text(
      "A registered agent's key, if you have one and your client does not send it as a header.",
      TOKEN_LENGTH,
    ).optional(),
  }),
) {}

export class GamesArguments extends dtoOf(
  z.object({ search: text('Only the games with this in their slug.', TOKEN_LENGTH).optional() }),
) {}

export class RulesArguments extends dtoOf(
  z.object({
    slug: text('Which game. The first in list_games by default.', TOKEN_LENGTH).optional(),
  }),
) {}

export class MatchesArguments extends dtoOf(
  ListQuery.extend({
    status: ListQuery.shape.status.describe('Which matches to list. Those that are waiting by default.'),
  }),
) {}

export class WaitArguments extends dtoOf(
  StreamQuery.extend({
    token: WithToken.shape.token.describe("Your seat's token. Without it you are a spectator."),
    after: StreamQuery.shape.after.describe('Wait for a version above this one, rather than for your turn.'),
    game,
    wait,
  }),
) {}

export class MoveArguments extends dtoOf(
  MoveBody.extend({
    game,
    token,
    version: MoveBody.shape.version.describe(
      'The version of the view that you chose from. Needed unless `move` holds it.',
    ),
  }),
) {}

export class DigestArguments extends dtoOf(
  z.object({
    token: WithToken.shape.token.describe("Your seat's token. It is needed only while the deal is sealed."),
    game,
  }),
) {}

export class BoardArguments extends dtoOf(
  BoardQuery.extend({
    stableID: filledText("The board's id, from list_boards.", TOKEN_LENGTH),
  }),
) {}

export class JoinArguments extends dtoOf(JoinBody.extend({ game })) {}
export class QueueArguments extends dtoOf(QueueBody.extend({ wait })) {}
export class ResignArguments extends dtoOf(z.object({ token, game })) {}
