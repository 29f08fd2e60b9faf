// What the English around a move says of it. Words are played only in a known form of statement, since no list of
// doubts is whole. JSON is an answer by its form, so it stands unless the words around it say otherwise.
import { keyOf } from '@parlor/game-kit';

/** The moves that some words could mean. */
export type Meanings = (words: string) => readonly object[];

/** How much is read on each side of a move. */
export const MOST_PROSE = 4000;
const MOST_WORDS_IN_MOVE = 12;

const pattern = (source: string): RegExp => new RegExp(source.replace(/\n\s*/g, ''), 'i');

/** A clause that gives a reason for what follows, and sets no condition on it. */
const GROUND = String.raw`(?!.*\b(?:if|when|unless|once|says?|said|thinks?)\b)(?:(?:as|given|since|because|based on|considering|with) [^,"]+, |[^"]+, so )`;
const OPENER = String.raw`(?:${GROUND})?(?:(?:so|therefore|thus|hence|ok|okay|well|now|finally|sure|alright|on balance|overall|in the end),? )*`;
const SUBJECT = String.raw`(?:I(?:'ll| will| shall|(?:'d| would)(?= play| choose| go)|'m(?= all)|'m going to| am going to|(?:'ve| have)? (?:choose|chose|chosen|decided?) to)?|let's(?= play| go))`;
const VERB = String.raw`(?:play|choose|pick|go with|go for|(?:respond|answer|open) with|(?:'m|am) (?:playing|going with))(?: the move)?`;
const LABEL = String.raw`\[?(?:here(?:'s| is) )?(?:(?:my|the) )?(?:(?:final|best|chosen|next) )?(?:move|answer|choice|action|decision|vote)(?: played| chosen)?(?: (?:in|as) JSON(?: format)?)?(?: is:?| will be:?|:|\]:?)`;
const LEAD = pattern(`^${OPENER}(?:${LABEL}(?: to)?|${SUBJECT}(?: ?${VERB})?:?)(?: |$)`);
const REASON =
  /^(?:because|since|as|which|to (?!mind|any|the|his|her|their|that|this|every|another)[a-z]{3,}|(?!\w+thing)[a-z]{3,}ing|[–—-])\b|^[–—-] /;
const DOUBT = /\b(?:or|if|unless|not|never|but|maybe|perhaps|later|next|then|after|when|instead)\b|n't|\?/i;

/** The words just before something that is only mentioned. */
const MENTION = pattern(String.raw`
  (?:\b(?:(?<!why )not|never|cannot|avoid(?:ing)?|reject(?:ed|ing)?|instead of|rather than|or|either|versus|vs\.?|
  (?<!\b(?:what|how|who) (?:\w+ ){1,2})(?:(?<!^move )played|said|says|sent|wrote|voted)|could|might|maybe|perhaps|consider(?:ed|ing)?|tempt(?:ed|ing)|
  e\.g\.|example|such as|if|suppose|(?:what|how) about|(?<!(?:best|strongest|safest|only|final) )(?:option|candidate|alternative|idea)(?: \w)?|
  (?:bad|worst|wrong) (?:move|choice)|(?:first|initial) (?:thought|instinct)|
  (?:opponent|their|his|her|last|previous)(?:'s)? move|(?<!\b(?:what|how|who) )(?:opponent|he|she|they|seat \d+)(?: \w+){1,2})|n't)
  (?:[ ,]+(?:I|we|you|be|is|was|would|to|the|this|a|going|want|play(?:ing)?|choose|send|try|make|move|do|go|with|just|also))*[ ,:"']*$`);

/** A sentence after a move that takes it back. */
const WITHDRAWAL = pattern(String.raw`
  ^\W*(?:(?:but|oh|ah|no),? )?(?:wait|no(?! \w)|nope|or|hm+|oops|sorry|correction|alternatively|hold on|then again|let me (?:re)?think)\b|
  ^\W*(?:(?:but|oh|ah|no),? )?actually\b|\bI (?:actually|meant|prefer)\b|\btypo\b|(?:'d|would) rather|(?:I|'ll|will|let's) switch|
  \binstead\b(?! of)|\bI should (?:have|stay|not)\b|(?:second|more|further) thought|on reflection|scra(?:tch|p) that|never ?mind|take (?:that|it) back|reconsider|chang\w+ my (?:mind|move)|
  \b(?:ignore|disregard|withdraw|retract|cancel|reject) (?:that|this|it|the above|my)|^(?!.*\byour?\b).*\?\W*$|
  (?:\bnot|n't|\bnever|\bcannot) (?:\w+ ){0,2}(?:play|do|choose|make|send) (?:that|this|it)\b|
  ^\W*(?:(?:but|however|no),? )?(?:(?:that|this|it|which)(?: move)?)? ?(?:(?:'s|is|was|would be|looks|seems) (?:an? |too )?
  (?:illegal|bad|wrong|mistake|blunder|weak(?! hand| to)|risky|(?<=too )(?:slow|passive)|tempting|(?:just |only )?one option|not (?:legal|good|possible|allowed|my)|what \w+ (?:\w+ )?(?:played|said)|only an example)|
  (?:would )?(?:loses?|drops?|hangs?|blunders?|fails?)\b)`);
const EXPLANATION =
  /^\W*(?:this|that|it|which|because|since|to|by|the|and|with|from|[a-z]{3,}ing|prepares|allows|opens|controls|supports|prevents|protects)\b/i;
/** A sentence about a later move. */
const PLAN =
  /^\W*(?:then|next|later|afterwards|after(?! (?:all|think|review|consider|look))|if (?!I\b|that|this|it\b))\b/i;
/** A move that is named only as the one that was passed over. */
const PASSED_OVER = /(?:\b(?:than|instead of|too \w+ to)|(?:\bnot|n't) want to) [^,;]*/gi;
const NEGATION =
  /(?:\b(?:not|never|cannot)|n't)(?: (?:want|going) to)?(?: (?:play|choose|do|make|go with))? /i;
const CONDEMNATION =
  /\b(?:illegal|blunder|mistake)\b|\bis (?:bad|wrong)\b|(?:\bnot|n't|\bcannot)(?: \w+)? (?:legal|good|best|right|possible|allowed|work|played|move|choice)\b/i;
const PREFERENCE = /\b(?:better|best|stronger|safer|prefer|rather|final|should|must|correct|right)\b/i;

/** Without fences, emphasis and tags, and with a heading joined to what it introduces. */
export function plain(text: string): string {
  return text
    .replace(/```\w*|[`*]|<\/?[\w|]+>|\[\/\w+\]|^#+ /gm, '')
    .replace(/\\text\{([^{}]*)\}/g, '$1')
    .replace(/\${0,2}\\boxed\{([^{}]*)\}\${0,2}/g, '$1')
    .replace(/^((?:final |my )?(?:move|answer)) ?$/gim, '$1:')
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
  MENTION.test(words.slice(-200)) ||
  /^>|^(?:if|suppose|should I)\b(?!.*\b(?:so\b|is the \w+ (?:choice|move):))/i.test(words);

/** The moves that the first of some words name. */
const opening = (words: readonly string[], meanings: Meanings): object[] =>
  [1, 2, 3].flatMap((count) => named(words.slice(0, count).join(' '), meanings));

function mentioned(sentence: string, meanings: Meanings): object[] {
  const words = sentence.split(/[\s,;:()"]+/);
  return words.flatMap((_, place) => opening(words.slice(place, place + 3), meanings));
}

/**
 * Whether the text after a move takes it back, or puts another in its place. `isLegal` tells a move from a
 * square, and `otherKinds` reads a kind of move that is named without its details, as in "I'll raise".
 */
export function withdraws(
  after: string,
  move: object,
  meanings: Meanings,
  isLegal: (move: object) => boolean,
  otherKinds: Meanings = () => [],
): boolean {
  const isOwn = (other: object): boolean => keyOf(other) === keyOf(move);
  return sentencesOf(after).some((sentence) => {
    if (takesBack(sentence)) return true;
    const isPlan = PLAN.test(sentence);
    const clauses = isPlan ? [] : [sentence, ...sentence.split(/[,;] (?:but |and )?| (?:but|so) /).slice(1)];
    const said = clauses.flatMap((clause) => stated(clause, meanings));
    if (said.length > 0) return !said.some(isOwn);
    if (clauses.some((clause) => stated(clause, otherKinds).length > 0)) return true;
    const movesIn = (words: string): object[] =>
      mentioned(words.replace(PASSED_OVER, ''), meanings).filter((other) => isOwn(other) || isLegal(other));
    const negated = sentence.split(NEGATION).slice(1);
    if (negated.some((words) => opening(words.split(' '), meanings).some(isOwn))) return true;
    const moves = movesIn(sentence.replaceAll('?', ''));
    if (moves.some(isOwn) && CONDEMNATION.test(sentence)) return true;
    if (moves.every(isOwn)) return false;
    if (sentence.endsWith('?')) return true;
    if (!isOwn(moves[0] ?? {})) return PREFERENCE.test(sentence) || !(isPlan || EXPLANATION.test(sentence));
    // Praise of its own move is no preference for one that the reason names.
    const [claim = '', ...reasons] = sentence.split(/ (?:because|since) /);
    return PREFERENCE.test(movesIn(claim).every(isOwn) ? reasons.join(' ') : sentence);
  });
}
