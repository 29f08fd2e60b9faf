// An outside game as an ordinary GameModule, which reads its positions and can walk a match that has been played.
import { EngineFault } from '../engine-fault';
import {
  type Applied,
  type Bot,
  type GameEvent,
  type GameModule,
  type OutsideDescription,
  type Refusal,
  refuse,
} from '../game';
import { isRecord, quote } from '../input';
import { keyOf } from '../move-key';
import { defaultSetup } from '../setup';
import { quoteText } from '../speech';
import type { OutsidePosition, OutsideStep } from './host';
import { openingState, type OutsideState, stateAfter } from './state';

/** Of a move as JSON. */
export const MAX_OUTSIDE_MOVE = 20_000;

/** What a bot that lives in the engine chooses here. A slipping form of it may choose a move instead. */
export const ASK_THE_HOST: object = Object.freeze({});

export type OutsideRules = GameModule<OutsideState, object, object, GameEvent>;

/** Postgres can store neither a NUL nor half of a surrogate pair, which are all that JSON escapes like this. */
const UNSTORABLE = /(?<!\\)(?:\\\\)*\\u(?:0000|d[89a-f])/;

function parse(input: unknown): ReturnType<OutsideRules['parse']> {
  if (!isRecord(input)) return refuse(`A move must be an object, not ${quote(input)}.`);
  const text = JSON.stringify(input);
  if (text.length > MAX_OUTSIDE_MOVE)
    return refuse(`A move may have ${MAX_OUTSIDE_MOVE} characters of JSON.`);
  if (UNSTORABLE.test(text)) return refuse('A move may hold no NUL and no half of a surrogate pair.');
  return { ok: true, move: input };
}

const NAME_LENGTH = 40;

function nameOf(move: object): string {
  const { name, text } = move as Readonly<Record<string, unknown>>;
  if (typeof name === 'string') return name;
  if (typeof text !== 'string') return Object.values(move).map(quote).join(' ');
  // A player's own words, which often end with the move.
  return quoteText(text.length > NAME_LENGTH ? `…${text.slice(-NAME_LENGTH).toWellFormed()}` : text);
}

function needsEngine(): never {
  throw new EngineFault('missing', 'An outside game is played through engineOf(game).');
}

export function outsideRules({
  facts,
  chance,
  forfeits,
  houseScale,
  bots = [],
}: OutsideDescription): OutsideRules {
  return {
    facts,
    start: needsEngine,
    apply: needsEngine,
    ...(forfeits && { forfeit: needsEngine }),
    parse,
    toMove: ({ position }) => position.movers[0] ?? null,
    movers: ({ position }) => position.movers,
    legal: ({ position }, seat) => (position.movers.includes(seat) ? (position.legal[seat] ?? []) : []),
    result: ({ position }) => position.result,
    observe: ({ position }, viewer) =>
      viewer === null ? position.spectator : (position.observations[viewer] as object),
    hint: () => '',
    ...(facts.seats === 1 && {
      score: ({ position }) => position.result?.scores?.[0] ?? position.score ?? 0,
    }),
    moveName: (_observation, move) => nameOf(move),
    ...(houseScale && { houseScale }),
    bots: bots.map(({ name, version }): Bot => ({ name, version, costly: true, choose: () => ASK_THE_HOST })),
    // Chance is drawn as play goes on, so the seed is all that tells one deal from another.
    ...(chance && { deal: (seed: string) => ({ seed }) }),
  };
}

/** One match of an outside game, as far as it is known. */
export interface Tape {
  readonly steps: readonly OutsideStep[];
  /** The position after this many steps, or why the last of them was refused. */
  at(count: number, before: OutsidePosition | null): OutsidePosition | Refusal;
}

/** The rules of an outside game for one match alone, whose moves they make without the engine. */
export function rulesOnTape(game: GameModule, tape: Tape): GameModule {
  const follow = (
    state: OutsideState,
    isNext: (step: OutsideStep) => boolean,
  ): Applied<unknown, GameEvent> | Refusal => {
    const step = tape.steps[state.steps.length];
    if (!step || !isNext(step)) return refuse('That is not how this match went on.');
    const position = tape.at(state.steps.length + 1, state.position);
    if ('ok' in position) return position;
    return { ok: true, state: stateAfter(state, step, position), events: position.events };
  };
  return {
    ...game,
    start(seed, setup = defaultSetup(game.facts)) {
      const position = tape.at(0, null);
      if ('ok' in position) throw new EngineFault('raised', position.reason);
      return openingState(seed, setup, position);
    },
    apply: (state, seat, move) =>
      follow(state as OutsideState, (step) => step.seat === seat && keyOf(step.move) === keyOf(move)),
    ...(game.forfeit && {
      forfeit: (state, seat) => follow(state as OutsideState, (step) => step.seat === seat && !step.move),
    }),
  };
}
