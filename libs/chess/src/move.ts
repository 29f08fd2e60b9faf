import { isRecord, type Parsed, quote, type Refusal, refuse } from '@parlor/game-kit';

export interface UciMove {
  readonly type: 'move';
  readonly uci: string;
}

/** Only the position can turn SAN into UCI, so `apply` does that. */
export type Move = UciMove | { readonly type: 'move'; readonly san: string };

const UCI = /^[a-h][1-8][a-h][1-8][qrbn]?$/;
export const SAN = /^(?:(O-O(?:-O)?)|([KQRBN])?([a-h])?([1-8])?(x)?([a-h][1-8])(?:=?([QRBN]))?)[+#]?$/;

const EXAMPLES = '{"type":"move","uci":"e2e4"} or {"type":"move","san":"Nf3"}';

export const actionGrammar = {
  anyOf: Object.entries({ uci: UCI, san: SAN }).map(([field, { source }]) => ({
    type: 'object',
    properties: { type: { const: 'move' }, [field]: { type: 'string', pattern: source } },
    required: ['type', field],
  })),
};

export const uciMove = (uci: string): UciMove => ({ type: 'move', uci });

const tidy = (value: unknown): string => (typeof value === 'string' ? value.trim() : '');

/** Takes whatever has one meaning: stray spaces, UCI in capitals or as "san", castling with zeros, "!?" and extra fields. */
export function parse(input: unknown): Parsed<Move> | Refusal {
  if (!isRecord(input)) return refuse(`A move is an object such as ${EXAMPLES}, but got ${quote(input)}.`);
  if (tidy(input.type).toLowerCase() !== 'move') {
    return refuse(`A move's "type" must be "move", as in ${EXAMPLES}, but got ${quote(input.type)}.`);
  }
  if (input.uci !== undefined && input.uci !== null) {
    const uci = tidy(input.uci).toLowerCase();
    if (UCI.test(uci)) return { ok: true, move: uciMove(uci) };
    return refuse(
      `"uci" must be the square left, the square reached and any promotion, such as "e2e4" or "e7e8q", ` +
        `but got ${quote(input.uci)}. A move such as "Nf3" goes in "san".`,
    );
  }
  if (input.san === undefined) return refuse(`A move needs "uci" or "san", as in ${EXAMPLES}.`);
  const san = tidy(input.san)
    .replace(/[+#]?[!?]{0,2}$/, '')
    .replace(/[0o]/g, 'O');
  if (UCI.test(san)) return { ok: true, move: uciMove(san) };
  if (SAN.test(san)) return { ok: true, move: { type: 'move', san } };
  return refuse(
    `"san" must be one move in standard algebraic notation, such as "e4", "Nxf3", "O-O" or "e8=Q", ` +
      `with no move number and a capital for the piece, but got ${quote(input.san)}.`,
  );
}
