// Refused answers, grouped by what their refusals have in common. No game is known here, so it goes by the words.
import type { Misunderstanding } from '@parlor/protocol';
import { groupBy } from '../fit/counts';

const CAUSES_SHOWN = 6;
const EXAMPLES = 3;
/** Rarer forms are not compared with each other, which would take the square of their number. */
const FORMS_MERGED = 200;
const CAUSE_LENGTH = 200;
const GAP = '…';

export type Refusal = Misunderstanding['examples'][number];

const QUOTED = /"(?:[^"\\]|\\.)*"/g;
/** JSON, quoted text, and words with a digit, such as squares, amounts and ids. */
const PARTICULAR = /\{.*\}|"(?:[^"\\]|\\.)*"|[^\s,.:;]*\d[^\s,.:;]*/g;

/** The first sentence says what was wrong, and the rest what to send instead. */
function firstSentence(refusal: string): string {
  const start = refusal.slice(0, CAUSE_LENGTH).toWellFormed();
  // A full stop in a player's quoted words ends nothing.
  const end = start.replace(QUOTED, (quoted) => '_'.repeat(quoted.length)).search(/(?<=[.?!])\s+\p{Lu}/u);
  return end < 0 ? start : start.slice(0, end);
}

const formOf = ({ refusal }: Refusal): string =>
  firstSentence(refusal)
    .replace(PARTICULAR, GAP)
    .replace(/…(?:(?:,| or| and)+ …)+/g, GAP);

interface Cause {
  words: string[];
  readonly refusals: Refusal[];
}

/** Long forms that differ in one word, such as the name of a piece, are one cause. */
function merge(causes: Cause[], words: string[], refusals: readonly Refusal[]): void {
  const isNear = ({ words: known }: Cause): boolean =>
    words.length >= 6 &&
    known.length === words.length &&
    known.filter((word, place) => word !== words[place]).length <= 1;
  const near = causes.slice(0, FORMS_MERGED).find(isNear);
  if (!near) {
    causes.push({ words, refusals: [...refusals] });
    return;
  }
  near.words = near.words.map((word, place) => (word === words[place] ? word : GAP));
  for (const refusal of refusals) near.refusals.push(refusal);
}

function described({ words, refusals }: Cause): Misunderstanding {
  const sentences = new Set(refusals.map(({ refusal }) => firstSentence(refusal)));
  const byMatch = [...groupBy(refusals, ({ game }) => game).values()];
  // From different matches, as far as there are any.
  const examples = new Set([...byMatch.flatMap((own) => own.slice(0, 1)), ...refusals]);
  return {
    cause: sentences.size === 1 ? [...sentences].join() : words.join(' ').replace(/…\.$/, GAP),
    count: refusals.length,
    games: byMatch.length,
    examples: [...examples].slice(0, EXAMPLES),
  };
}

export function misunderstandingsOf(refusals: readonly Refusal[]): Misunderstanding[] {
  const causes: Cause[] = [];
  const forms = [...groupBy(refusals, formOf)].sort(([, a], [, b]) => b.length - a.length);
  for (const [form, alike] of forms) merge(causes, form.split(' '), alike);
  return causes
    .sort((a, b) => b.refusals.length - a.refusals.length)
    .slice(0, CAUSES_SHOWN)
    .map(described);
}
