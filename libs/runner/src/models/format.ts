// The tool or the schema that a request carries.
import type { View } from '@parlor/client';
import type { MoveBy } from '../options';
import type { GameContext } from '../player';
import type { ModelRequest } from '../providers/endpoint';
import type { MoveNotation } from '../replies/written';
import { choicesIn } from './choices';
import { MOVE_TOOL } from './prompt';

export type Format = Omit<ModelRequest, 'prompt'>;

/** A tool has the game's grammar and is the same all game, since a provider may bind its cache and thinking to it. */
export async function formatOf(
  moveBy: MoveBy,
  context: GameContext,
  notation: MoveNotation,
): Promise<(view: View) => Format> {
  if (moveBy === 'text') return () => ({});
  // References are resolved from the root.
  const { $schema: _dialect, $defs, definitions, ...grammar } = await context.grammar();
  const around = (move: object): object => {
    const shape = { type: 'object', properties: { move }, required: ['move'], additionalProperties: false };
    return JSON.parse(JSON.stringify({ ...shape, $defs, definitions })) as object;
  };
  if (moveBy === 'schema')
    return (view) => ({
      responseFormat: { type: 'json', name: 'move', schema: around(choicesIn(view, grammar, notation)) },
    });
  // The call is not forced, since a model could then not think first, and some refuse that.
  const tool = {
    name: MOVE_TOOL,
    description: 'Plays your move.',
    inputSchema: around(grammar),
    strict: false,
  };
  return () => ({ tools: [{ type: 'function', ...tool }] });
}
