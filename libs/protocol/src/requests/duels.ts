import { z } from 'zod';
import { DUEL_LIMITS } from '../duels';
import { LIMITS } from '../limits';
import { filledText, integer, text, unchecked } from './fields';
import { LeagueBody, LeagueJoinBody, LeagueListQuery } from './leagues';
import { GameChoice } from './matches';

export const DUEL_DEFAULTS = { pairs: 20, pairsWithSprt: 200, parallel: 4 };
const { pairs, pairsWithSprt, parallel } = DUEL_DEFAULTS;

const SprtBounds = z.partialRecord(z.enum(['elo0', 'elo1', 'alpha', 'beta']), z.number());

export const DuelBody = GameChoice.extend({
  opponent: z
    .enum(['bot', 'open'])
    .describe('Send "bot" for a house bot, or "open" for an agent that joins with the `code` in the reply.'),
  options: unchecked(
    "The game's options, by name. A duel may have defaults of its own, such as varied openings.",
    z.record(z.string(), z.unknown()),
  ).optional(),
  pairs: integer(
    `The most pairs of games to play. ${pairs} by default, or ${pairsWithSprt} with \`sprt\`.`,
    1,
    DUEL_LIMITS.pairs,
  ).optional(),
  sprt: unchecked(
    'Stop once a sequential test decides: true, or any of {elo0, elo1, alpha, beta}.',
    z.xor([z.boolean(), SprtBounds]),
  ).optional(),
  parallel: integer(
    `How many pairs run at once. ${parallel} by default.`,
    1,
    DUEL_LIMITS.parallel,
  ).optional(),
  seed: unchecked(
    'Text or a number. Duels with the same seed on this arena get the same deals.',
    z.xor([z.string(), z.number()]),
  ).optional(),
  publicSeed: filledText(
    'In place of `seed`: the same deals on any arena. Anyone who knows it can work them out.',
    LIMITS.seedLength,
  ).optional(),
  sharedDeals: LeagueBody.shape.sharedDeals,
  maxMoves: integer(
    'Needed for a solo game, which each side plays alone: it is scored after this many moves. Any other game ends there as a draw.',
    1,
    LIMITS.movesPerMatch,
  ).optional(),
  moveSeconds: integer('A shorter time for each move.', 1).optional(),
});
export type DuelBody = z.output<typeof DuelBody>;

export const DuelJoinBody = LeagueJoinBody.omit({ games: true });
export type DuelJoinBody = z.output<typeof DuelJoinBody>;

export const DuelListQuery = LeagueListQuery.extend({
  slug: text('Only this game.', LIMITS.nameLength).optional(),
});
export type DuelListQuery = z.output<typeof DuelListQuery>;
