// A request's tools and schema, as each protocol is sent them.
import type { LanguageModelV3CallOptions } from '@ai-sdk/provider';
import { misuse } from '../failure';
import type { ApiName } from '../options';
import { isOpenEnded, portableSchema } from './schemas';

type Format = Pick<LanguageModelV3CallOptions, 'tools' | 'responseFormat'>;

/** Gemini lists only strings and numbers in `enum`. */
const forGemini = (schema: object): unknown =>
  JSON.parse(JSON.stringify(schema), (word, value: unknown) =>
    word === 'enum' && Array.isArray(value) && typeof value[0] === 'boolean' ? undefined : value,
  );

/** `format` is for the SDK, and `fields` are added to the request that it writes. */
export function formatFor(
  api: ApiName,
  { tools: given, responseFormat: reply }: Format,
): { format: Format; fields: object } {
  const tools = given
    ?.filter((tool) => tool.type === 'function')
    .map((tool) => ({ ...tool, inputSchema: portableSchema(tool.inputSchema) }));
  const schema = reply?.type === 'json' && reply.schema ? portableSchema(reply.schema) : undefined;
  if (api === 'anthropic' && isOpenEnded(schema))
    throw misuse(
      "Anthropic takes only a schema that names every field, which this game's does not. Use --move-by tool or text.",
    );
  if (api !== 'gemini') {
    const responseFormat = schema ? { ...reply, type: 'json' as const, schema } : reply;
    return { format: { tools, responseFormat }, fields: {} };
  }
  // The SDK would use Gemini's older dialect, which has no bounds, and lists numbers as strings.
  const functionDeclarations = tools?.map(({ name, description, inputSchema }) => ({
    name,
    description,
    parametersJsonSchema: forGemini(inputSchema),
  }));
  const fields = {
    ...(tools && { tools: [{ functionDeclarations }] }),
    ...(schema && { generationConfig: { responseJsonSchema: forGemini(schema) } }),
  };
  return { format: { responseFormat: schema ? { type: 'json' } : reply }, fields };
}
