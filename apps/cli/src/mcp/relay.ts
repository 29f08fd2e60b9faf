import { Client, ProtocolError, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { Failure } from '@parlor/runner';
import { type Toolbox, VERSION } from '@parlor/server';

/** Keeps what `open` gives. After a failure the next call tries again. */
export function kept<T>(open: () => Promise<T>): () => Promise<T> {
  let opening: Promise<T> | undefined;
  return () =>
    (opening ??= open().catch((error: unknown) => {
      opening = undefined;
      throw error;
    }));
}

function unanswered(endpoint: URL, error: unknown): Failure {
  const { message, cause } = error as Error;
  const why = `${message}${cause instanceof Error ? `: ${cause.message}` : ''}`.slice(0, 300);
  return new Failure(`The arena at ${endpoint.href} gave no answer (${why}).`);
}

/** The tools of an arena's /mcp, so that they are defined there alone. */
export class Relay implements Toolbox {
  private readonly connect = kept(async () => {
    const endpoint = await this.locate();
    // Under the newer protocol a cancelled call hangs up, which ends its wait and its place in the queue.
    const client = new Client(
      { name: 'parlor-mcp', version: VERSION },
      { versionNegotiation: { mode: 'auto' } },
    );
    const headers: Record<string, string> = this.agentKey ? { 'x-agent-key': this.agentKey } : {};
    await client
      .connect(new StreamableHTTPClientTransport(endpoint, { requestInit: { headers } }))
      .catch((error: unknown) => {
        throw unanswered(endpoint, error);
      });
    return { client, endpoint };
  });

  constructor(
    private readonly locate: () => Promise<URL>,
    private readonly agentKey: string | undefined,
  ) {}

  async list(signal?: AbortSignal): ReturnType<Toolbox['list']> {
    const { tools } = await this.ask((client) => client.listTools(undefined, { signal }));
    return { tools };
  }

  async call(name: string, input: Record<string, unknown>, signal: AbortSignal): ReturnType<Toolbox['call']> {
    try {
      const { content, structuredContent, isError } = await this.ask((client) =>
        client.callTool({ name, arguments: input }, { signal }),
      );
      return { content, structuredContent, isError };
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      const message = `${error.message} Call again: a move with its version is never played twice.`;
      return {
        isError: true,
        content: [{ type: 'text', text: message }],
        structuredContent: { error: 'unavailable', message },
      };
    }
  }

  private async ask<T>(request: (client: Client) => Promise<T>): Promise<T> {
    const { client, endpoint } = await this.connect();
    return request(client).catch((error: unknown) => {
      throw error instanceof ProtocolError ? error : unanswered(endpoint, error);
    });
  }
}
