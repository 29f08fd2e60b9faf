import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { LanguageModelV3CallOptions, SharedV3Warning } from '@ai-sdk/provider';
import { suggest } from '@parlor/augmentations';
import { isRecord, quote } from '@parlor/game-kit';
import type { Usage } from '@parlor/protocol';
import { endpointFault, PlayerFailure } from '../failure';
import { parseJson } from '../json';
import { isSecret } from '../keys';
import type { ApiName, ModelOptions, ProviderName } from '../options';
import type { Call, Checked, Gate } from '../player';
import { tell } from '../terminal';
import { APIS, versioned } from './apis';
import { cutAdvice, isPlaceholder, marked, PromptCounts } from './cut-prompts';
import { innermost, isRefused, pauseAfter, refusalText } from './faults';
import { formatFor } from './formats';
import { type ModelReply, type Tried, triedOf } from './outcomes';
import { type Concession, CONCESSIONS, type Outgoing, outgoing } from './requests';
import type { Fields } from './streams';
import { isBound } from './thinking';
import { Transport } from './transport';
import type { Wire } from './wire';

export type { ModelReply };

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
/** A request that timed out may be billed whole, and so may each repeat of it. */
const MOST_TIMEOUTS = 2;
/** These refuse a prompt that is too long, so no request is spent on a doubt of their counts. */
const NEVER_CUT: readonly (ProviderName | undefined)[] = [
  'openai',
  'anthropic',
  'google',
  'deepseek',
  'azure',
];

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

/** A request that is only text. */
export const textRequest = (messages: readonly Message[]): ModelRequest => ({
  prompt: messages.map(({ role, content }) =>
    role === 'system' ? { role, content } : { role, content: [{ type: 'text', text: content }] },
  ),
});

/** One model's endpoint. Nothing that leaves this class holds its key. */
export class Endpoint {
  private readonly transport: Transport;
  private readonly warned = new Set<string>();
  private readonly counts = new PromptCounts();
  /** The count that this endpoint gives for any prompt, if it does. */
  private placeholder: number | undefined;
  private readonly conceded = new Set<Concession>();
  /** What sends each request, by a signal that stands for it. So all share one provider, which is costly to make. */
  private readonly senders = new WeakMap<
    AbortSignal,
    (url: string, init: RequestInit) => Promise<Response>
  >();
  private provider: ReturnType<(typeof APIS)[ApiName]['load']> | undefined;

  constructor(
    private readonly settings: EndpointSettings,
    private readonly gate: Gate = (send) => send(),
  ) {
    this.transport = new Transport(settings);
  }

  /** Asks until there is a reply to judge, and throws a Failure if there is none. `report` hears of each request. */
  async complete(
    request: ModelRequest,
    signal: AbortSignal,
    report?: (call: Call) => void,
  ): Promise<ModelReply> {
    const { model, baseUrl, key, keyFlag, retries } = this.settings;
    let [tries, timeouts] = [0, 0];
    let doubted: Usage | undefined;
    for (;;) {
      const { call, wire, completion, isHopeless, isDoubtful } = await this.gate(async () => {
        signal.throwIfAborted();
        const prompt = doubted === undefined ? request.prompt : marked(request.prompt);
        const tried = this.hide(
          this.counted(await this.ask({ ...request, prompt }, signal), prompt, doubted),
        );
        // Inside the gate, so that what it cost is known before the next request goes.
        report?.(tried.call);
        return tried;
      });
      signal.throwIfAborted();
      if (completion) return completion;
      if (isDoubtful) {
        doubted = call.usage;
        continue;
      }
      if (wire.isLate) timeouts++;
      const what = `The endpoint of ${model} at ${baseUrl} failed: ${call.error?.slice(0, SHOWN_LENGTH) ?? ''}`;
      const mayRepeat = tries < retries && timeouts < MOST_TIMEOUTS && !isHopeless;
      const seconds = mayRepeat ? pauseAfter(wire, tries++) : undefined;
      if (seconds === undefined) {
        const needsKey = !key && [401, 403].includes(wire.status ?? 0);
        const message = needsKey ? `${what}\nNo key was sent: name its variable with ${keyFlag}.` : what;
        throw new PlayerFailure(message, endpointFault(wire.status));
      }
      tell(`${what}\nTrying again in ${Math.ceil(seconds)} s.`);
      await sleep(seconds * 1000, undefined, { signal }).catch(() => undefined);
    }
  }

  /** Asks for the endpoint's list of models, which costs nothing. Many have none, which is no fault. */
  async check(): Promise<Checked> {
    const { api, model, baseUrl, key, keyFlag } = this.settings;
    const { version, headers = {} } = APIS[api];
    const url = `${versioned(baseUrl, version)}/models`;
    const wire = await this.transport.exchange(
      url,
      undefined,
      new Headers(headers),
      AbortSignal.timeout(CHECK_MS),
    );
    if (wire.broken !== undefined)
      return { fault: this.hide(`The endpoint at ${baseUrl} gave no answer: ${wire.broken}.`) };
    if (![401, 403].includes(wire.status ?? 0)) return unlisted(model, wire);
    const fix = key ? 'Check its key.' : `No key was sent: name its variable with ${keyFlag}.`;
    const refusal = this.hide(refusalText(wire)).slice(0, SHOWN_LENGTH);
    return { fault: `The endpoint at ${baseUrl} refused: ${refusal}. ${fix}` };
  }

  /** The SDK writes the request and reads the reply, or as much of it as came. */
  private async ask({ prompt, ...wanted }: ModelRequest, signal: AbortSignal): Promise<Tried> {
    const { api, model, baseUrl, params, reasoning } = this.settings;
    const { format, fields } = formatFor(api, wanted);
    const provider = await (this.provider ??= APIS[api].load(model, {
      baseURL: versioned(baseUrl, APIS[api].version),
      apiKey: 'unused',
      fetch: async (url, init) => {
        const send = init?.signal && this.senders.get(init.signal);
        if (!send) throw new Error("The SDK did not pass on the request's signal.");
        return send(url as string, init);
      },
    }));
    const cacheKey = createHash('sha256').update(JSON.stringify(prompt[0]).slice(0, 1000)).digest('hex');
    const { signal: abortSignal } = new AbortController();
    let wire: Wire = {};
    this.senders.set(abortSignal, async (url, { body, headers }) => {
      const written = JSON.parse(body as string) as Fields;
      wire = await this.send(outgoing(api, url, written, [fields, params]), new Headers(headers), signal);
      if (isRefused(wire) || !wire.body) throw new Error('There is no reply to read.');
      // The SDK reads nothing of a reply that holds an error, and what came before it may be billed.
      return wire.isStream
        ? Response.json({ ...(parseJson(wire.body) as Fields), error: null })
        : new Response(wire.body);
    });
    const started = performance.now();
    const providerOptions = APIS[api].options(reasoning, cacheKey);
    const read = await provider
      .doGenerate({ ...format, prompt, providerOptions, abortSignal })
      .then((generated) => generated, innermost);
    if (typeof read !== 'string') this.warn(read.warnings);
    const latencyMs = Math.round(performance.now() - started);
    return triedOf({ wire, latencyMs, read, isInterrupted: signal.aborted }, api, params);
  }

  /** Sends it again at once, changed, if the refusal asks for that. A change that helped is kept. */
  private async send(plain: Outgoing, headers: Headers, signal: AbortSignal): Promise<Wire> {
    for (const made = [...this.conceded]; ;) {
      const { url, request } = made.reduce((sofar, each) => each.change(sofar), plain);
      const wire = await this.transport.exchange(url, request, headers, signal);
      const next = CONCESSIONS.find((each) => !made.includes(each) && each.isAskedFor(wire));
      if (next) {
        made.push(next);
        continue;
      }
      for (const each of isRefused(wire) ? [] : made) {
        this.conceded.add(each);
        if (each.notice) this.tellOnce(each.notice);
      }
      return wire;
    }
  }

  /** A reply to a prompt that the server may have cut short is not judged. */
  private counted(
    tried: Tried,
    prompt: ModelRequest['prompt'],
    doubted: Usage | undefined,
  ): Tried & { isDoubtful?: boolean } {
    const { wire, call, completion } = tried;
    if (!completion || !call.usage || NEVER_CUT.includes(this.settings.provider)) return tried;
    // Only Anthropic signs thinking so, whatever the address.
    if (completion.content.some(({ providerMetadata }) => isBound(providerMetadata))) return tried;
    const { inputTokens } = call.usage;
    if (doubted && isPlaceholder(call.usage, doubted, completion.content)) this.placeholder = inputTokens;
    if (inputTokens === this.placeholder) return tried;
    const verdict = this.counts.judge(prompt, inputTokens, doubted?.inputTokens);
    if (verdict === 'whole') return tried;
    const isDoubtful = verdict === 'doubtful';
    const error = isDoubtful
      ? `it counted ${inputTokens} tokens, which may not be the whole prompt`
      : cutAdvice(inputTokens);
    return { wire, call: { ...call, outcome: 'outage', error }, isDoubtful, isHopeless: true };
  }

  private tellOnce(text: string): void {
    if (!this.warned.has(text)) tell(`${this.settings.model}: ${text}`);
    this.warned.add(text);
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
      this.tellOnce(text);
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
