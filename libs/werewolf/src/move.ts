import {
  isRecord,
  MAX_SPEECH,
  type Parsed,
  parseSpeech,
  quote,
  type Refusal,
  refuse,
  type Seat,
} from '@parlor/game-kit';
import { setupFacts } from './roles';

export interface NightMove {
  readonly type: 'night';
  readonly seat: Seat;
  readonly text?: string;
}

export interface VoteMove {
  readonly type: 'vote';
  /** Null abstains. */
  readonly seat: Seat | null;
}

export type Move = NightMove | VoteMove | { readonly type: 'say'; readonly text: string };

const SEAT = { type: 'integer', minimum: 0, maximum: setupFacts.seatRange.max - 1 };
export const TEXT = { type: 'string', maxLength: MAX_SPEECH };

export const actionGrammar = {
  oneOf: [
    {
      type: 'object',
      properties: { type: { const: 'night' }, seat: SEAT, text: TEXT },
      required: ['type', 'seat'],
    },
    { type: 'object', properties: { type: { const: 'say' }, text: TEXT }, required: ['type', 'text'] },
    {
      type: 'object',
      properties: { type: { const: 'vote' }, seat: { anyOf: [SEAT, { type: 'null' }] } },
      required: ['type', 'seat'],
    },
  ],
};

/** Takes whatever has one meaning: any letter case in the type, a seat as text, extra fields. */
export function parse(input: unknown): Parsed<Move> | Refusal {
  if (!isRecord(input)) {
    return refuse(`A move is an object such as {"type":"vote","seat":2}, but got ${quote(input)}.`);
  }
  const type = typeof input.type === 'string' ? input.type.trim().toLowerCase() : '';
  const seat = readSeat(input.seat);
  const badSeat = (also: string): Refusal =>
    refuse(
      `The "seat" of a ${type} move must be a living seat's number${also}, but got ${quote(input.seat)}.`,
    );
  switch (type) {
    case 'night': {
      if (seat === null) return badSeat('');
      const speech = parseSpeech(input.text ?? '');
      if (!speech.ok) return speech;
      return { ok: true, move: speech.text === '' ? { type, seat } : { type, seat, text: speech.text } };
    }
    case 'say': {
      const speech = parseSpeech(input.text);
      return speech.ok ? { ok: true, move: { type, text: speech.text } } : speech;
    }
    case 'vote':
      if (seat === null && input.seat !== null) return badSeat(', or null to abstain');
      return { ok: true, move: { type, seat } };
    default:
      return refuse(`A move's "type" must be night, say or vote, but got ${quote(input.type)}.`);
  }
}

/** The upper limit is left to `apply`, which can list the seats that this position takes. */
function readSeat(value: unknown): Seat | null {
  const seat = typeof value === 'string' && /^\s*\d+\s*$/.test(value) ? Number(value) : value;
  return typeof seat === 'number' && Number.isSafeInteger(seat) && seat >= 0 ? Math.abs(seat) : null;
}
