import { quote } from '@parlor/game-kit';
import { z } from 'zod';
import { misuse } from './failure';

/** A line break would end the command that carries it. */
const OneLine = z.string().regex(/^[^\r\n]{0,500}$/, 'Give one line of at most 500 characters');

/** How strongly an engine plays. It stops at whichever limit it reaches first. */
export const UciSettings = z
  .strictObject({
    nodes: z.int().positive(),
    /** In milliseconds. */
    movetime: z.int().min(1).max(86_400_000),
    depth: z.int().positive(),
    options: z.record(OneLine, z.union([OneLine, z.int(), z.boolean()])),
  })
  .partial();
export type UciSettings = z.infer<typeof UciSettings>;

type Options = NonNullable<UciSettings['options']>;

const DEFAULT_NODES = 100_000;

export function limitsOf({ nodes, movetime, depth }: UciSettings): Record<string, number> {
  const given = Object.entries({ nodes, movetime, depth }).flatMap(([name, value]) =>
    value ? [[name, value] as const] : [],
  );
  return given.length > 0 ? Object.fromEntries(given) : { nodes: DEFAULT_NODES };
}

/** What an option that is declared so takes, unless `value` is such. */
function wanted(declaration: string, value: Options[string]): string | undefined {
  const [type] = declaration.split(' ');
  if (type === 'check') return typeof value === 'boolean' ? undefined : 'true or false';
  if (type === 'spin') {
    const [min = -Infinity, max = Infinity] = [/ min (\S+)/, / max (\S+)/].map((bound) => {
      const found = bound.exec(declaration);
      return found ? Number(found[1]) : undefined;
    });
    return typeof value === 'number' && value >= min && value <= max
      ? undefined
      : `a number from ${min} to ${max}`;
  }
  const choices = declaration.split(' var ').slice(1);
  return type !== 'combo' || choices.includes(String(value)) ? undefined : `one of ${choices.join(', ')}`;
}

/**
 * The options as the engine spells them, in order of name. Engines ignore a bad option in silence, which would put
 * a strength on the ledger that never played, so each is checked against the engine's answer to `uci`.
 */
export function checkedOptions(options: Options, greeting: string): Options {
  const declared = [...greeting.matchAll(/^option name (.+?) type (.+?)\s*$/gm)].map(
    ([, name = '', declaration = '']) => ({ name, declaration }),
  );
  const entries = Object.entries(options).map(([given, value]) => {
    const option = declared.find(({ name }) => name.toLowerCase() === given.toLowerCase());
    if (!option) {
      const names = declared.map(({ name }) => name).join(', ');
      throw misuse(`The engine has no option ${quote(given)}. It has ${names || 'none'}.`);
    }
    const takes = wanted(option.declaration, value);
    if (takes) throw misuse(`The engine's option ${option.name} takes ${takes}, not ${quote(value)}.`);
    return [option.name, value] as const;
  });
  const checked = Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
  if (
    'UCI_Elo' in checked &&
    checked.UCI_LimitStrength !== true &&
    declared.some(({ name }) => name === 'UCI_LimitStrength')
  )
    throw misuse('UCI_Elo does nothing unless the option UCI_LimitStrength is true.');
  return checked;
}
