import { Injectable, type WebSocketAdapter, type WsMessageHandler } from '@nestjs/common';
import { quote } from '@parlor/game-kit';
import { badRequest, unavailable } from '../../platform/http/api-error';
import { asApiError } from '../../platform/http/error-filter';
import { readJsonBody } from '../../platform/http/json-body';
import { RateLimits } from '../../platform/limits/rate-limits';
import { Log } from '../../platform/observability/log';
import { RequestLog } from '../../platform/observability/request-log';
import { Shutdown } from '../../platform/scheduling/shutdown';
import { throttle } from '../../platform/scheduling/throttle';
import type { AgentSocket } from './agent-socket';
import { idIn, SocketRequest } from './socket-request';
import { SocketServer } from './socket-server';

type Handlers = readonly WsMessageHandler[];

function unknownType(type: unknown, handlers: Handlers): Error {
  const types = handlers.map(({ message }) => message).join(', ');
  return badRequest(`\`type\` must be one of ${types}, not ${quote(type)}.`);
}

/**
 * Connects Nest's gateway to the sockets. Nest's own adapter for `ws` gives no message an id, and drops what it cannot
 * read unanswered. Here each message passes the limit, the throttle and the log that an HTTP request does.
 */
@Injectable()
export class SocketAdapter implements WebSocketAdapter<SocketServer, AgentSocket> {
  constructor(
    private readonly server: SocketServer,
    private readonly rateLimits: RateLimits,
    private readonly shutdown: Shutdown,
    private readonly requestLog: RequestLog,
    private readonly log: Log,
  ) {}

  create(): SocketServer {
    return this.server;
  }

  bindClientConnect(server: SocketServer, callback: (socket: AgentSocket) => void): void {
    server.onConnection = callback;
  }

  bindMessageHandlers(socket: AgentSocket, handlers: WsMessageHandler[]): void {
    socket.onMessage((bytes) => {
      const [request, start] = [new SocketRequest(socket, bytes.length), performance.now()];
      throttle(() => this.shutdown.waitFor(this.answer(request, bytes, handlers, start)));
    });
  }

  close(): void {
    // The sockets close as the server drains.
  }

  private async answer(
    request: SocketRequest,
    bytes: Buffer,
    handlers: Handlers,
    start: number,
  ): Promise<void> {
    const name = `${request.socket.handshake.id}.${++request.socket.requests}`;
    let [route, status] = ['unknown', 200];
    try {
      const limited = await this.rateLimits.refuseRequest(request);
      request.fields = readJsonBody(bytes);
      request.id = idIn(request.fields.id);
      const { type } = request.fields;
      const handler = handlers.find(({ message }) => message === type);
      if (handler) route = `SOCKET ${handler.message}`;
      if (limited) throw limited;
      if (this.shutdown.begun)
        throw unavailable('This server is stopping. Connect again, and send it there.');
      if (!handler) throw unknownType(type, handlers);
      const body: unknown = await handler.callback(request);
      if (request.failure) throw request.failure.error;
      request.answer(200, body);
    } catch (error) {
      const refusal = asApiError(error, this.log, name);
      status = refusal.status;
      request.answer(status, refusal.reply);
    }
    request.release();
    this.requestLog.record({ request: name, route, status, ms: performance.now() - start });
  }
}
