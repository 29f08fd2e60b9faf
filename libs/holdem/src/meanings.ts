import { type OpenFields, wordsOf, type WrittenMove } from '@parlor/game-kit';
import type { Move } from './move';
import type { Observation } from './observe';

const FILLERS = ['a', 'the', 'my', 'it', 'this', 'hand', 'chips', 'amount', 'size', 'go'];
const ALL_IN = /^(?:(?:raise|bet|move|push) (?:to )?)?(?:all ?in|shove|jam)(?: (?:for|to))?(?: (\d+))?$/;
const RAISE = /^(?:re ?)?(?:raise|bet)((?: (?:to|total))+| by)? (\d{1,9})$/;

/** "Raise 300" may be a total, an increase, or the chips put in. They are the same only if nobody has bet. */
export function moveMeanings(written: WrittenMove, { table, waiting, toCall, raise }: Observation): Move[] {
  const text = wordsOf(written, FILLERS)
    .join(' ')
    .replace(/\$|(?<=\d),(?=\d{3}\b)/g, '');
  // A model that fills in an amount for every move gives these none.
  const type = text.replace(/ (?:to )?(?:0|null)$/, '');
  if (type === 'fold' || type === 'check' || type === 'call') return [{ type }];
  if (text === `call ${toCall}`) return [{ type: 'call' }];

  const { bet = 0, stack = 0 } = table[waiting[0] ?? -1] ?? {};
  const allIn = ALL_IN.exec(text);
  if (allIn) {
    if (allIn[1] !== undefined && ![stack, bet + stack].includes(Number(allIn[1]))) return [];
    return [raise ? { type: 'raise', to: raise.max } : { type: 'call' }];
  }
  if (/^call all ?in$/.test(text)) return [{ type: 'call' }];
  if (/^min(?:imum)? ?(?:raise|bet)$/.test(text)) return raise ? [{ type: 'raise', to: raise.min }] : [];

  const [, how, digits = 0] = RAISE.exec(text) ?? [];
  const amount = Number(digits);
  if (amount === 0) return [];
  const increased = bet + toCall + amount;
  const totals = how === undefined ? [amount, bet + amount, increased] : [how === ' by' ? increased : amount];
  return totals.map((to) => ({ type: 'raise', to }));
}

export const openFields = ({ raise }: Observation, { type }: Move): OpenFields =>
  type === 'raise' && raise ? { to: { type: 'integer', minimum: raise.min, maximum: raise.max } } : {};
