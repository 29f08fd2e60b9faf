import { inspect } from 'node:util';
import type { Bot, GameModule, Judge } from '../game';
import { isRecord } from '../input';
import { Random } from '../random';
import { difference } from './json';
import { Fault } from './report';

type Method = (...args: unknown[]) => unknown;
type Shape = readonly [expected: string, fits: (value: unknown) => boolean];

const isString = (value: unknown): boolean => typeof value === 'string';
const isListOf = (value: unknown, fits: Shape[1]): boolean => Array.isArray(value) && value.every(fits);
const STATE: Shape = ['a state', (value) => value !== undefined];
const OBJECT: Shape = ['an object', isRecord];
const VALUATION: Shape = [
  '{loss} or null',
  (value) => value === null || (isRecord(value) && 'loss' in value),
];

function orRefusal(expected: string, fits: (value: Readonly<Record<string, unknown>>) => boolean): Shape {
  return [
    `${expected} or a refusal with a reason`,
    (value) =>
      isRecord(value) &&
      (value.ok === true ? fits(value) : value.ok === false && isString(value.reason) && value.reason !== ''),
  ];
}

function isEvent(value: unknown): boolean {
  if (!isRecord(value)) return isString(value);
  const addressed = isListOf(value.to, Number.isInteger);
  if (!('said' in value)) return isString(value.text) && addressed;
  return isString(value.said) && Number.isInteger(value.speaker) && (value.to === undefined || addressed);
}

const APPLIED = orRefusal(
  '{ok: true, state, events}, where an event is a string, {text, to} or {speaker, said},',
  ({ state, events }) => state !== undefined && isListOf(events, isEvent),
);

/** A plug-in may be plain JavaScript, so what its methods return is checked as they run. */
const RETURNS = {
  start: STATE,
  toMove: ['a seat or null', (value) => value === null || Number.isInteger(value)],
  legal: ['a list of objects', (value) => isListOf(value, isRecord)],
  parse: orRefusal('{ok: true, move}', ({ move }) => isRecord(move)),
  apply: APPLIED,
  movers: ['a list of seats', (value) => isListOf(value, Number.isInteger)],
  forfeit: APPLIED,
  draw: OBJECT,
  result: ['an object or null', (value) => value === null || isRecord(value)],
  observe: OBJECT,
  hint: ['a string', isString],
  moveName: ['a string', isString],
  moveMeanings: ['a list of objects', (value) => isListOf(value, isRecord)],
  openFields: ['an object of schemas', (value) => isRecord(value) && Object.values(value).every(isRecord)],
  score: ['a finite number', Number.isFinite],
  deal: ['an object', (value) => typeof value === 'object' && value !== null],
  redeal: STATE,
  critique: ['a string', isString],
  deeds: ['a list of objects', (value) => isListOf(value, isRecord)],
  winChances: ['a list of numbers', (value) => isListOf(value, Number.isFinite)],
  luck: ['a list of numbers', (value) => isListOf(value, Number.isFinite)],
} satisfies Partial<Record<keyof GameModule, Shape>>;

const brief = (value: unknown): string => inspect(value, { depth: 1, breakLength: Infinity });

/** Drawing from a Random moves it on, which is its job. */
function picture(args: unknown[]): string {
  return JSON.stringify(args, (_, value: unknown) => (value instanceof Random ? null : value));
}

function guardMethod(name: string, method: Method, [expected, fits]: Shape, watch: boolean): Method {
  return (...args) => {
    const before = watch ? picture(args) : null;
    let value: unknown;
    try {
      value = method(...args);
    } catch (error) {
      if (error instanceof Fault) throw error;
      const thrown = inspect(error).split('\n').slice(0, 4).join('\n');
      throw new Fault('throws', `${name}(${args.map(brief).join(', ')}) threw ${thrown}`);
    }
    if (before !== null && picture(args) !== before) {
      const change = difference(JSON.parse(before), JSON.parse(picture(args)), 'arguments');
      throw new Fault('mutation', `${name} changed what it was given: ${change}.`);
    }
    if (!fits(value)) throw new Fault('shape', `${name} returned ${brief(value)}, not ${expected}.`);
    return value;
  };
}

/**
 * The same game, with a Fault for any call that throws or returns the wrong shape, and with `watch`, for
 * any that changes an argument. Freezing was rejected: sloppy-mode code writes to a frozen object in silence.
 */
export function guard(game: GameModule, watch: boolean): GameModule {
  const methods = Object.entries(RETURNS).flatMap(([name, shape]) => {
    const method = Reflect.get(game, name) as Method | undefined;
    return method ? [[name, guardMethod(name, method.bind(game), shape, watch)]] : [];
  });
  const bots = game.bots?.map((bot): Bot => {
    const choose = guardMethod(`${bot.name}.choose`, bot.choose.bind(bot) as Method, OBJECT, watch);
    return { name: bot.name, version: bot.version, costly: bot.costly, choose: choose as Bot['choose'] };
  });
  const { facts, beforeDeal, resignation } = game;
  const writer = <Part extends object>(part: Part, name: string, member: keyof Part & string): never =>
    guardMethod(`${name}.${member}`, (part[member] as Method).bind(part), RETURNS.hint, watch) as never;
  const notation = game.notation && { ...game.notation, write: writer(game.notation, 'notation', 'write') };
  const chapters = game.chapters && {
    title: writer(game.chapters, 'chapters', 'title'),
    line: writer(game.chapters, 'chapters', 'line'),
  };
  const judge = game.judge && {
    ...game.judge,
    value: guardMethod(
      'judge.value',
      game.judge.value.bind(game.judge) as Method,
      VALUATION,
      watch,
    ) as Judge['value'],
  };
  return {
    ...(Object.fromEntries(methods) as GameModule),
    facts,
    beforeDeal,
    resignation,
    bots,
    notation,
    chapters,
    judge,
  };
}
