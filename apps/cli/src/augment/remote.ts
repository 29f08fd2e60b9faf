import { Parlor, type RequestOptions } from '@parlor/client';
import type { StoredConfig } from '@parlor/protocol';
import { checkAddress, misuse, tell } from '@parlor/runner';
import { commandLine } from '../output';
import type { TargetFlags } from './target';

const RETRIES = 4;

export interface ArenaFlags extends TargetFlags {
  readonly url?: string;
}

type Method = Parameters<Parlor['request']>[0];

/** The arena at --url, or else where `parlor serve` listens on this machine. */
export class Remote {
  readonly client: Parlor;
  readonly target: TargetFlags;

  constructor({ url, variant, day }: ArenaFlags) {
    const usual = `http://127.0.0.1:${Number(process.env.PORT) || 3000}`;
    this.client = new Parlor(checkAddress('--url', url ?? usual, usual), {
      retries: RETRIES,
      onRetry: (error, seconds) => tell(`${error.message}\nTrying again in ${Math.ceil(seconds)} s.`),
    });
    this.target = { variant, day };
  }

  admin<Reply>(method: Method, path: string, options: RequestOptions = {}): Promise<Reply> {
    return this.client.request(method, path, { ...options, bearer: adminToken() });
  }

  config(slug: string, version?: number): Promise<StoredConfig> {
    return this.client.request('GET', configPath(slug), { query: { ...this.target, version } });
  }

  save(slug: string, text: string, query: object): Promise<StoredConfig> {
    return this.admin('PUT', configPath(slug), { body: text, query: { ...this.target, ...query } });
  }
}

export const configPath = (slug: string): string => `/api/augmentations/${encodeURIComponent(slug)}`;

const option = (flag: string, value: string | undefined): string[] =>
  value === undefined ? [] : [flag, value];

/** Advice repeats the flags that were given: without them it would change another config, or another arena. */
export const howToApply = (slug: string, file: string, { variant, day, url }: ArenaFlags): string =>
  commandLine([
    ...['augment', 'apply', slug, file],
    ...option('--variant', variant),
    ...option('--day', day),
    ...option('--url', url),
  ]);

export const howToRebuild = ({ url }: ArenaFlags): string =>
  commandLine(['augment', 'rebuild', ...option('--url', url)]);

export function adminToken(): string {
  const token = process.env.PARLOR_ADMIN_TOKEN?.trim();
  if (!token) throw misuse("This is for the arena's operator. Set PARLOR_ADMIN_TOKEN to its admin token.");
  return token;
}

export function describeSaved({ slug, variant, day, version }: StoredConfig): string {
  const what = variant
    ? `The variant ${variant} of ${slug}`
    : day
      ? `The day ${day} of ${slug}`
      : `The config of ${slug}`;
  return `${what} is at version ${version}.`;
}
