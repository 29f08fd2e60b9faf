import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';
import { quote } from '@parlor/game-kit';
import ipaddr from 'ipaddr.js';
import type { Settings } from '../settings/settings';
import { ApiError } from './api-error';

/** Empty for what is no address, such as the origin `null`, which any page can have. */
const nameIn = (url: string): string => URL.parse(url)?.hostname.replace(/^\[|\]$/g, '') ?? '';

const isLoopback = (name: string): boolean =>
  /(^|\.)localhost$/i.test(name) || (isIP(name) > 0 && ipaddr.process(name).range() === 'loopback');

const refusal = (header: string, value: string): ApiError =>
  new ApiError(
    'forbidden',
    `This arena listens on loopback, and does not know the ${header} ${quote(value)}. To open it to others, the operator must set PARLOR_PUBLIC_URL to the address that they use.`,
  );

/**
 * Keeps web pages out of an arena on loopback, whether they call it outright or rebind a name of their own to it. An
 * arena on any other address has names that it cannot know. One with a public address takes calls from any page.
 */
export function hostAndOriginCheck({ host: listensOn, publicUrl }: Pick<Settings, 'host' | 'publicUrl'>) {
  const [guarded, publicName] = [isLoopback(listensOn), publicUrl && nameIn(publicUrl)];
  const isOwn = (name: string): boolean => name === publicName || isLoopback(name);
  return ({ host, origin }: IncomingHttpHeaders, route?: string): ApiError | undefined => {
    if (!guarded) return undefined;
    // A browser always sends a Host, and only a name can be rebound.
    const name = nameIn(`http://${host ?? 'localhost'}`);
    if (!isIP(name) && !isOwn(name)) return refusal('Host', host ?? '');
    // MCP asks that every server check the origin.
    if (origin === undefined || (publicUrl && route !== '/mcp')) return undefined;
    return isOwn(nameIn(origin)) ? undefined : refusal('Origin', origin);
  };
}
