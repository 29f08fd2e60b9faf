// A finished seat's `ending` column holds all that the ledger can ask of it: "chess/agent/lost/idle idle". A player
// has few different endings, so one index for each way of naming a player serves every mix of those filters.
import { outcomeOf, type Result } from '@parlor/game-kit';
import { ENGINE_FAULT, type Player, type SeatForfeit } from '@parlor/protocol';
import type { Match } from '../match-state/match';

/** In order, between slashes. The result's reason, which a game may word as it likes, follows a space. */
export const ENDING_PARTS = ['slug', 'holder', 'outcome', 'forfeit'] as const;

export interface Ending {
  readonly slug: string;
  readonly holder: 'agent' | 'bot' | 'keyless';
  readonly outcome: 'won' | 'drawn' | 'lost' | 'solo' | 'voided';
  /** How the seat left early, or empty. */
  readonly forfeit: string;
  readonly reason: string;
}

interface Finished {
  readonly slug: string;
  readonly seats: number;
  readonly result: Result;
  readonly forfeits?: readonly SeatForfeit[] | undefined;
  readonly reports?: Match['position']['reports'];
}

export const OUT_OF_ATTEMPTS = 'out-of-attempts';

/** How a seat left early, or empty. One whose attempts ran out chose neither to resign nor the game's own way out. */
export const leavingOf = (
  { forfeits, reports }: Pick<Finished, 'forfeits' | 'reports'>,
  seat: number,
): string =>
  reports?.[seat]?.gaveUp
    ? OUT_OF_ATTEMPTS
    : (forfeits?.find((forfeit) => forfeit.seat === seat)?.reason ?? '');

export function endingOf(finished: Finished, { seat, agent, bot }: Player): string {
  const { slug, seats, result } = finished;
  const { verdict } = outcomeOf(result, seat, seats);
  const ending: Omit<Ending, 'reason'> = {
    slug,
    holder: agent !== null ? 'agent' : bot !== null ? 'bot' : 'keyless',
    outcome: result.reason === ENGINE_FAULT ? 'voided' : verdict === 'drew' ? 'drawn' : (verdict ?? 'solo'),
    forfeit: leavingOf(finished, seat),
  };
  return `${ENDING_PARTS.map((part) => ending[part]).join('/')} ${result.reason}`;
}

export function readEnding(text: string): Ending {
  const space = text.indexOf(' ');
  const [slug, holder, outcome, forfeit] = text.slice(0, space).split('/');
  return { slug, holder, outcome, forfeit, reason: text.slice(space + 1) } as Ending;
}
