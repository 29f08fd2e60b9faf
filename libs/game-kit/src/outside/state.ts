import { createHash } from 'node:crypto';
import { EngineFault } from '../engine-fault';
import type { Setup } from '../game';
import { isRecord } from '../input';
import { keyOf } from '../move-key';
import type { OutsidePosition, OutsideStep } from './host';

/** Of one position as JSON, with every viewer's observation. */
export const MAX_POSITION_CHARACTERS = 1_000_000;

/** The state of an outside game: a position, and all that is needed to reach it again. */
export interface OutsideState {
  readonly seed: string;
  readonly setup: Setup;
  readonly steps: readonly OutsideStep[];
  readonly position: OutsidePosition;
  /** Of this position and all before it. It begins with the seed, so no guess at a hidden card can be tried on it. */
  readonly hash: string;
  /** Of the position as JSON. */
  readonly characters: number;
}

const hashOf = (before: string, position: string): string =>
  createHash('sha256').update(`${before}\n`).update(position).digest('hex').slice(0, 32);

const isList = (value: unknown): value is readonly unknown[] => Array.isArray(value);

function isEvent(event: unknown): boolean {
  if (!isRecord(event)) return typeof event === 'string';
  if ('said' in event) return typeof event.said === 'string' && (event.to === undefined || isList(event.to));
  return typeof event.text === 'string' && isList(event.to);
}

function positionError(position: OutsidePosition, seats: number): string | null {
  const { movers, observations, spectator, legal, result, events } = position;
  const isSeat = (seat: unknown): boolean =>
    Number.isInteger(seat) && Number(seat) >= 0 && Number(seat) < seats;
  const bySeat = (list: unknown, fits: (item: unknown) => boolean): boolean =>
    isList(list) && list.length === seats && list.every(fits);
  if (!isList(movers) || !movers.every((seat, at) => isSeat(seat) && seat > (movers[at - 1] ?? -1)))
    return '`movers` must list seats in rising order.';
  if (!bySeat(observations, isRecord) || !isRecord(spectator))
    return 'Each seat and the spectator need an object as their observation.';
  if (!bySeat(legal, (moves) => isList(moves) && moves.every(isRecord)))
    return '`legal` must have a list of objects for each seat.';
  if (!isList(events) || !events.every(isEvent)) return '`events` must be a list of lines for the log.';
  if ((result === null) === (movers.length === 0)) return 'Either a seat is to move, or there is a result.';
  if (result === null) return null;
  const fits =
    isRecord(result) &&
    typeof result.reason === 'string' &&
    (result.winner === null || isSeat(result.winner)) &&
    [result.scores, result.payoffs].every((list) => list === undefined || bySeat(list, Number.isFinite)) &&
    (result.teams === undefined || bySeat(result.teams, (team) => typeof team === 'string'));
  return fits
    ? null
    : 'A result needs a `winner` or null, a `reason`, and any `payoffs` as a number for each seat.';
}

/** A position that a host gave, with its fields in the one order in which they are hashed. */
export function checkedPosition(given: OutsidePosition, seats: number): OutsidePosition {
  const error = positionError(given, seats);
  if (error !== null) throw new EngineFault('raised', error);
  const { movers, observations, spectator, legal, result, events, score } = given;
  return { movers, observations, spectator, legal, result, events, ...(Number.isFinite(score) && { score }) };
}

function textOf(position: OutsidePosition): string {
  const text = JSON.stringify(position);
  if (text.length <= MAX_POSITION_CHARACTERS) return text;
  throw new EngineFault('raised', `A position may have ${MAX_POSITION_CHARACTERS} characters of JSON.`);
}

export function openingState(seed: string, setup: Setup, position: OutsidePosition): OutsideState {
  const text = textOf(position);
  return {
    seed,
    setup,
    steps: [],
    position,
    hash: hashOf(keyOf([seed, setup]), text),
    characters: text.length,
  };
}

export function stateAfter(before: OutsideState, step: OutsideStep, position: OutsidePosition): OutsideState {
  const [{ seed, setup }, text] = [before, textOf(position)];
  const hash = hashOf(before.hash + keyOf(step), text);
  return { seed, setup, steps: [...before.steps, step], position, hash, characters: text.length };
}
