import { isOneOf, isRecord, type Parsed, quote, type Refusal, refuse } from '@parlor/game-kit';
import { type Noun, NOUNS, type Qual, QUALS, type Verb, VERBS, type Word, WORDS } from './words';

export type Move =
  | { readonly type: 'verb'; readonly word: Verb }
  | { readonly type: 'qual'; readonly word: Qual; readonly chain: number }
  | { readonly type: 'noun'; readonly word: Noun; readonly chain: number }
  | { readonly type: 'target'; readonly id: number }
  | { readonly type: 'end' }
  | { readonly type: 'discard'; readonly word: Word };

const ID = { type: 'integer', minimum: 1 };
const FIELDS: Readonly<Record<Move['type'], object>> = {
  verb: { word: { enum: VERBS } },
  qual: { word: { enum: QUALS }, chain: ID },
  noun: { word: { enum: NOUNS }, chain: ID },
  target: { id: ID },
  end: {},
  discard: { word: { enum: WORDS } },
};

export const actionGrammar = {
  oneOf: Object.entries(FIELDS).map(([type, fields]) => ({
    type: 'object',
    properties: { type: { const: type }, ...fields },
    required: ['type', ...Object.keys(fields)],
  })),
};

/** Takes whatever has one meaning: any letter case or apostrophe, stray spaces, ids as text, extra fields. */
export function parse(input: unknown): Parsed<Move> | Refusal {
  if (!isRecord(input)) {
    return refuse(
      `A move is an object such as {"type":"end"}, but got ${quote(input)}. Copy one from "legal".`,
    );
  }
  const move = read(input);
  return typeof move === 'string' ? refuse(move) : { ok: true, move };
}

/** The move, or what is wrong with it. */
function read(input: Readonly<Record<string, unknown>>): Move | string {
  const type = tidy(input.type);
  const word = tidyWord(input.word);
  const chain = readId(input.chain);
  const badWord = (choices: readonly Word[]): string =>
    `The "word" of a ${type} move must be one of ${choices.join(', ')}, but got ${quote(input.word)}.`;
  const badId = (field: string, of: string): string =>
    `The "${field}" of a ${type} move must be a ${of}'s id, a whole number from 1, but got ${quote(input[field])}.`;

  switch (type) {
    case 'verb':
      return isOneOf(VERBS, word) ? { type, word } : badWord(VERBS);
    case 'qual':
    case 'qualifier':
      if (!isOneOf(QUALS, word)) return badWord(QUALS);
      return chain === null ? badId('chain', 'chain') : { type: 'qual', word, chain };
    case 'noun':
      if (!isOneOf(NOUNS, word)) return badWord(NOUNS);
      return chain === null ? badId('chain', 'chain') : { type, word, chain };
    case 'target': {
      const id = readId(input.id);
      return id === null ? badId('id', 'piece') : { type, id };
    }
    case 'end':
      return { type };
    case 'discard':
      return isOneOf(WORDS, word) ? { type, word } : badWord(WORDS);
    default:
      return `A move's "type" must be one of ${Object.keys(FIELDS).join(', ')}, but got ${quote(input.type)}.`;
  }
}

function tidy(value: unknown): string {
  return typeof value === 'string' ? value.trim().toLowerCase() : '';
}

export function tidyWord(value: unknown): string {
  const word = tidy(value);
  return /^boo\s*['‘’ʼ′`´＇]?\s*d$/.test(word) ? "boo'd" : word;
}

function readId(value: unknown): number | null {
  const id = /^\d+$/.test(tidy(value)) ? Number(value) : value;
  return typeof id === 'number' && Number.isSafeInteger(id) && id >= 1 ? id : null;
}
