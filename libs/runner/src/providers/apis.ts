// What differs between the four protocols. The AI SDK's providers write the requests and read the replies.
import type { LanguageModelV3, LanguageModelV3CallOptions } from '@ai-sdk/provider';
import type { ApiName, ModelOptions, ProviderName } from '../options';

type ProviderOptions = NonNullable<LanguageModelV3CallOptions['providerOptions']>;

interface ProviderSettings {
  readonly baseURL: string;
  readonly apiKey: string;
  readonly fetch: typeof fetch;
}

export interface Api {
  readonly addressEnv: string;
  readonly keyEnv: string;
  readonly keyHeader: string;
  /** Added to an address that names no version. */
  readonly version?: string;
  /** What a request needs that the SDK does not write. */
  readonly headers?: Readonly<Record<string, string>>;
  /** The `params` that limit a reply's tokens. */
  limit(tokens: number, provider: ProviderName | undefined): object;
  /** Whether `reasoning` may be a number of tokens. */
  readonly takesBudget: boolean;
  /** The efforts that it has no name for. */
  readonly lacks: readonly string[];
  /** Imports the provider only now, since each slows the command's start. */
  load(model: string, connection: ProviderSettings): Promise<LanguageModelV3>;
  /** `cacheKey` is the same for requests that begin alike. */
  options(reasoning: ModelOptions['reasoning'], cacheKey: string): ProviderOptions;
  /** Adds what some servers need in a request and the SDK leaves out. */
  readonly amend?: (body: Record<string, unknown>) => object;
}

const OPENAI = {
  addressEnv: 'OPENAI_BASE_URL',
  keyEnv: 'OPENAI_API_KEY',
  keyHeader: 'authorization',
  takesBudget: false,
  lacks: [],
};

/** Anthropic's and Google's own clients take an address without the version. */
export const versioned = (baseUrl: string, version: string | undefined): string =>
  version === undefined || /\/v\d\w*(\/|$)/.test(new URL(baseUrl).pathname)
    ? baseUrl
    : `${baseUrl}/${version}`;

export const APIS: Readonly<Record<ApiName, Api>> = {
  chat: {
    ...OPENAI,
    // OpenAI's reasoning models refuse the older name, and some other servers ignore the newer.
    limit: (tokens, provider) =>
      provider === 'openai' || provider === 'azure'
        ? { max_completion_tokens: tokens }
        : { max_tokens: tokens },
    async load(model, connection) {
      const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible');
      return createOpenAICompatible({ ...connection, name: 'chat', supportsStructuredOutputs: true })(model);
    },
    // A strict schema may have no optional field, which a game's moves may have.
    options: (reasoning) => ({ chat: { reasoningEffort: reasoning, strictJsonSchema: false } }),
  },
  responses: {
    ...OPENAI,
    limit: (tokens) => ({ max_output_tokens: tokens }),
    load: async (model, connection) =>
      (await import('@ai-sdk/openai')).createOpenAI(connection).responses(model),
    options: (reasoning, cacheKey) => ({
      openai: {
        store: false,
        promptCacheKey: cacheKey,
        strictJsonSchema: false,
        // Forced, or the setting would be dropped for a model whose name the SDK does not know.
        ...(reasoning && { forceReasoning: true, reasoningEffort: reasoning }),
      },
    }),
    // llama.cpp refuses an earlier reply that has no type.
    amend: (body) => ({
      ...body,
      input: (body.input as object[]).map((item) => ({ type: 'message', ...item })),
    }),
  },
  anthropic: {
    addressEnv: 'ANTHROPIC_BASE_URL',
    keyEnv: 'ANTHROPIC_API_KEY',
    keyHeader: 'x-api-key',
    version: 'v1',
    headers: { 'anthropic-version': '2023-06-01' },
    takesBudget: true,
    lacks: ['minimal'],
    limit: (tokens) => ({ max_tokens: tokens }),
    load: async (model, connection) => (await import('@ai-sdk/anthropic')).createAnthropic(connection)(model),
    options(reasoning) {
      const anthropic = { structuredOutputMode: 'outputFormat' };
      if (reasoning === undefined) return { anthropic };
      if (reasoning === 'none') return { anthropic: { ...anthropic, thinking: { type: 'disabled' } } };
      if (typeof reasoning === 'number')
        return { anthropic: { ...anthropic, thinking: { type: 'enabled', budgetTokens: reasoning } } };
      const thinking = { type: 'adaptive', display: 'summarized' };
      return { anthropic: { ...anthropic, thinking, effort: reasoning } };
    },
  },
  gemini: {
    addressEnv: 'GOOGLE_GEMINI_BASE_URL',
    keyEnv: 'GEMINI_API_KEY',
    keyHeader: 'x-goog-api-key',
    version: 'v1beta',
    takesBudget: true,
    lacks: ['max'],
    limit: (tokens) => ({ generationConfig: { maxOutputTokens: tokens } }),
    load: async (model, connection) =>
      (await import('@ai-sdk/google')).createGoogleGenerativeAI(connection)(model),
    options(reasoning) {
      if (reasoning === undefined) return { google: {} };
      if (reasoning === 'none') return { google: { thinkingConfig: { thinkingBudget: 0 } } };
      const amount =
        typeof reasoning === 'number' ? { thinkingBudget: reasoning } : { thinkingLevel: reasoning };
      return { google: { thinkingConfig: { ...amount, includeThoughts: true } } };
    },
  },
};
