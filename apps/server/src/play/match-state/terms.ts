import { defaultSetup, type GameModule, parseSetup, type Setup } from '@parlor/game-kit';
import type { Assist } from '@parlor/protocol';
import { badRequest } from '../../platform/http/api-error';
import type { Settings } from '../../platform/settings/settings';
import type { MatchTerms } from './match';

export interface RequestedTerms extends Partial<
  Pick<MatchTerms, 'invite' | 'host' | 'duel' | 'variant' | 'daily' | 'locked' | 'firstAttempt' | 'maxMoves'>
> {
  readonly assist?: Assist | undefined;
  /** From `parseSetup`. The game's own by default. */
  readonly setup?: Setup | undefined;
  readonly moveSeconds?: number | undefined;
}

/** The seats and options that a request asks for, with the game's own for the rest. */
export function requestedSetup({ facts }: GameModule, asked: Parameters<typeof parseSetup>[1]): Setup {
  const parsed = parseSetup(facts, asked);
  if (!parsed.ok) throw badRequest(parsed.reason);
  return parsed.setup;
}

/** The operator's times are copied in, so that a later change of settings moves no running match's deadline. */
export function termsFor({ facts }: GameModule, settings: Settings, requested: RequestedTerms): MatchTerms {
  const { invite = false, duel = null, moveSeconds = settings.idleSeconds } = requested;
  const { seats, options } = requested.setup ?? defaultSetup(facts);
  if (requested.moveSeconds !== undefined) {
    if (seats === 1 && !duel)
      throw badRequest('`moveSeconds` is not for a solo game, which has no deadline.');
    // A stranger who joined from the list could be timed out before reading the clock.
    if (!invite && !duel)
      throw badRequest('`moveSeconds` is only for an invite game or a duel. Add `invite: true`.');
    if (moveSeconds > settings.idleSeconds) {
      throw badRequest(`\`moveSeconds\` may be at most this arena's limit of ${settings.idleSeconds}.`);
    }
  }
  return {
    slug: facts.slug,
    rules: facts.rules,
    seats,
    ...(Object.keys(options).length > 0 && { options }),
    assist: requested.assist ?? 'hints',
    moveSeconds: seats === 1 && !duel ? null : moveSeconds,
    maxMoves: requested.maxMoves,
    openSeconds: settings.openSeconds,
    invite,
    host: requested.host,
    duel,
    variant: requested.variant ?? null,
    daily: requested.daily ?? null,
    firstAttempt: requested.firstAttempt ?? false,
    locked: requested.locked ?? {},
  };
}
