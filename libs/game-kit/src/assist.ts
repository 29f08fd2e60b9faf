// What a player is told beside its observation.
import type { Facts, GameModule, Seat } from './game';
import { isRecord } from './input';

/** The legal moves as a player with this assist gets them: with hints, bare, or not at all. */
export function assistedMoves(
  game: GameModule,
  state: unknown,
  seat: Seat,
  assist: 'hints' | 'legal' | 'none',
  observation: object,
): readonly object[] {
  if (assist === 'none') return [];
  const moves = game.legal(state, seat);
  if (assist === 'legal') return moves;
  // Not a spread with more fields, which is several times slower.
  return moves.map((move) => Object.assign({}, move, { hint: game.hint(observation, move, seat) }));
}

/** An entry of `legal` as the rules take it. Any other input is left for them to judge. */
export function withoutAssist(input: unknown): unknown {
  if (!isRecord(input) || !('hint' in input || 'version' in input)) return input;
  const { hint: _hint, version: _version, ...move } = input;
  return move;
}

/** The rules as a player reads them. */
export function rulesTextOf({ rulesText, credit }: Pick<Facts, 'rulesText' | 'credit'>): string {
  return `${rulesText.trimEnd()}\n${rulesText.includes(credit) ? '' : `\n${credit}\n`}`;
}
