// A model's thinking, as each provider wants it back in later requests.
import type { LanguageModelV3Content as Content, SharedV3ProviderOptions } from '@ai-sdk/provider';
import { z } from 'zod';

const Maybe = z.string().optional().catch(undefined);
const ChatReply = z.object({
  choices: z.array(
    z.object({
      message: z.object({
        reasoning_content: Maybe,
        reasoning: Maybe,
        reasoning_details: z.array(z.json()).min(1).optional().catch(undefined),
      }),
    }),
  ),
});

/** Chat servers name thinking in three ways, and each refuses the others' names. So the part notes how it came. */
export function withChatThinking(content: readonly Content[], reply: unknown): readonly Content[] {
  const message = ChatReply.safeParse(reply).data?.choices[0]?.message ?? {};
  const field = (['reasoning_content', 'reasoning'] as const).find((name) => message[name]);
  const details = message.reasoning_details;
  const text = content.map((part) => (part.type === 'reasoning' ? part.text : '')).join('');
  if (!text && !details) return content;
  const thinking = { type: 'reasoning' as const, text, providerMetadata: { chat: { field, details } } };
  return [thinking, ...content.filter(({ type }) => type !== 'reasoning')];
}

/** The fields of a chat message that give that thinking back, in place of the SDK's own. */
export function chatFieldsOf(
  text: string,
  { field, details }: SharedV3ProviderOptions[string],
): SharedV3ProviderOptions[string] {
  return {
    reasoning_content: undefined,
    ...(typeof field === 'string' && { [field]: text }),
    reasoning_details: details,
  };
}

/** Whether a part is thinking that Anthropic bound to all that came before it. OpenRouter passes that on. */
export const isBound = ({ anthropic, chat }: SharedV3ProviderOptions = {}): boolean =>
  Boolean(anthropic?.signature) ||
  Boolean(anthropic?.redactedData) ||
  /"signature":"|"format":"anthropic/.test(JSON.stringify(chat?.details ?? ''));
