// How an outside match is stored, so that it can be read without its engine. A game's text often grows with each
// move, so a position is kept as its difference from the one before.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { applyDelta, createDelta, getDeltaTargetSize } from 'fossil-delta';
import { LRUCache } from 'lru-cache';
import type { GameModule, OutsideDescription, Result, Setup } from '../game';
import type { RecordedMove } from '../replay';
import type { OutsidePosition } from './host';
import { bareStep, outsideGame } from './outside-game';
import { rulesOnTape } from './rules';
import { MAX_POSITION_CHARACTERS, openingState, type OutsideState, stateAfter } from './state';

export interface PackedPosition {
  readonly hash: string;
  /** Base64 of a deflated Fossil delta from the JSON of the position before. */
  readonly delta: string;
}

export interface PackedOpening extends PackedPosition {
  /** Base64 of the deflated JSON of its OutsideDescription. */
  readonly game: string;
}

/** A record may be a stranger's, so nothing unpacks to more than a position can be. */
const MOST_BYTES = 4 * MAX_POSITION_CHARACTERS;
/** Most deltas are short, and zlib's default tables take longer to set up than they take to squeeze. */
const SHORT = { bytes: 4096, options: { windowBits: 12, memLevel: 4, chunkSize: 4096 } };

/** A position this short deflates to little more than its difference, which takes longer to find. */
const WHOLE_BYTES = 1024;

const squeeze = (bytes: Uint8Array): string =>
  deflateRawSync(bytes, bytes.length > SHORT.bytes ? {} : SHORT.options).toString('base64');
const expand = (text: string): Buffer =>
  inflateRawSync(Buffer.from(text, 'base64'), { maxOutputLength: MOST_BYTES });
const bytesOf = (value: object | null): Uint8Array => Buffer.from(value ? JSON.stringify(value) : '');

export function packPosition(before: unknown, after: unknown): PackedPosition {
  const { hash, position, characters } = after as OutsideState;
  const from = characters > WHOLE_BYTES ? ((before as OutsideState | null)?.position ?? null) : null;
  return { hash, delta: squeeze(createDelta(bytesOf(from), bytesOf(position))) };
}

function unpack(before: OutsidePosition | null, { delta }: PackedPosition): OutsidePosition {
  const bytes: Uint8Array = expand(delta);
  if (getDeltaTargetSize(bytes) > MOST_BYTES) throw new RangeError('A stored position is too large.');
  return JSON.parse(Buffer.from(applyDelta(bytesOf(before), bytes)).toString()) as OutsidePosition;
}

const packedGames = new WeakMap<OutsideDescription, string>();

export function packOpening(description: OutsideDescription, state: unknown): PackedOpening {
  const game = packedGames.get(description) ?? squeeze(bytesOf(description));
  packedGames.set(description, game);
  return { ...packPosition(null, state), game };
}

const unpackedGames = new LRUCache<string, GameModule>({
  max: 500,
  memoMethod: (game) => outsideGame(JSON.parse(expand(game).toString()) as OutsideDescription),
});

/** A stored match's game, which can read it but not play on. */
export const unpackGame = ({ game }: Pick<PackedOpening, 'game'>): GameModule => unpackedGames.memo(game);

export const unpackOpening = (seed: string, setup: Setup, opening: PackedPosition): OutsideState =>
  openingState(seed, setup, unpack(null, opening));

export function unpackStep(before: unknown, step: RecordedMove, packed: PackedPosition): OutsideState {
  const state = before as OutsideState;
  return stateAfter(state, bareStep(step), unpack(state.position, packed));
}

/** Rules that walk one stored match, as those of `Engine.replay` do, but without the engine. */
export function storedRules(
  opening: PackedOpening,
  moves: readonly (RecordedMove & { readonly position?: PackedPosition | undefined })[],
): GameModule {
  return rulesOnTape(unpackGame(opening), {
    steps: moves.map(bareStep),
    at(count, before) {
      const packed = count === 0 ? opening : moves[count - 1]?.position;
      return packed ? unpack(before, packed) : { ok: false, reason: 'No position was stored for it.' };
    },
  });
}

/** Stands in for the opening of a match whose game failed to give one. */
export function blankOpening(seed: string, setup: Setup, result: Result): OutsideState {
  const each = <T>(value: T): T[] => Array<T>(setup.seats).fill(value);
  const position = { movers: [], observations: each({}), spectator: {}, legal: each([]), result, events: [] };
  return openingState(seed, setup, position);
}
