import { ASSISTS, LEAGUE_LIMITS, requests } from '@parlor/protocol';
import { DEFAULTS, PlayerOptions } from '@parlor/runner';
import { z } from 'zod';

const { name, deals, schedule, margin, anchor, seed, sharedDeals, parallel, moveSeconds } =
  requests.LeagueBody.shape;

const GAMES =
  'Each is a slug, openspiel:NAME, textarena:ID or a .py file; or an object with that as its slug.';

const NOT_BLANK = [/\S/, 'Write some text, or leave this key out.'] as const;

export const PlayerEntry = PlayerOptions.omit({ agentKeyEnv: true }).extend({
  player: z
    .string()
    .describe(
      'bot:NAME, run:COMMAND, uci:COMMAND or model:NAME; or entrant, to keep a place for someone who joins.',
    ),
  name: requests
    .filledText('Its name in the ranking.', 100)
    .regex(/^[^\p{Cc}]*\S[^\p{Cc}]*$/u, 'Write it on one line.'),
  concurrency: z
    .int()
    .min(1)
    .max(1000)
    .optional()
    .describe(
      `The most requests at once to a model's endpoint, ${DEFAULTS.concurrency} by default. Models that share an endpoint share the lowest.`,
    ),
  expectedTokens: z
    .int()
    .min(1)
    .max(1_000_000)
    .optional()
    .describe('For a dry run: the tokens of its usual reply, with its thinking.'),
  games: requests.Slugs.optional().describe('The slugs that it plays, if not all.'),
});
export type PlayerEntry = z.infer<typeof PlayerEntry>;

/** With each game written out as an object. */
export const LeagueFile = z.strictObject({
  $schema: z.string().optional(),
  name: name
    .regex(...NOT_BLANK)
    .optional()
    .describe("The league's name. The file's by default."),
  players: z.array(PlayerEntry).max(LEAGUE_LIMITS.players).describe('Two or more.'),
  games: z.array(requests.EventChoice).min(1).max(LEAGUE_LIMITS.games).describe(GAMES),
  plugIns: z.array(z.string()).optional().describe('The paths of plug-in games.'),
  deals,
  schedule,
  margin,
  anchor,
  seed: seed
    .unwrap()
    .regex(...NOT_BLANK)
    .optional(),
  sharedDeals: sharedDeals.describe(
    'Play each hidden deal from every seat. On by default, unless an entrant could remember it and there is no seed.',
  ),
  parallel,
  moveSeconds,
  assist: z
    .enum(ASSISTS)
    .optional()
    .describe('What players are told: moves with hints (default), bare moves, or nothing.'),
  judge: PlayerOptions.pick({ uci: true, timeout: true })
    .extend({ player: z.string().regex(/^uci:\s*\S/, 'Write uci:COMMAND, such as uci:stockfish.') })
    .optional()
    .describe('A UCI engine to judge chess, in place of the built-in judge. It changes no rank.'),
  budget: z.number().nonnegative().optional().describe('The most dollars to spend, over all runs.'),
});
export type LeagueFile = z.infer<typeof LeagueFile>;

export function leagueJsonSchema(): object {
  const written = LeagueFile.extend({
    games: requests.EventChoices.describe(GAMES),
  });
  return z.toJSONSchema(written.meta({ title: 'A Parlor league' }), {
    io: 'input',
    target: 'draft-7',
    // These are for the server's own checks, and a strict validator would refuse them.
    override: ({ jsonSchema }) => {
      delete jsonSchema.filled;
    },
  });
}
