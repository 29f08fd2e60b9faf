// What a model is reminded of within one game, and the messages that say it.
import type { LanguageModelV3Message as Message } from '@ai-sdk/provider';
import type { ApiName, ModelOptions } from '../options';
import { chatFieldsOf, isBound } from '../providers/thinking';

export type Said = Extract<Message, { role: 'assistant' }>['content'];

export interface Exchange {
  /** That of the view which was asked about. */
  readonly version: number;
  /** The version of the last move of its plan that was sent. */
  readonly until?: number;
  readonly asked: string;
  readonly said: Said;
}

export type Recall = Required<Pick<ModelOptions, 'history' | 'historyChars'>>;

/** Anthropic caches a request only up to such a mark. The others find a repeated start themselves. */
const CACHED = { anthropic: { cacheControl: { type: 'ephemeral' } } };

const sizeOf = (exchanges: readonly Exchange[]): number =>
  exchanges.reduce((sum, { asked, said }) => sum + asked.length + JSON.stringify(said).length, 0);

/** A reply without its thinking, and with its calls written out. */
function asText(said: Said): Said {
  const words = said.map((part) => {
    if (part.type === 'tool-call') return JSON.stringify(part.input);
    return part.type === 'text' ? part.text : '';
  });
  return [{ type: 'text', text: words.filter(Boolean).join('\n') }];
}

/** The exchanges of earlier moves that go with the first request about `version`. */
export function recalled(
  all: readonly Exchange[],
  version: number,
  { history, historyChars }: Recall,
): Exchange[] {
  // A move that was cut short by a stop is asked afresh.
  let kept = all.filter((exchange) => exchange.version < version);
  const last = kept.at(-1);
  // The version rises by one with a seat's own move, so a larger step means that another seat has moved.
  if (history === 'move' || (history === 'turn' && (last?.until ?? last?.version ?? 0) < version - 1))
    return [];
  if (sizeOf(kept) <= historyChars) return kept;
  // Half goes at once: each cut changes the start of the request, and so costs the provider's cache.
  while (sizeOf(kept) > historyChars / 2) {
    const oldest = kept[0]?.version;
    kept = kept.filter((exchange) => exchange.version !== oldest);
  }
  // Anthropic refuses thinking whose past has changed, and a call of a tool that lacks its thinking.
  const hasBound = kept.some(({ said }) => said.some(({ providerOptions }) => isBound(providerOptions)));
  return hasBound ? kept.map((exchange) => ({ ...exchange, said: asText(exchange.said) })) : kept;
}

/** Every call of a tool must get a result, so what follows a call is its result. */
function asking(text: string, after: Said = []): Message {
  const calls = after.filter((part) => part.type === 'tool-call');
  if (calls.length === 0) return { role: 'user', content: [{ type: 'text', text }] };
  const content = calls.map(({ toolCallId, toolName }, index) => {
    const value = index === calls.length - 1 ? text : 'Only the last call counts.';
    return { type: 'tool-result' as const, toolCallId, toolName, output: { type: 'text' as const, value } };
  });
  return { role: 'tool', content };
}

/** The SDK's chat provider drops what a server sent beside its reply, or looks for it under another name. */
function saying(said: Said): Message {
  const content = said.map((part) => {
    const chat = part.type === 'tool-call' ? part.providerOptions?.chat : undefined;
    return chat ? { ...part, providerOptions: { google: chat } } : part;
  });
  const thinking = said.find((part) => part.type === 'reasoning');
  const noted = thinking?.providerOptions?.chat;
  return {
    role: 'assistant',
    content,
    ...(noted && { providerOptions: { openaiCompatible: chatFieldsOf(thinking.text, noted) } }),
  };
}

export function messagesOf(
  system: string,
  exchanges: readonly Exchange[],
  question: string,
  { api, systemRole, history }: { api: ApiName; systemRole: boolean; history: Recall['history'] },
): Message[] {
  const [first, ...later] = [...exchanges.map(({ asked }) => asked), question];
  const messages: Message[] = [];
  if (systemRole) messages.push({ role: 'system', content: system, providerOptions: CACHED }, asking(first));
  else if (api !== 'anthropic') messages.push(asking(`${system}\n\n${first}`));
  else {
    const rules = { type: 'text' as const, text: system, providerOptions: CACHED };
    messages.push({ role: 'user', content: [rules, { type: 'text', text: first }] });
  }
  for (const [index, { said }] of exchanges.entries())
    messages.push(saying(said), asking(later[index] ?? '', said));
  // Storing costs extra, and pays only if the next request begins with this one.
  const last = messages.at(-1);
  if (last && history !== 'move') last.providerOptions = CACHED;
  return messages;
}
