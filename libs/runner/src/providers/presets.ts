// Where a model is reached: by a provider's name, or by its protocol, address and key.
import type { ApiName, ModelOptions, ProviderName } from '../options';
import { APIS } from './apis';

interface Preset {
  readonly api: ApiName;
  /** For each protocol that it speaks. */
  readonly addresses?: Partial<Record<ApiName, string>>;
  /** Holds the address, where each customer has their own. */
  readonly addressEnv?: string;
  readonly keyEnv?: string;
}

const both = (address: string): Preset['addresses'] => ({ chat: address, responses: address });
const [ANTHROPIC, GOOGLE] = ['https://api.anthropic.com', 'https://generativelanguage.googleapis.com'];
const OLLAMA = 'http://127.0.0.1:11434/v1';

const PRESETS: Readonly<Record<ProviderName, Preset>> = {
  openai: { api: 'responses', addresses: both('https://api.openai.com/v1'), keyEnv: 'OPENAI_API_KEY' },
  anthropic: {
    api: 'anthropic',
    addresses: { anthropic: ANTHROPIC, chat: `${ANTHROPIC}/v1` },
    keyEnv: 'ANTHROPIC_API_KEY',
  },
  google: {
    api: 'gemini',
    addresses: { gemini: GOOGLE, chat: `${GOOGLE}/v1beta/openai` },
    keyEnv: 'GEMINI_API_KEY',
  },
  openrouter: { api: 'chat', addresses: both('https://openrouter.ai/api/v1'), keyEnv: 'OPENROUTER_API_KEY' },
  deepseek: { api: 'chat', addresses: both('https://api.deepseek.com'), keyEnv: 'DEEPSEEK_API_KEY' },
  azure: { api: 'chat', addressEnv: 'AZURE_OPENAI_ENDPOINT', keyEnv: 'AZURE_OPENAI_API_KEY' },
  ollama: { api: 'chat', addresses: { ...both(OLLAMA), anthropic: OLLAMA } },
};

export interface Reach {
  /** The one that was named, or else the one whose address this is. */
  readonly provider: ProviderName | undefined;
  readonly api: ApiName;
  readonly address: string | undefined;
  /** The variable that may hold the address. */
  readonly addressEnv: string | undefined;
  /** The variable that holds the key, unless the player names another. */
  readonly keyEnv: string | undefined;
}

const originOf = (address = ''): string | undefined =>
  URL.canParse(address) ? new URL(address).origin : undefined;

const providerAt = (address: string | undefined): ProviderName | undefined =>
  (Object.keys(PRESETS) as ProviderName[]).find((name) =>
    Object.values(PRESETS[name].addresses ?? {}).some((known) => originOf(known) === originOf(address)),
  );

export function reachOf({ provider, api, baseUrl }: ModelOptions, environment: NodeJS.ProcessEnv): Reach {
  if (provider === undefined) {
    const { addressEnv, keyEnv } = APIS[(api ??= 'chat')];
    const address = baseUrl ?? environment[addressEnv];
    // The usual key belongs to the usual address. Another host gets only a key that was named for it.
    const usualKey = baseUrl === undefined ? keyEnv : undefined;
    return { provider: providerAt(address), api, address, addressEnv, keyEnv: usualKey };
  }
  const { addresses, addressEnv, keyEnv, ...preset } = PRESETS[provider];
  api ??= preset.api;
  let address = baseUrl ?? (addressEnv ? environment[addressEnv]?.trim() : addresses?.[api]);
  // Azure's portal shows a resource's address without the path of its API.
  if (provider === 'azure') address = address?.replace(/^(https?:\/\/[^/]+)(\/openai)?\/*$/, '$1/openai/v1');
  return { provider, api, address, addressEnv, keyEnv };
}
