import { type OpenFields, wordsOf, type WrittenMove } from '@parlor/game-kit';
import { type Move, parse, TEXT } from './move';
import type { Observation } from './observe';

const SPEECH_FIELDS = ['text', 'say', 'speech', 'message', 'content'];
const FILLERS = ['seat', 'player', 'target', 'for', 'to', 'against', 'out', 'name', 'choose'];
const SPEAK = /^(?:say|speak|speech|talk)?$/;
const ABSTAIN = /^(?:(?:vote )?(?:abstain(?: null)?|nobody|no one)|vote (?:null|none))$/;
const NIGHT_VERBS = {
  werewolf: ['attack', 'kill'],
  seer: ['inspect', 'investigate', 'check'],
  doctor: ['protect', 'save'],
  villager: [],
};

function moveOf(input: object): Move[] {
  const parsed = parse(input);
  return parsed.ok ? [parsed.move] : [];
}

/** Only a field of an object is taken for speech. Other words may be private thoughts, which would give a role away. */
export function moveMeanings(written: WrittenMove, { phase, role }: Observation): Move[] {
  const fields = typeof written === 'string' ? [['type', written] as const] : Object.entries(written);
  const [speech, ...more] = fields.filter(([field]) => SPEECH_FIELDS.includes(field)).map(([, text]) => text);
  const words = wordsOf(
    Object.fromEntries(fields.filter(([field]) => !SPEECH_FIELDS.includes(field))),
    FILLERS,
  );
  if (more.length > 0) return [];
  if (phase === 'talk') return SPEAK.test(words.join(' ')) ? moveOf({ type: 'say', text: speech }) : [];
  if (phase === 'vote' && ABSTAIN.test(words.join(' '))) return [{ type: 'vote', seat: null }];

  const type = phase === 'vote' ? 'vote' : 'night';
  const verbs: readonly string[] = type === 'vote' ? ['eliminate', 'lynch'] : NIGHT_VERBS[role ?? 'villager'];
  const [seat = '', ...rest] = words.filter((word) => word !== type && !verbs.includes(word));
  return rest.length === 0 ? moveOf({ type, seat, text: speech }) : [];
}

export const openFields = ({ role }: Observation, { type }: Move): OpenFields =>
  type === 'say' || (type === 'night' && role === 'werewolf') ? { text: TEXT } : {};
