import { type LegalMove, View } from './match';

/** The game's own fields of a view. */
export const observationOf = (view: View): Record<string, unknown> =>
  Object.fromEntries(Object.entries(view).filter(([field]) => !Object.hasOwn(View.shape, field)));

/** An entry of `legal` without what the arena added. */
export const bareMove = ({ hint: _hint, version: _version, ...move }: LegalMove): object => move;

/** An entry of `legal` as a line for a person or a model: the move to send, then its hint. */
export const describeMove = (move: LegalMove): string =>
  [JSON.stringify(bareMove(move)), move.hint].filter(Boolean).join('  ');

/** Names one asking of one seat, in the file of attempts and in the decisions. `since` is the version that asked. */
export const decisionKey = (game: string, seat: number | null, since: number): string =>
  `${game}-${String(seat)}-${since}`;
