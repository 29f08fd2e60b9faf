import { delimiter } from 'node:path';
import { parseJson } from '@parlor/runner';
import { Games, Settings } from '@parlor/server';
import { InvalidArgumentError, Option } from 'commander';

/** A parser for an option that takes a whole number. */
export function whole(min: number, max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    const range = max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${max}`;
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
  };
}

/** A parser for an option that takes any number. */
export function decimal(text: string): number {
  if (/^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text) && Number.isFinite(Number(text)))
    return Number(text);
  throw new InvalidArgumentError('Give a number, such as 0, -20 or 0.05.');
}

export const budgetOption = (): Option =>
  new Option('--budget <dollars>', 'the most to spend, with earlier runs that this one resumes').argParser(
    (text: string) => {
      if (/^(\d+\.?\d*|\.\d+)$/.test(text)) return Number(text);
      throw new InvalidArgumentError('Give a number of dollars, such as 25 or 0.50.');
    },
  );

export const privateOption = (): Option =>
  new Option(
    '--private <folder>',
    'for the arena, tokens and attempts (default: that of --out, with -private)',
  );

export const jsonOption = (): Option => new Option('--json', 'print JSON, for programs');

export const gameOption = (): Option =>
  new Option(
    '--game <path>',
    'load a plug-in, a .py game, openspiel:NAME or textarena:ID, beside those in PARLOR_GAMES; may be repeated',
  ).argParser((path: string, earlier: string[] | undefined) => [...(earlier ?? []), path]);

/** A value is JSON where it can be read as that, and otherwise text. */
export const setupOption = (): Option =>
  new Option(
    '--option <name=value>',
    "one of the game's options, such as hands=20; may be repeated",
  ).argParser((text: string, earlier: object | undefined) => {
    const [, name, value = ''] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
    if (name === undefined) throw new InvalidArgumentError('Give NAME=VALUE, such as hands=20.');
    return { ...earlier, [name]: parseJson(value) ?? value };
  });

/** PARLOR_GAMES with the paths of --game added. */
export const gamesSetting = (paths: readonly string[] = []): string =>
  [process.env.PARLOR_GAMES ?? '', ...paths].join(delimiter);

/** The built-in games and the plug-ins, for a command that works without a server. */
export const loadGames = (paths?: readonly string[]): Promise<Games> =>
  Games.load(new Settings({ PARLOR_GAMES: gamesSetting(paths) }).games);
