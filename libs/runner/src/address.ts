import { misuse } from './failure';

export function checkAddress(what: string, address: string, example: string): string {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === url.origin + url.pathname)
    return url.href.replace(/\/+$/, '');
  // Not quoted, since it may hold a password.
  throw misuse(`${what} must be an address such as ${example}, with no password or query in it.`);
}
