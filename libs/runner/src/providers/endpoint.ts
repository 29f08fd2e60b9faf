import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { LanguageModelV3CallOptions, LanguageModelV3Content, SharedV3Warning } from '@ai-sdk/provider';
import { suggest } from '@parlor/augmentations';
import { isRecord, quote } from '@parlor/game-kit';
import { Failure } from '../failure';
import { parseJson } from '../json';
import { tell } from '../terminal';
import { APIS, versioned } from './apis';
import { endingOf } from './completion';
import { innermost, isFilteredPrompt, isRefused, pauseAfter, refusalText } from './faults';
import { isSecret } from '../keys';
import type { ApiName, ModelOptions, ProviderName } from '../options';
import type { Call, Checked, Gate } from '../player';
import { Transport, type Wire } from './transport';

const SHOWN_LENGTH = 600;

/** Only a doubt, since endpoints also take aliases that they do not list, and some take any name. */
function unlisted(model: string, { body = '' }: Wire): Checked {
  const list = parseJson(body);
  const rows: unknown[] = isRecord(list) && Array.isArray(list.data) ? list.data : [];
  const names = rows.flatMap((row) => (isRecord(row) && typeof row.id === 'string' ? row.id : []));
  if (names.length === 0 || names.includes(model)) return {};
  return { doubt: `Its endpoint lists no model ${quote(model)}. ${suggest(model, names)}` };
}
const CHECK_MS = 15_000;
const ONLY_REASONING =
  "its reply was all reasoning and no answer. Check the server's reasoning parser: --reasoning-parser in vLLM and SGLang, --reasoning-format in llama.cpp.";

export interface EndpointSettings {
  readonly provider?: ProviderName | undefined;
  readonly api: ApiName;
  readonly model: string;
  readonly baseUrl: string;
  readonly key: string | undefined;
  /** The option that names the key's variable, for when the endpoint wants a key and there is none. */
  readonly keyFlag: string;
  /** More fields for each request, such as temperature. */
  readonly params: object;
  readonly reasoning?: ModelOptions['reasoning'];
  readonly timeoutSeconds: number;
  readonly retries: number;
}

export type ModelRequest = Pick<LanguageModelV3CallOptions, 'prompt' | 'tools' | 'responseFormat'>;

export interface Message {
  readonly role: 'system' | 'user' | 'assistant';
  readonly content: string;
}

/** A reply that finished normally, or was cut off. */
export interface ModelReply {
  readonly text: string;
  readonly reasoning: string;
  readonly truncated: boolean;
  /** With its thinking, if the endpoint counted them. */
  readonly outputTokens?: number | undefined;
  /** All that it holds, in order, with any calls of tools. */
  readonly content: readonly LanguageModelV3Content[];
}

interface Tried {
  readonly call: Call;
  readonly wire: Wire;
  readonly completion?: ModelReply;
  /** The same request would fail in the same way. */
  readonly isHopeless?: boolean;
}

/** A request that is only text. */
export const textRequest = (messages: readonly Message[]): ModelRequest => ({
  prompt: messages.map(({ role, content }) =>
    role === 'system' ? { role, content } : { role, content: [{ type: 'text', text: content }] },
  ),
});

const wordsOf = (content: readonly LanguageModelV3Content[], type: 'text' | 'reasoning'): string =>
  content.map((part) => (part.type === type ? part.text : '')).join('');

/** One model's endpoint. Nothing that leaves this class holds its key. */
export class Endpoint {
  private readonly transport: Transport;
  private readonly warned = new Set<string>();
  /** Each request's, by its signal. So all share one provider, which is costly to make. */
  private readonly wires = new WeakMap<AbortSignal, Wire>();
  private provider: ReturnType<(typeof APIS)[ApiName]['load']> | undefined;

  constructor(
    private readonly settings: EndpointSettings,
    private readonly gate: Gate = (send) => send(),
  ) {
    const { keyHeader, amend } = APIS[settings.api];
    this.transport = new Transport({ ...settings, keyHeader, amend });
  }

  /** Asks until there is a reply to judge, and throws a Failure if there is none. `report` hears of each request. */
  async complete(
    request: ModelRequest,
    signal: AbortSignal,
    report?: (call: Call) => void,
  ): Promise<ModelReply> {
    const { model, baseUrl, key, keyFlag, retries } = this.settings;
    for (let tries = 0; ; tries++) {
      const { call, wire, completion, isHopeless } = await this.gate(async () => {
        signal.throwIfAborted();
        const tried = this.hide(await this.ask(request, signal));
        // Inside the gate, so that what it cost is known before the next request goes.
        report?.(tried.call);
        return tried;
      });
      signal.throwIfAborted();
      if (completion) return completion;
      const what = `The endpoint of ${model} at ${baseUrl} failed: ${call.error?.slice(0, SHOWN_LENGTH) ?? ''}`;
      const seconds = tries < retries && !isHopeless ? pauseAfter(wire, tries) : undefined;
      if (seconds === undefined) {
        const needsKey = !key && [401, 403].includes(wire.status ?? 0);
        throw new Failure(needsKey ? `${what}\nNo key was sent: name its variable with ${keyFlag}.` : what);
      }
      tell(`${what}\nTrying again in ${Math.ceil(seconds)} s.`);
      await sleep(seconds * 1000, undefined, { signal }).catch(() => undefined);
    }
  }

  /** Asks for the endpoint's list of models, which costs nothing. Many have none, which is no fault. */
  async check(): Promise<Checked> {
    const { api, model, baseUrl, key, keyFlag } = this.settings;
    const { version, headers = {} } = APIS[api];
    try {
      const signal = AbortSignal.timeout(CHECK_MS);
      const wire = await this.transport.get(`${versioned(baseUrl, version)}/models`, headers, signal);
      if (![401, 403].includes(wire.status ?? 0)) return unlisted(model, wire);
      const fix = key ? 'Check its key.' : `No key was sent: name its variable with ${keyFlag}.`;
      const refusal = refusalText(wire).slice(0, SHOWN_LENGTH);
      return { fault: this.hide(`The endpoint at ${baseUrl} refused: ${refusal}. ${fix}`) };
    } catch (error) {
      return { fault: this.hide(`The endpoint at ${baseUrl} gave no answer: ${innermost(error)}.`) };
    }
  }

  private async ask(request: ModelRequest, signal: AbortSignal): Promise<Tried> {
    const { api, model, baseUrl, params, reasoning: effort, timeoutSeconds } = this.settings;
    const wire: Wire = {};
    const baseURL = versioned(baseUrl, APIS[api].version);
    this.provider ??= APIS[api].load(model, {
      baseURL,
      apiKey: 'unused',
      fetch: this.transport.fetchInto(this.wires),
    });
    const provider = await this.provider;
    const cacheKey = createHash('sha256')
      .update(JSON.stringify(request.prompt[0]).slice(0, 1000))
      .digest('hex');
    const started = performance.now();
    const sent = (): Omit<Call, 'outcome'> => ({
      url: wire.url,
      request: wire.request,
      status: wire.status,
      reply: wire.body,
      latencyMs: Math.round(performance.now() - started),
    });
    const late = new AbortController();
    const timer = setTimeout(() => late.abort(), timeoutSeconds * 1000);
    const abortSignal = AbortSignal.any([signal, late.signal]);
    this.wires.set(abortSignal, wire);
    try {
      const generated = await provider.doGenerate({
        ...request,
        providerOptions: APIS[api].options(effort, cacheKey),
        abortSignal,
      });
      this.warn(generated.warnings);
      const { content } = generated;
      const [text, reasoning] = [wordsOf(content, 'text'), wordsOf(content, 'reasoning')];
      const call = {
        ...sent(),
        ...endingOf(generated, parseJson(wire.body ?? ''), api, params),
        text,
        reasoning,
      };
      const reason = `finish reason ${JSON.stringify(call.finishReason ?? null)}`;
      const failed = (error: string): Tried => ({ wire, call: { ...call, error } });
      if (call.outcome === 'filtered') return failed(`its reply was filtered (${reason}). ${text}`.trim());
      if (call.outcome === 'outage')
        return failed(`it sent no completion (${reason}), but ${wire.body ?? ''}`);
      const truncated = call.outcome === 'cut-off';
      if (
        !truncated &&
        reasoning.trim() &&
        !text.trim() &&
        !content.some(({ type }) => type === 'tool-call')
      ) {
        // Reasoning that is just the answer shows that the server files every answer so.
        const isHopeless = isRecord(parseJson(reasoning));
        return { wire, call: { ...call, outcome: 'outage', error: ONLY_REASONING }, isHopeless };
      }
      const outputTokens = call.usage?.outputTokens;
      return { wire, call, completion: { text, reasoning, truncated, outputTokens, content } };
    } catch (cause) {
      if (signal.aborted) return { wire, call: { ...sent(), outcome: 'interrupted' } };
      let error = innermost(cause);
      if (late.signal.aborted) error = `no reply in ${timeoutSeconds} s (see --timeout)`;
      else if (isRefused(wire)) error = refusalText(wire);
      else if (wire.body !== undefined) error = `it sent no completion, but ${wire.body || 'an empty body'}`;
      return { wire, call: { ...sent(), outcome: isFilteredPrompt(wire) ? 'filtered' : 'outage', error } };
    } finally {
      clearTimeout(timer);
    }
  }

  /** The SDK drops or changes a setting that a model lacks, which whoever compares models must know. */
  private warn(warnings: readonly SharedV3Warning[]): void {
    for (const warning of warnings) {
      let text =
        warning.type === 'other'
          ? warning.message
          : (warning.details ?? `${warning.feature} is not supported.`);
      if (warning.type !== 'other' && warning.feature === 'maxOutputTokens') {
        if ('max_tokens' in this.settings.params) continue;
        text = text.replace('maxOutputTokens explicitly', 'max_tokens in --params');
      }
      if (!this.warned.has(text)) tell(`${this.settings.model}: ${text}`);
      this.warned.add(text);
    }
  }

  private hide<Data>(data: Data): Data {
    const { key } = this.settings;
    if (!isSecret(key)) return data;
    // In a raw body the key may stand as JSON writes it, with or without its slashes escaped.
    const inJson = JSON.stringify(key).slice(1, -1);
    const forms = [key, inJson, inJson.replaceAll('/', '\\/')];
    const hidden = (_field: string, value: unknown): unknown =>
      typeof value === 'string' ? forms.reduce((text, form) => text.replaceAll(form, '[key]'), value) : value;
    return JSON.parse(JSON.stringify(data, hidden)) as Data;
  }
}
