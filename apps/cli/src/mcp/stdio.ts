import { once } from 'node:events';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { keyIn } from '@parlor/runner';
import { loadMcpServer } from '@parlor/server';
import { openArena, type TargetArena, type TargetArenaFlags } from '../arena/target-arena';
import { claimStdout } from '../output';
import { kept, Relay } from './relay';

/** The SDK closes its transport at the end of stdin or on a broken pipe, and keeps `onclose` for itself. */
class Pipes extends StdioServerTransport {
  private readonly closing = new AbortController();
  readonly closed = once(this.closing.signal, 'abort');

  override async close(): Promise<void> {
    await super.close();
    this.closing.abort();
  }
}

/** Serves until the client leaves, or a signal comes. */
export async function serveOnStdio(flags: TargetArenaFlags): Promise<void> {
  const transport = new Pipes(process.stdin, claimStdout());
  let opening: Promise<TargetArena> | undefined;
  // On the first request, since a client may start a second copy only to ask which protocol it speaks.
  const locate = kept(async () => {
    const { url, serve } = await (opening = openArena({ ...flags, port: 0 }));
    if (serve !== null) console.error(`A private arena is at ${url}, with its data in ${flags.dataDir}`);
    return new URL(`${url.replace(/\/mcp$/, '')}/mcp`);
  });
  const relay = new Relay(locate, keyIn(process.env, 'PARLOR_AGENT_KEY', undefined, 'PARLOR_AGENT_KEY'));
  // A wrong address should show at once, and not in the middle of a chat.
  if (flags.url !== undefined) await relay.list();

  const mcpServer = await loadMcpServer();
  const serving = serveStdio(() => mcpServer(relay), { transport });
  await Promise.race([transport.closed, once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  await serving.close();
  await (await opening?.catch(() => undefined))?.close();
  process.exit(0);
}
