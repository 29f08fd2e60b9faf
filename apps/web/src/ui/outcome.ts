import { type Outcome, outcomeOf } from '@parlor/game-kit/outcome';
import type { GiveUpCause, LedgerRow, Result } from '@parlor/protocol';
import { capitalised, figure } from './format';

/** A plug-in's own endings are shown as it names them. */
export const ENDINGS: ReadonlyMap<string, string> = new Map([
  ['verve', 'Out of verve'],
  ['deck', 'Out of cards'],
  ['classical', 'Turned classical'],
  ['banked', 'Banked'],
  ['hands', 'All hands played'],
  ['no-werewolves', 'No werewolf left'],
  ['parity', 'Village overrun'],
  ['forfeits', 'The others left'],
  ['resigned', 'Resigned'],
  ['idle', 'Out of time'],
  ['move-limit', 'Move limit'],
  ['engine-fault', 'The game failed'],
]);

/** What the loser did. */
export const DEFEATS: ReadonlyMap<string, string> = new Map([
  ['verve', 'ran out of verve'],
  ['deck', 'ran out of cards'],
  ['classical', 'had nothing left uncertain'],
  ['resigned', 'resigned'],
  ['idle', 'ran out of time'],
]);

/** Why a player says that it had to resign. */
export const GAVE_UP: Readonly<Record<GiveUpCause, string>> = {
  'no-legal-move': 'ran out of attempts at a legal move',
  'cut-off': 'ran out of attempts, its replies cut off',
};

export const endingOf = (reason: string): string =>
  ENDINGS.get(reason) ?? capitalised(reason.replaceAll('-', ' '));

/** The arena voids such a match itself. */
export const gameFailed = ({ reason }: Result): boolean => reason === 'engine-fault';

export const OUT_OF_ATTEMPTS = 'Out of attempts';

/** Why a seat was given up, from a forfeit's reason or a `GiveUpCause`. */
export const leftText = (cause: string): string => (cause in GAVE_UP ? OUT_OF_ATTEMPTS : endingOf(cause));

/** How each seat fared, by seat. */
export const outcomesOf = (result: Result, seats: number): Outcome[] =>
  Array.from({ length: seats }, (_, seat) => outcomeOf(result, seat, seats));

export const seatsThat = (verdict: Outcome['verdict'], result: Result, seats: number): number[] =>
  outcomesOf(result, seats).flatMap((outcome, seat) => (outcome.verdict === verdict ? [seat] : []));

/** The result in words, unless one seat won for itself alone and so is to be named. */
export function sharedVerdict(result: Result, seats: number): string | null {
  const { teams, scores } = result;
  if (gameFailed(result)) return 'No result';
  if (seats === 1) return scores?.[0] === undefined ? 'Finished' : `Final score ${figure(scores[0])}`;
  const [first] = seatsThat('won', result, seats);
  if (teams && new Set(teams).size === 1) return first === undefined ? 'All lost' : 'All won';
  if (first === undefined) {
    const level = seatsThat('drew', result, seats).length;
    return level === seats ? 'Drawn' : level > 0 ? 'First place shared' : 'Nobody won';
  }
  return teams?.[first] === undefined ? null : `${capitalised(teams[first])} won`;
}

/** In the manner of a chess score, with seat 0 first. For one seat or two. */
export function scoreOf(result: Result, seats: number): string {
  if (gameFailed(result)) return '–';
  if (seats === 1) return result.scores?.[0] === undefined ? '–' : figure(result.scores[0]);
  return outcomesOf(result, seats)
    .map(({ verdict }) => (verdict === 'won' ? '1' : verdict === 'drew' ? '½' : '0'))
    .join('–');
}

/** How a seat left a finished game early, if it did. A resignation may not have been its choice. */
export function leavingOf({ players, forfeits }: LedgerRow, seat: number): string | undefined {
  const gaveUp = players.find((player) => player.seat === seat)?.selfReported?.gaveUp;
  if (gaveUp) return GAVE_UP[gaveUp];
  return DEFEATS.get(forfeits?.find((each) => each.seat === seat)?.reason ?? '');
}
