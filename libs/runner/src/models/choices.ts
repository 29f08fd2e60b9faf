// The legal moves as a JSON Schema, so that a model that is held to it can answer with nothing else.
import type { View } from '@parlor/client';
import { keyOf, type OpenFields } from '@parlor/game-kit';
import { bareMove, observationOf } from '@parlor/protocol';
import type { MoveNotation } from '../replies/written';

/** Providers bound the values in a schema. No position in a built-in game has more. */
export const MOST_CHOICES = 250;

const typeOf = (value: unknown): string => {
  if (value === null) return 'null';
  if (Number.isInteger(value)) return 'integer';
  return Array.isArray(value) ? 'array' : typeof value;
};

/** Moves that differ only in their last closed field share a branch, so a list of chess moves is one `enum`. */
function branchesOf(moves: readonly object[], openIn: (move: object) => OpenFields): object[] {
  const branches = new Map<string, { values: Map<string, unknown>; branch: () => object }>();
  for (const move of moves) {
    const open = openIn(move);
    const fields = Object.entries<unknown>({ ...move });
    const closed = fields.filter(([field]) => !Object.hasOwn(open, field));
    const [last, value] = closed.at(-1) ?? [];
    const key = keyOf([closed.slice(0, -1), last ?? null, typeOf(value), Object.keys(move), open]);
    const values = branches.get(key)?.values ?? new Map<string, unknown>();
    values.set(keyOf(value), value);
    const branch = (): object => {
      const listed = fields.map(([field, own]): [string, object] => [
        field,
        { type: typeOf(own), enum: field === last ? [...values.values()] : [own] },
      ]);
      const properties = { ...Object.fromEntries(listed), ...open };
      return { type: 'object', properties, required: Object.keys(move), additionalProperties: false };
    };
    branches.set(key, { values, branch });
  }
  return [...branches.values()].map(({ branch }) => branch());
}

/** It is made of the view's own list, so it tells a seat nothing that its `assist` withholds. */
export function choicesIn(view: View, grammar: object, { openMoves, openFields }: MoveNotation): object {
  // Without `openFields`, only the grammar says what else may be written.
  if (view.legal.length === 0 || view.legal.length > MOST_CHOICES || (openMoves && !openFields))
    return grammar;
  const observation = observationOf(view);
  const branches = branchesOf(view.legal.map(bareMove), (move) => openFields?.(observation, move) ?? {});
  return branches.length === 1 && branches[0] ? branches[0] : { anyOf: branches };
}
