// The HTTP under every protocol. The SDK is never given the key, so it cannot send it anywhere else.
import { isRecord } from '@parlor/game-kit';
import { Agent, type Dispatcher, EnvHttpProxyAgent, fetch as send } from 'undici';

const MOST_REPLY_BYTES = 32 * 1024 * 1024;
const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];
/** Fields that `params` cannot replace. */
const OWN_FIELDS = ['model', 'messages', 'input', 'contents', 'stream'];

/** One request and its reply, as far as they got. */
export interface Wire {
  url?: string;
  request?: unknown;
  status?: number;
  retryAfter?: string;
  body?: string;
}

export interface TransportSettings {
  readonly baseUrl: string;
  readonly key: string | undefined;
  readonly keyHeader: string;
  readonly params: object;
  readonly amend: ((body: Record<string, unknown>) => object) | undefined;
}

function merged(base: unknown, over: unknown): unknown {
  if (!isRecord(base) || !isRecord(over)) return over;
  const fields = Object.entries(over).map(([field, value]) => [field, merged(base[field], value)] as const);
  return { ...base, ...Object.fromEntries(fields) };
}

/** Honours the proxy variables, but not for this machine, which a proxy cannot reach. */
function dispatcherFor(address: string): Dispatcher {
  const options = { maxResponseSize: MOST_REPLY_BYTES };
  const agent = LOOPBACK.includes(new URL(address).hostname)
    ? new Agent(options)
    : new EnvHttpProxyAgent({ ...options, proxyTunnel: false });
  // Left alone, these give up on a model that thinks for 300 s. The caller's signal is the only limit.
  return agent.compose(
    (dispatch) => (request, handler) => dispatch({ ...request, headersTimeout: 0, bodyTimeout: 0 }, handler),
  );
}

export class Transport {
  private dispatcher: Dispatcher | undefined;

  constructor(private readonly settings: TransportSettings) {}

  /** A `fetch` for the SDK, which notes exactly what was sent and received, in the wire of the request's signal. */
  fetchInto(wires: WeakMap<AbortSignal, Wire>): typeof fetch {
    const { params, amend } = this.settings;
    const more = Object.fromEntries(Object.entries(params).filter(([field]) => !OWN_FIELDS.includes(field)));
    return async (url, init) => {
      const wire = init?.signal && wires.get(init.signal);
      if (!wire) throw new Error("The SDK did not pass on the request's signal.");
      wire.url = url as string;
      const body = JSON.parse(init.body as string) as Record<string, unknown>;
      wire.request = merged(amend?.(body) ?? body, more);
      await this.exchange(wire.url, wire, new Headers(init.headers), init.signal);
      return new Response(wire.body === '' ? null : wire.body, { status: wire.status });
    };
  }

  async get(url: string, headers: Readonly<Record<string, string>>, signal: AbortSignal): Promise<Wire> {
    const wire: Wire = { url };
    await this.exchange(url, wire, new Headers(headers), signal);
    return wire;
  }

  /** Posts the request in `wire`, or gets `url` if there is none, and puts the reply beside it. */
  private async exchange(
    url: string,
    wire: Wire,
    headers: Headers,
    signal?: AbortSignal | null,
  ): Promise<void> {
    const { baseUrl, key, keyHeader } = this.settings;
    const isBearer = keyHeader === 'authorization';
    if (key) headers.set(keyHeader, isBearer ? `Bearer ${key}` : key);
    else headers.delete(keyHeader);
    const response = await send(url, {
      ...(wire.request !== undefined && { method: 'POST', body: JSON.stringify(wire.request) }),
      headers: [...headers],
      signal,
      // On a redirect to another host, fetch drops only Authorization.
      redirect: isBearer ? 'follow' : 'manual',
      dispatcher: (this.dispatcher ??= dispatcherFor(baseUrl)),
    });
    wire.status = response.status;
    wire.retryAfter = response.headers.get('retry-after') ?? undefined;
    wire.body = await response.text();
  }
}
