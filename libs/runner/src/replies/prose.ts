// What the English around a move says of it. Words are played only in a known form of statement, since no list of
// doubts is whole. JSON is an answer by its form, so it stands unless the words around it say otherwise.
import { keyOf } from '@parlor/game-kit';

/** The moves that some words could mean. */
export type Meanings = (words: string) => readonly object[];

/** How much is read on each side of a move. */
export const MOST_PROSE = 4000;
const MOST_WORDS_IN_MOVE = 12;

const pattern = (source: string): RegExp => new RegExp(source.replace(/\n\s*/g, ''), 'i');

const OPENER = String.raw`(?:(?:so|therefore|thus|hence|ok|okay|well|now|finally|sure|alright),? )*`;
const SUBJECT = String.raw`(?:I(?:'ll| will| shall|'m going to| am going to|(?:'ve| have)? (?:choose|chose|chosen|decided?) to)?|let's(?= play| go))`;
const VERB = String.raw`(?:play|choose|pick|go with|go for|respond with|answer with|(?:'m|am) playing)(?: the move)?`;
const LABEL = String.raw`\[?(?:(?:my|the) )?(?:(?:final|best|chosen|next) )?(?:move|answer|choice|action|decision)(?: is:?| will be:?|:|\]:?)`;
const LEAD = pattern(`^${OPENER}(?:${LABEL}(?: to)?|${SUBJECT}(?: ?${VERB})?:?)(?: |$)`);
const REASON =
  /^(?:because|since|as|which|to (?!any|the|his|her|their|that|this|every|another)[a-z]{3,}|[a-z]{3,}ing|[–—-])\b|^[–—-] /;
const DOUBT = /\b(?:or|if|unless|not|never|but|maybe|perhaps|later|next|then|after|when|instead)\b|n't|\?/i;

/** The words just before something that is only mentioned. */
const MENTION = pattern(String.raw`
  (?:\b(?:not|never|cannot|avoid(?:ing)?|reject(?:ed|ing)?|instead of|rather than|or|either|versus|vs\.?|
  played|said|says|sent|wrote|voted|could|might|maybe|perhaps|consider(?:ed|ing)?|tempt(?:ed|ing)|
  e\.g\.|example|such as|if|suppose|(?:what|how) about|(?:option|candidate|alternative|idea)s?(?: \w)?|
  (?:opponent|their|his|her|last|previous)(?:'s)? move|(?:opponent|he|she|they|seat \d+)(?: \w+){1,2})|n't)
  (?:[ ,]+(?:I|we|you|be|is|was|to|the|this|a|going|want|play(?:ing)?|choose|send|try|make|move|do|go|with|just|also))*[ ,:"']*$`);

/** A sentence after a move that takes it back. */
const WITHDRAWAL = pattern(String.raw`
  ^\W*(?:(?:but|oh|ah),? )?(?:wait|actually|no|nope|or|hm+|oops|sorry|correction|alternatively|hold on)\b(?! (?:one|other|piece|need|risk))|
  \binstead\b(?! of)|second thought|scratch that|never ?mind|take (?:that|it) back|reconsider|chang\w+ my (?:mind|move)|
  \b(?:ignore|disregard|withdraw|retract|cancel|reject) (?:that|this|it|the above|my)|\?(?:\W*$)|
  (?:\bnot|n't|\bnever|\bcannot) (?:\w+ ){0,2}(?:play|do|choose|make|send) (?:that|this|it)\b|
  ^\W*(?:(?:but|however),? )?(?:(?:that|this|it|which)(?: move)?)? ?(?:(?:'s|is|was|would be|looks|seems) (?:an? |too )?
  (?:illegal|bad|wrong|mistake|blunder|weak|risky|tempting|not (?:legal|good|possible|allowed|my)|what \w+ (?:\w+ )?(?:played|said)|only an example)|
  (?:would )?(?:loses?|drops?|hangs?|blunders?|fails?)\b)`);
const EXPLANATION =
  /^\W*(?:then|next|later|after(?:wards)?|this|that|it|which|because|since|to|by|the|and|with|from|[a-z]{3,}ing)\b/i;
const PREFERENCE = /\b(?:better|best|stronger|safer|prefer|rather|final|should|must|correct|right)\b/i;

/** Without fences, emphasis and tags, and with a heading joined to what it introduces. */
export function plain(text: string): string {
  return text
    .replace(/```\w*|[`*]|<\/?[\w|]+>|\[\/\w+\]|^#+ /gm, '')
    .replace(/\$?\\boxed\{([^{}]*)\}\$?/g, '$1')
    .replaceAll('’', "'")
    .replace(/[“”]/g, '"')
    .replace(/[^\S\n]+/g, ' ')
    .replace(/([:\]])\s*\n\s*/g, '$1 ');
}

/** The dots of "1. e4" and "e.p." end no sentence, and nor does one within quotes. */
export function sentencesOf(text: string): string[] {
  const sentences = plain(text).match(
    /(?:"[^"\n]*"|(?<=(?:^|[:\n] ?|(?:play|is|with) )\d+)\.+ |[^\n.!?]|[.!?]+(?=\S))+[.!?]*|[.!?]+/g,
  );
  return (sentences ?? []).map((sentence) => sentence.trim()).filter(Boolean);
}

const unquoted = (words: string): string =>
  words.replace(/(?<!e\.p)[.!,]+$/, '').replace(/^(["'])(.*?)\.?\1$/, '$2');

/** The moves that a sentence is, with nothing else in it. */
export const named = (sentence: string, meanings: Meanings): readonly object[] =>
  sentence.includes('?') ? [] : meanings(unquoted(sentence));

/** The moves that a sentence such as "I play e4, to take the centre" or "Final move: e4" says are played. */
export function stated(sentence: string, meanings: Meanings): readonly object[] {
  const [lead] = LEAD.exec(sentence) ?? [];
  if (lead === undefined || sentence.includes('?')) return [];
  const words = sentence.slice(lead.length).split(' ');
  for (let count = Math.min(words.length, MOST_WORDS_IN_MOVE); count > 0; count--) {
    const rest = words.slice(count).join(' ');
    if (rest !== '' && (!REASON.test(rest) || DOUBT.test(rest) || WITHDRAWAL.test(rest))) continue;
    const moves = named(words.slice(0, count).join(' '), meanings);
    if (moves.length > 0) return moves;
  }
  return [];
}

/** The unfinished sentence that a text ends on. */
export function leadIn(before: string): string {
  const text = plain(before.slice(-MOST_PROSE));
  return /(?:(?<!e\.g)[.!?]|\n) ?$/.test(text)
    ? ''
    : (sentencesOf(text.replaceAll('e.g.', 'example')).at(-1) ?? '');
}

export const isLead = (words: string): boolean => LEAD.exec(words)?.[0] === words;
export const isFinal = (words: string): boolean => /\bfinal/i.test(words);
export const takesBack = (sentence: string): boolean => WITHDRAWAL.test(sentence);

/** Whether what follows these words is negated, supposed, quoted or one of several. */
export const onlyMentions = (words: string): boolean =>
  MENTION.test(words.slice(-200)) || /^>|^(?:if|suppose|should I)\b(?!.*\bso\b)/i.test(words);

function mentioned(sentence: string, meanings: Meanings): object[] {
  const words = sentence.split(/[\s,;:()"]+/);
  return words.flatMap((_, place) =>
    [1, 2, 3].flatMap((count) => named(words.slice(place, place + count).join(' '), meanings)),
  );
}

/** Whether the text after a move takes it back, or puts another in its place. `isLegal` tells a move from a square. */
export function withdraws(
  after: string,
  move: object,
  meanings: Meanings,
  isLegal: (move: object) => boolean,
): boolean {
  const isOwn = (other: object): boolean => keyOf(other) === keyOf(move);
  return sentencesOf(after).some((sentence) => {
    if (takesBack(sentence)) return true;
    const said = stated(sentence, meanings);
    if (said.length > 0) return !said.some(isOwn);
    const moves = mentioned(sentence, meanings).filter((other) => isOwn(other) || isLegal(other));
    if (moves.some(isOwn) && /\b(?:not|never|cannot|illegal|blunder|mistake)\b|n't/i.test(sentence))
      return true;
    if (moves.every(isOwn)) return false;
    return PREFERENCE.test(sentence) || !(EXPLANATION.test(sentence) || isOwn(moves[0] ?? {}));
  });
}
