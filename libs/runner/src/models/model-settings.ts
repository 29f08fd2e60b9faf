// From a model's options to all that it needs, with its files read and its key found.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { decodeText, EncodingError } from '@parlor/game-kit';
import { misuse } from '../failure';
import { checkAddress } from '../address';
import { APIS } from '../providers/apis';
import { reachOf } from '../providers/presets';
import { keyIn } from '../keys';
import type { Model, TextFile } from './model';
import { DEFAULTS, type PlayerOptions } from '../options';
import { DEFAULT_PROMPT, ONE_MOVE_PROMPT, templateFault } from './prompt';

function readText(what: 'prompt' | 'template', file: string | undefined): TextFile | undefined {
  if (file === undefined) return undefined;
  try {
    return { name: basename(file), text: decodeText(readFileSync(file)) };
  } catch (error) {
    if (error instanceof EncodingError)
      throw misuse(`The ${what} ${file} ${error.message}. Save it as UTF-8.`);
    const { code } = error as NodeJS.ErrnoException;
    const start = what === 'prompt' ? ' --print-prompt gives one to start from.' : '';
    throw misuse(`Cannot read the ${what} ${file} (${String(code)}).${start}`);
  }
}

/** `keyFlag` is where the user names this player's key. */
export function modelSettings(
  model: string,
  options: Omit<PlayerOptions, 'player'>,
  environment: NodeJS.ProcessEnv,
  keyFlag: string,
): Model {
  const { reasoning, plans = true } = options;
  const { provider, api, address, addressEnv, keyEnv } = reachOf(options, environment);
  const { takesBudget, lacks } = APIS[api];
  if (!address && !addressEnv)
    throw misuse(
      `No address of ${String(provider)} is known for the ${api} API. Leave out --api, or give --base-url.`,
    );
  if (!address)
    throw misuse(
      `Say where ${model} is served: ${options.provider ? '' : 'name its --provider, '}give --base-url, or set ${String(addressEnv)}.`,
    );
  const key = keyIn(environment, '--key-env', options.keyEnv, keyEnv);
  if (options.provider && keyEnv && !key && options.baseUrl === undefined)
    throw misuse(
      `${model} needs a key for ${options.provider}. Set ${keyEnv}, in the environment or in .env.`,
    );
  if (typeof reasoning === 'number' ? !takesBudget : lacks.includes(reasoning ?? ''))
    throw misuse(`The ${api} API has no reasoning setting ${String(reasoning)}. Give low, medium or high.`);
  const [prompt, template] = [readText('prompt', options.prompt), readText('template', options.template)];
  const garbled = [prompt, template].find((file) => file?.text.includes('\0'));
  if (garbled) throw misuse(`${garbled.name} is UTF-32, or is not text. Save it as UTF-8.`);
  const fault = template && templateFault(template.text);
  if (fault) throw misuse(`The template ${template.name} ${fault}`);
  return {
    api,
    model,
    baseUrl: checkAddress(`The endpoint of ${model}`, address, 'http://127.0.0.1:8000/v1'),
    provider,
    key,
    keyFlag,
    params: options.params ?? {},
    reasoning,
    prompt: prompt?.text ?? (plans ? DEFAULT_PROMPT : ONE_MOVE_PROMPT),
    promptName: prompt?.name,
    // So that it is one template, with one hash, wherever it was saved.
    template: template && { ...template, text: template.text.replace(/\r\n?/g, '\n') },
    moveBy: options.moveBy ?? 'text',
    plans,
    history: options.history ?? 'move',
    historyChars: options.historyChars ?? DEFAULTS.historyChars,
    systemRole: options.systemRole ?? true,
    attempts: options.attempts ?? DEFAULTS.attempts,
    timeoutSeconds: options.timeout ?? DEFAULTS.timeout.model,
    retries: options.retries ?? DEFAULTS.retries,
  };
}
