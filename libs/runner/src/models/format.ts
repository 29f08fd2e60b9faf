// The tool or the schema that a request carries.
import type { View } from '@parlor/client';
import { isRecord } from '@parlor/game-kit';
import type { GameContext } from '../player';
import type { ModelRequest } from '../providers/endpoint';
import { portableSchema } from '../providers/schemas';
import { MOST_PLANNED, type MoveNotation } from '../replies/written';
import { choicesIn } from './choices';
import { type Answering, MOVE_TOOL } from './prompt';

export type Format = Omit<ModelRequest, 'prompt'>;

/** A plan's move may leave out any field but its kind. */
function loosened(schema: unknown): unknown {
  if (!isRecord(schema)) return schema;
  const { anyOf, required } = schema;
  if (Array.isArray(anyOf)) return { anyOf: anyOf.map(loosened) };
  return Array.isArray(required) ? { ...schema, required: required.filter((it) => it === 'type') } : schema;
}

/** A tool has the game's grammar and is the same all game, since a provider may bind its cache and thinking to it. */
export async function formatOf(
  { moveBy, plans }: Answering,
  context: GameContext,
  notation: MoveNotation,
): Promise<(view: View) => Format> {
  if (moveBy === 'text') return () => ({});
  const whole = await context.grammar();
  // References are resolved from the root.
  const { $schema: _dialect, $defs, definitions, ...grammar } = whole;
  const around = (properties: object): object => {
    const required = Object.keys(properties).slice(0, 1);
    const shape = { type: 'object', properties, required, additionalProperties: false };
    return JSON.parse(JSON.stringify({ ...shape, $defs, definitions })) as object;
  };
  const moves = { type: 'array', items: loosened(portableSchema(whole)), maxItems: MOST_PLANNED };
  // Not every provider can hold a list's first item to a schema of its own, so the legal moves stay in `move`.
  if (moveBy === 'schema')
    return (view) => {
      const schema = around({ move: choicesIn(view, grammar, notation), ...(plans && { moves }) });
      return { responseFormat: { type: 'json', name: 'move', schema } };
    };
  // The call is not forced, since a model could then not think first, and some refuse that.
  const tool = {
    name: MOVE_TOOL,
    description: plans ? 'Plays your move, or several in order.' : 'Plays your move.',
    inputSchema: around(plans ? { moves } : { move: grammar }),
    strict: false,
  };
  return () => ({ tools: [{ type: 'function', ...tool }] });
}
