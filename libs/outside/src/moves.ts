// The two forms of an outside game's moves, and how a model's other ways of writing them are read.
import {
  type Facts,
  type GameModule,
  isRecord,
  MAX_SPEECH,
  type OpenFields,
  parseSpeech,
  refuse,
  textOf,
  wordsOf,
  type WrittenMove,
} from '@parlor/game-kit';

export interface MoveForm extends Pick<GameModule, 'parse' | 'moveMeanings' | 'openFields'> {
  readonly grammar: Facts['actionGrammar'];
  /** For the rules text. */
  readonly howTo: string;
}

const MAX_NAME = 200;
const TEXT_FIELD = { type: 'string', minLength: 1, maxLength: MAX_SPEECH };

const isId = (id: unknown): id is number => Number.isSafeInteger(id) && Number(id) >= 0;
const textMove = (text: string): object => ({ type: 'text', text });

/** The listed moves that `written` names: exactly, or else but for case, or else by their last words. */
function namedIn(written: string, legal: readonly object[], field: string): object[] {
  const words = wordsOf(written).join(' ');
  const tests: ((name: string) => boolean)[] = [
    (name) => name === written,
    (name) => wordsOf(name).join(' ') === words,
    // OpenSpiel puts the player first, as in "player=1 move=Call". A number alone would be found in any prose.
    (name) => /\p{L}{3}/u.test(words) && wordsOf(name).join(' ').endsWith(` ${words}`),
  ];
  const found = tests.map((fits) => legal.filter((move) => fits(String(Reflect.get(move, field)))));
  return found.find(({ length }) => length > 0) ?? [];
}

/** The words of an object whose one field besides `type` holds the move. */
function spelling(written: WrittenMove): string {
  if (typeof written === 'string') return written.trim();
  const { type: _type, ...rest } = written;
  const values = Object.values(rest);
  return values.length === 1 && !isRecord(values[0]) ? String(values[0]) : textOf(written);
}

export const ACTIONS: MoveForm = {
  grammar: {
    type: 'object',
    properties: {
      type: { const: 'action' },
      name: { type: 'string', maxLength: MAX_NAME },
      id: { type: 'integer', minimum: 0 },
    },
    required: ['type', 'name'],
    additionalProperties: false,
  },
  howTo:
    'A move is {"type":"action","name":NAME,"id":ID}, with OpenSpiel\'s name and number for the action. Either alone will do.',
  parse(input) {
    // OpenSpiel's own word for an id is `action`.
    const {
      type = 'action',
      name,
      action,
      id = isId(action) ? action : undefined,
    } = isRecord(input) ? input : {};
    const fits =
      type === 'action' &&
      (name !== undefined || id !== undefined) &&
      (name === undefined || (typeof name === 'string' && name.length <= MAX_NAME)) &&
      (id === undefined || isId(id));
    if (!fits) return refuse('Send {"type":"action"} with the `name` of a legal move, or its `id`, or both.');
    return { ok: true, move: { type, ...(name !== undefined && { name }), ...(id !== undefined && { id }) } };
  },
  moveMeanings(written, _observation, legal) {
    if (typeof written === 'string') {
      // Without a list, only one word can be told from prose.
      const isName = legal.length === 0 && /^\S*[\d(]\S*$/.test(written);
      return isName ? [{ type: 'action', name: written }] : namedIn(written.trim(), legal, 'name');
    }
    const { id } = written;
    const numbered = legal.filter((move) => Reflect.get(move, 'id') === id);
    if (typeof written.name === 'string') return [...namedIn(written.name, legal, 'name'), ...numbered];
    return isId(id) ? numbered : namedIn(spelling(written), legal, 'name');
  },
};

/** TextArena's own form, perhaps after a verb, as in "I take [4]". */
const BRACKETED = /^(?:(?:take|place|guess|submit|select|mark|bid|move|press|say) )?((?:\[[^[\]]+\]\s*)+)$/i;

export interface TextMoves {
  /** Whether a move may be other than those listed. */
  readonly isOpen: boolean;
  readonly inBrackets: boolean;
}

export function texts({ isOpen, inBrackets }: TextMoves): MoveForm {
  return {
    grammar: {
      type: 'object',
      properties: { type: { const: 'text' }, text: TEXT_FIELD },
      required: ['type', 'text'],
      additionalProperties: false,
    },
    howTo: inBrackets
      ? 'A move is {"type":"text","text":TEXT}, where TEXT is what the prompt asks for, with its square brackets.'
      : 'Send a move as {"type":"text","text":MOVE}.',
    parse(input) {
      if (!isRecord(input) || (input.type ?? 'text') !== 'text')
        return refuse('Send {"type":"text","text":"..."}, with your move as the text.');
      const said = parseSpeech(input.text);
      if (!said.ok) return said;
      return said.text.trim() === ''
        ? refuse('`text` must hold your move.')
        : { ok: true, move: textMove(said.text) };
    },
    moveMeanings(written, _observation, legal) {
      const text = spelling(written);
      const [, bracketed] = (inBrackets && BRACKETED.exec(text)) || [];
      const listed = namedIn(bracketed ?? (inBrackets ? `[${text}]` : text), legal, 'text');
      if (listed.length > 0) return listed;
      return bracketed === undefined ? [] : [textMove(bracketed)];
    },
    openFields: (): OpenFields => (isOpen ? { text: TEXT_FIELD } : {}),
  };
}
