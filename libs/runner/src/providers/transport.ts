// The HTTP under every protocol. The SDK is never given the key, so it cannot send it anywhere else.
import { createParser } from 'eventsource-parser';
import { Agent, type Dispatcher, EnvHttpProxyAgent, fetch as send } from 'undici';
import type { ApiName } from '../options';
import { APIS } from './apis';
import { innermost } from './faults';
import { type Fields, fold } from './streams';
import type { Wire } from './wire';

/** An event takes some 250 bytes, so this is about half a million tokens. */
const MOST_REPLY_BYTES = 128 * 1024 * 1024;
/** A gateway's signs of life can go on for ever. */
const LONGEST_REPLY_SECONDS = 7200;
const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

export interface TransportSettings {
  readonly api: ApiName;
  readonly baseUrl: string;
  readonly key: string | undefined;
  readonly timeoutSeconds: number;
}

/** Honours the proxy variables, but not for this machine, which a proxy cannot reach. */
function dispatcherFor(address: string): Dispatcher {
  const options = { maxResponseSize: MOST_REPLY_BYTES };
  const agent = LOOPBACK.includes(new URL(address).hostname)
    ? new Agent(options)
    : new EnvHttpProxyAgent({ ...options, proxyTunnel: false });
  // Left alone, these give up on a model that is silent for 300 s, whatever the user allows.
  return agent.compose(
    (dispatch) => (request, handler) => dispatch({ ...request, headersTimeout: 0, bodyTimeout: 0 }, handler),
  );
}

function codeOf(error: unknown): string {
  const { cause, code = '' } = error as NodeJS.ErrnoException;
  return cause ? codeOf(cause) : code;
}
const NO_CONNECTION =
  /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E\w+UNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT|^ERR_(SSL|TLS)|^UNABLE_TO/;

export class Transport {
  private dispatcher: Dispatcher | undefined;

  constructor(private readonly settings: TransportSettings) {}

  /** Posts `request`, or gets `url` if there is none. It never throws, and leaves no request running. */
  async exchange(
    url: string,
    request: Fields | undefined,
    headers: Headers,
    signal: AbortSignal,
  ): Promise<Wire> {
    const { api, baseUrl, key, timeoutSeconds } = this.settings;
    const { keyHeader } = APIS[api];
    const isBearer = keyHeader === 'authorization';
    if (key) headers.set(keyHeader, isBearer ? `Bearer ${key}` : key);
    else headers.delete(keyHeader);

    const wire: Wire = { url, request };
    const closing = new AbortController();
    const giveUp = (seconds: number, why: () => string): NodeJS.Timeout =>
      setTimeout(() => {
        Object.assign(wire, { isLate: true, broken: why() });
        closing.abort();
      }, seconds * 1000);
    const silence = giveUp(
      timeoutSeconds,
      () =>
        `${wire.isStream ? 'its stream fell silent for' : 'no reply in'} ${timeoutSeconds} s (see --timeout)`,
    );
    const longest = Math.max(LONGEST_REPLY_SECONDS, timeoutSeconds + 1);
    const limit = giveUp(longest, () => `its reply had not ended after ${longest} s`);
    try {
      const response = await send(url, {
        ...(request && { method: 'POST', body: JSON.stringify(request) }),
        headers: [...headers],
        signal: AbortSignal.any([signal, closing.signal]),
        // On a redirect to another host, fetch drops only Authorization.
        redirect: isBearer ? 'follow' : 'manual',
        dispatcher: (this.dispatcher ??= dispatcherFor(baseUrl)),
      });
      wire.status = response.status;
      wire.retryAfter = response.headers.get('retry-after') ?? undefined;
      if (response.body) await this.read(response.body, wire, () => silence.refresh());
    } catch (error) {
      const code = codeOf(error);
      const isTooLong = code === 'UND_ERR_RES_EXCEEDED_MAX_SIZE';
      const cause = isTooLong ? `its reply passed ${MOST_REPLY_BYTES / 2 ** 20} MiB` : innermost(error);
      wire.broken ??= wire.isStream ? `its stream broke off: ${cause}` : cause;
      wire.neverConnected = NO_CONNECTION.test(code) || cause === 'bad port';
      closing.abort();
    } finally {
      clearTimeout(silence);
      clearTimeout(limit);
    }
    return wire;
  }

  /** A stream is known by its first line, since servers label theirs in many ways. */
  private async read(body: AsyncIterable<Uint8Array>, wire: Wire, onBytes: () => void): Promise<void> {
    const [decoder, reply] = [new TextDecoder(), {}];
    const events = createParser({ onEvent: ({ data }) => fold(this.settings.api, reply, data) });
    let text = '';
    try {
      for await (const bytes of body) {
        onBytes();
        text += decoder.decode(bytes, { stream: true });
        wire.isStream ||= text.length < 2 ** 20 && /^\s*(data|event|id|retry)?:/.test(text);
        if (!wire.isStream) continue;
        events.feed(text);
        text = '';
      }
      // Some servers leave out the empty line that ends their last event.
      events.feed('\n\n');
    } finally {
      wire.body = wire.isStream ? JSON.stringify(reply) : text;
    }
  }
}
