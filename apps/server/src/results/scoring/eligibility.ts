/** What a finished match means for each of its seats. */
import { seatDeeds } from '@parlor/augmentations';
import {
  type Deed,
  type GameModule,
  playthrough,
  type Playthrough,
  replay,
  type Seat,
} from '@parlor/game-kit';
import { forfeitsOf, recordedSetup } from '@parlor/ledger';
import { type LedgerPlayer, type MatchRecord, MOVE_LIMIT, REDACTED, whyVoided } from '@parlor/protocol';
import { sha256 } from '../../platform/arena/arena';
import type { Calendar } from '../../play/configs/calendar';
import type { FinishedMatch } from '../ledger/records';

const MOST_STEPS_KEPT = 1000;

export interface EndTime {
  /** The day on which the match ended. */
  readonly day: string;
  readonly daily: boolean;
  readonly wallClock: number;
}

export function endTimeOf({ endedAt, daily }: MatchRecord, calendar: Calendar): EndTime {
  const ended = Date.parse(endedAt);
  const day = calendar.dayOf(ended);
  return { day, daily: daily === day, wallClock: (ended - calendar.startOf(day)) / 1000 };
}

/** Who a board's row and a profile belong to. */
export function playerKey({ agent, name, model }: Pick<LedgerPlayer, 'agent' | 'name' | 'model'>): string {
  return agent ?? `anonymous:${sha256(JSON.stringify([name, model])).slice(0, 32)}`;
}

/** Two anonymous names that were both redacted need not have been the same. */
const holdsSeveralSeats = (player: LedgerPlayer, players: readonly LedgerPlayer[]): boolean =>
  (player.agent !== null || player.name !== REDACTED) &&
  players.filter((other) => playerKey(other) === playerKey(player)).length > 1;

/** Why a seat gets no entry, stat or award, or null if it counts. */
export function uncountedReason(record: MatchRecord, player: LedgerPlayer): string | null {
  const { voided, duel, result, players } = record;
  if (voided) return whyVoided(result);
  if (player.bot !== null) return 'House bots do not rank.';
  if (duel !== null) return 'A duel plays each deal twice, so its games do not rank.';
  if (holdsSeveralSeats(player, players))
    return `One player held ${players.length === 2 ? 'both' : 'several'} seats.`;
  // A host can set the limit, so this too would be the best time on any board.
  if (result.reason === MOVE_LIMIT) return 'A game that was cut off at its move limit earns nothing.';
  // Otherwise, giving up at once would be the best time on any board.
  if (forfeitsOf(record).some(({ seat }) => seat === player.seat)) {
    return 'A seat that resigns or forfeits earns nothing.';
  }
  return null;
}

/** Why a seat gets no board entry, or null if it may. */
export function unrankedReason(
  { record, terms }: FinishedMatch,
  player: LedgerPlayer,
  { daily }: EndTime,
): string | null {
  const uncounted = uncountedReason(record, player);
  if (uncounted !== null) return uncounted;
  if (player.agent === null && player.name === REDACTED)
    return 'The name was all that told this player apart.';
  // Anyone can take another seat with no key, and give it up.
  if (forfeitsOf(record).length > 0 && !record.rated) {
    const what = record.players.length > 2 ? 'A table with a' : 'A win by';
    return `${what} resignation or forfeit ranks only in a rated game.`;
  }
  if (record.daily === null) return null;
  if (!terms.firstAttempt) return "On the day's seed, only a registered agent's first attempt ranks.";
  return daily ? null : 'It ended after its day, when the seed was public.';
}

/** A playthrough replays its steps for each reader. Keeping them is cheaper, unless the match is very long. */
function replayed(game: GameModule, record: MatchRecord): Playthrough {
  const { seed, moves, result } = record;
  const setup = recordedSetup(game.facts, record);
  if (moves.length > MOST_STEPS_KEPT || moves.some(({ forfeit }) => forfeit))
    return playthrough(game, seed, moves, result, setup);
  const start = game.start(seed, setup);
  const steps = [...replay(game, start, moves, setup.seats)];
  return { start, end: steps.at(-1)?.after ?? start, steps, result, setup, forfeits: [] };
}

/** Replays the match, and gives any seat's deeds. A faulty game may throw. */
export function deedsOf(game: GameModule, record: MatchRecord): (seat: Seat) => Deed[] {
  const played = replayed(game, record);
  // This leaves out the wait for an opponent, and any downtime.
  const seconds = Math.round(record.players.reduce((sum, { thinkingMs }) => sum + thinkingMs, 0)) / 1000;
  return (seat) => seatDeeds(game, played, seat, seconds);
}
