import { formatFor } from '@parlor/ratings/wording';

const LOCALE = 'en';
const numbers = new Intl.NumberFormat(LOCALE, { maximumFractionDigits: 2 });
const relative = new Intl.RelativeTimeFormat(LOCALE, { style: 'short' });
const UNITS = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

export const figure = (value: number): string => numbers.format(value).replace('-', '−');
export const rounded = (value: number): string => String(Math.round(value)).replace('-', '−');
export const percent = (share: number): string => `${Math.round(100 * share)}%`;
export const counted = (count: number, noun: string): string =>
  `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;
export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function signed(value: number): string {
  const whole = Math.round(value);
  return whole === 0 ? '0' : `${whole > 0 ? '+' : '−'}${Math.abs(whole)}`;
}

/** With the digits that the interval needs. */
export function formatOf(...terms: Parameters<typeof formatFor>): (value: number) => string {
  const format = formatFor(...terms);
  return (value) => format(value).replace('-', '−');
}

export function fromNow(time: string, now: number): string {
  const seconds = (Date.parse(time) - now) / 1000;
  const [unit, size] = UNITS.find(([, each]) => Math.abs(seconds) >= each) ?? [];
  if (unit) return relative.format(Math.round(seconds / size), unit);
  return seconds > 0 ? 'within a minute' : 'just now';
}

export const signedFigure = (value: number): string =>
  value === 0 ? '0' : `${value > 0 ? '+' : '−'}${figure(Math.abs(value))}`;

const QUOTED = 40;

/** The start of a player's words, for a title. Nothing in them can close the quote or reorder what follows. */
export function quoted(said: string): string {
  const characters = Array.from(said.replace(/[\s\p{Bidi_Control}]+/gu, ' '));
  return JSON.stringify(characters.slice(0, QUOTED).join('') + (characters.length > QUOTED ? '…' : ''));
}

export const labelOf = (key: string): string =>
  capitalised(key.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase());

/** A match's options, each in a few words. One that is turned off goes unsaid. */
export const optionsText = (options: Readonly<Record<string, unknown>>): string[] =>
  Object.entries(options).flatMap(([name, value]) => {
    if (typeof value === 'boolean') return value ? [labelOf(name)] : [];
    return [`${labelOf(name)}: ${typeof value === 'string' ? value : JSON.stringify(value)}`];
  });
