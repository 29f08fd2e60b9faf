// What came of one request: a reply to judge, or a failure that is not the model's.
import type { LanguageModelV3Content, LanguageModelV3GenerateResult as Generated } from '@ai-sdk/provider';
import { isRecord } from '@parlor/game-kit';
import { parseJson } from '../json';
import type { ApiName } from '../options';
import type { Call } from '../player';
import { endingOf } from './completion';
import { badCallText, isBadCall, isFilteredPrompt, isRefused, mayBeBilled, refusalText } from './faults';
import { withChatThinking } from './thinking';
import type { Wire } from './wire';

const ONLY_REASONING =
  "its reply was all reasoning and no answer. Check the server's reasoning parser: --reasoning-parser in vLLM and SGLang, --reasoning-format in llama.cpp.";

/** A reply that finished normally, or was cut off. */
export interface ModelReply {
  readonly text: string;
  readonly reasoning: string;
  readonly truncated: boolean;
  /** The provider says that the model wrote a call of a tool that it could not read. */
  readonly isBadCall?: boolean;
  /** With its thinking, if the endpoint counted them. */
  readonly outputTokens?: number | undefined;
  /** All that it holds, in order, with any calls of tools. */
  readonly content: readonly LanguageModelV3Content[];
}

export interface Tried {
  readonly call: Call;
  readonly wire: Wire;
  readonly completion?: ModelReply;
  /** The same request would fail in the same way. */
  readonly isHopeless?: boolean;
}

const wordsOf = (content: readonly LanguageModelV3Content[], type: 'text' | 'reasoning'): string =>
  content.map((part) => (part.type === type ? part.text : '')).join('');

export interface Asked {
  readonly wire: Wire;
  readonly latencyMs: number;
  /** The SDK's reading of as much as came, or else why it has none. */
  readonly read: Generated | string;
  readonly isInterrupted: boolean;
}

function failureOf(wire: Wire, otherwise: string): string {
  if (isRefused(wire)) return refusalText(wire);
  if (wire.broken !== undefined) return wire.broken;
  return wire.url === undefined
    ? otherwise
    : `it sent no completion, but ${wire.body ?? ''}`.replace(/but $/, 'but an empty body');
}

export function triedOf(
  { wire, latencyMs, read, isInterrupted }: Asked,
  api: ApiName,
  params: object,
): Tried {
  const reply = parseJson(wire.body ?? '');
  const { url, request, status } = wire;
  const sent = { url, request, status, reply: wire.body, latencyMs, mayBeBilled: mayBeBilled(wire) };
  const generated = typeof read === 'string' ? undefined : read;
  const { isBadCall: endedBadly, ...ending } = generated
    ? endingOf(generated, reply, api, params)
    : { isBadCall: false };
  const content =
    api === 'chat' ? withChatThinking(generated?.content ?? [], reply) : (generated?.content ?? []);
  const [text, reasoning] = [wordsOf(content, 'text') || badCallText(wire), wordsOf(content, 'reasoning')];
  const call: Call = {
    ...sent,
    outcome: 'outage',
    ...ending,
    ...((generated ?? text) && { text, reasoning }),
  };
  if (endedBadly || isBadCall(wire)) {
    const completion = { text, reasoning, truncated: false, isBadCall: true, content: [] };
    return { wire, call: { ...call, outcome: 'finished' }, completion };
  }

  // Anthropic and Gemini count as they go, so a stream that did not end has only a part of the count.
  const isUnfinished = wire.isStream && !call.finishReason && call.outcome === 'outage';
  const failed = (outcome: Call['outcome'], error?: string): Tried => ({
    wire,
    call: { ...call, outcome, error, ...(isUnfinished && { usage: undefined }) },
  });
  if (typeof read === 'string' || wire.broken !== undefined) {
    if (isInterrupted) return failed('interrupted');
    return failed(
      isFilteredPrompt(wire) ? 'filtered' : 'outage',
      failureOf(wire, typeof read === 'string' ? read : ''),
    );
  }
  const reason = `finish reason ${JSON.stringify(call.finishReason ?? null)}`;
  if (call.outcome === 'filtered')
    return failed('filtered', `its reply was filtered (${reason}). ${text}`.trim());
  if (call.outcome === 'outage')
    return failed('outage', `it sent no completion (${reason}), but ${wire.body ?? ''}`);
  const truncated = call.outcome === 'cut-off';
  if (!truncated && reasoning.trim() && !text.trim() && !content.some(({ type }) => type === 'tool-call'))
    // Reasoning that is just the answer shows that the server files every answer so.
    return { ...failed('outage', ONLY_REASONING), isHopeless: isRecord(parseJson(reasoning)) };
  return {
    wire,
    call,
    completion: { text, reasoning, truncated, outputTokens: call.usage?.outputTokens, content },
  };
}
