// From the request that the SDK writes to the one that is sent, and what is changed for a server that refuses it.
import { isRecord } from '@parlor/game-kit';
import type { ApiName } from '../options';
import { APIS } from './apis';
import { isBadCall } from './faults';
import { type Fields, listOf } from './streams';
import type { Wire } from './wire';

/** Fields that `params` cannot replace. */
const OWN_FIELDS = ['model', 'messages', 'input', 'contents', 'stream'];

export interface Outgoing {
  readonly url: string;
  readonly request: Fields;
}

function merged(base: unknown, over: unknown): unknown {
  if (!isRecord(base) || !isRecord(over)) return over;
  const fields = Object.entries(over).map(([field, value]) => [field, merged(base[field], value)] as const);
  return { ...base, ...Object.fromEntries(fields) };
}

const [WHOLE, STREAMED] = [':generateContent', ':streamGenerateContent?alt=sse'];

/** With each of `additions` merged in, and asking for a stream that ends with a count of tokens. */
export function outgoing(api: ApiName, url: string, body: Fields, additions: readonly object[]): Outgoing {
  const more = additions.map((each) =>
    Object.fromEntries(Object.entries(each).filter(([field]) => !OWN_FIELDS.includes(field))),
  );
  const streaming = {
    ...(api !== 'gemini' && { stream: true }),
    ...(api === 'chat' && { stream_options: { include_usage: true } }),
  };
  const request = more.reduce<unknown>(merged, {
    ...(APIS[api].amend?.(body) ?? body),
    ...streaming,
  }) as Fields;
  return { url: api === 'gemini' ? url.replace(WHOLE, STREAMED) : url, request };
}

/** A change that some servers need and others refuse, so only a server's own refusal can show the need. */
export interface Concession {
  isAskedFor(wire: Wire): boolean;
  change(outgoing: Outgoing): Outgoing;
  /** For the user, if it changes what they pay or measure. */
  readonly notice?: string;
}

const complains = (wire: Wire, about: RegExp): boolean =>
  [400, 422, 501].includes(wire.status ?? 0) && about.test(wire.body ?? '') && !isBadCall(wire);

export const CONCESSIONS: readonly Concession[] = [
  {
    // Gemini streams at another path, which a gateway may lack without saying so.
    isAskedFor: (wire) =>
      complains(wire, /\bstream|include_usage/i) ||
      ([400, 404, 405, 501].includes(wire.status ?? 0) && Boolean(wire.url?.endsWith(STREAMED))),
    change: ({ url, request: { stream_options: _options, ...request } }) => ({
      url: url.replace(STREAMED, WHOLE),
      request: 'stream' in request ? { ...request, stream: false } : request,
    }),
    notice: 'Its endpoint refuses to stream, so --timeout is for a whole reply.',
  },
  {
    // DeepSeek wants the field even where there was no thinking, as for a forced move.
    isAskedFor: (wire) =>
      complains(wire, /reasoning_content\W[^"]*(passed back|missing)|missing \W?reasoning_content/i),
    change: ({ url, request }) => {
      const messages = listOf(request.messages).map((message) =>
        message.role === 'assistant' && !message.reasoning_content
          ? { ...message, reasoning_content: ' ' }
          : message,
      );
      return { url, request: 'messages' in request ? { ...request, messages } : request };
    },
  },
  {
    // DeepSeek has only a mode for JSON of any shape.
    isAskedFor: (wire) => complains(wire, /response_format[^"]* is unavailable/),
    change: ({ url, request }) => ({
      url,
      request: { ...request, response_format: { type: 'json_object' } },
    }),
    notice: 'Its endpoint takes no schema, so its replies are held only to JSON, and not to the moves.',
  },
];
