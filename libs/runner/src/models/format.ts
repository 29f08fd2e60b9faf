// The tool or the schema that a request carries.
import type { MoveBy } from '../options';
import type { GameContext } from '../player';
import type { ModelRequest } from '../providers/endpoint';
import { MOVE_TOOL } from './prompt';

export type Format = Omit<ModelRequest, 'prompt'>;

/** It holds the game's grammar, and not the legal moves, so that it is cached and gives no help. */
export async function formatOf(moveBy: MoveBy, { grammar }: GameContext): Promise<Format> {
  if (moveBy === 'text') return {};
  // References are resolved from the root.
  const { $schema: _dialect, $defs, definitions, ...move } = await grammar();
  const shape = { type: 'object', properties: { move }, required: ['move'], additionalProperties: false };
  const schema = JSON.parse(JSON.stringify({ ...shape, $defs, definitions })) as object;
  if (moveBy === 'schema') return { responseFormat: { type: 'json', name: 'move', schema } };
  // The call is not forced, since a model could then not think first, and some refuse that.
  return {
    tools: [
      {
        type: 'function',
        name: MOVE_TOOL,
        description: 'Plays your move.',
        inputSchema: schema,
        strict: false,
      },
    ],
  };
}
