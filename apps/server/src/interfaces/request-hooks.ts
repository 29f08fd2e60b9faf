import { Injectable } from '@nestjs/common';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { ApiError } from '../platform/http/api-error';
import { serveUnderBasePath } from '../platform/http/base-path';
import { HttpCaller } from '../platform/http/caller';
import { sendError } from '../platform/http/error-filter';
import { HEADERS, PREFLIGHT } from '../platform/http/headers';
import { hostAndOriginCheck } from '../platform/http/host-and-origin';
import { compressed } from '../platform/http/json-body';
import { RateLimits } from '../platform/limits/rate-limits';
import { holdUntilSent } from '../platform/limits/unsent';
import { RequestLog } from '../platform/observability/request-log';
import { HTTP_WEIGHT, throttle } from '../platform/scheduling/throttle';
import { Settings } from '../platform/settings/settings';

const OPERATOR_ROUTES = ['/healthz', '/readyz', '/metrics'];
/** Named, since some clients put a charset in Content-Encoding. */
const COMPRESSION = /gzip|deflate|compress|zstd|\bbr\b/i;

/** What every request passes on its way in and out. */
@Injectable()
export class RequestHooks {
  private readonly refuseStranger: ReturnType<typeof hostAndOriginCheck>;

  constructor(
    private readonly settings: Settings,
    private readonly rateLimits: RateLimits,
    private readonly requestLog: RequestLog,
  ) {
    this.refuseStranger = hostAndOriginCheck(settings);
  }

  /** Call it before Nest adds the routes, since a hook reaches only those added after it. */
  install(fastify: FastifyInstance): void {
    fastify.addHook('onRequest', (request, reply, done) => {
      reply.headers(HEADERS).header('x-request-id', request.id);
      // Fastify refuses a malformed Content-Type before any parser sees the body.
      if (request.raw.headers['content-type'] !== undefined)
        request.raw.headers['content-type'] = 'application/json';
      this.refusalOf(request, reply)
        .then((refusal) => {
          if (refusal) sendError(reply, refusal);
          else if (request.method === 'OPTIONS') void reply.headers(PREFLIGHT).code(204).send();
          else throttle(done, HTTP_WEIGHT);
        })
        .catch(done);
    });
    serveUnderBasePath(fastify, this.settings.publicUrl);
    fastify.addHook('onSend', (_request, reply, payload, done) => {
      if (typeof payload === 'string' || Buffer.isBuffer(payload)) holdUntilSent(reply, payload);
      done();
    });
    fastify.addHook('onResponse', (request, reply, done) => {
      this.record(request, reply);
      done();
    });
  }

  private async refusalOf(request: FastifyRequest, reply: FastifyReply): Promise<ApiError | undefined> {
    const route = request.routeOptions.url ?? '';
    const stranger = this.refuseStranger(request.headers, route);
    if (stranger || OPERATOR_ROUTES.includes(route)) return stranger;
    if (!this.settings.servesApi) {
      return new ApiError('not-found', `This is a worker, which serves only ${OPERATOR_ROUTES.join(', ')}.`);
    }
    const compression = COMPRESSION.exec(request.headers['content-encoding'] ?? '')?.[0];
    return (
      (await this.rateLimits.refuseRequest(new HttpCaller(reply))) ??
      (compression ? compressed(compression) : undefined)
    );
  }

  private record(request: FastifyRequest, reply: FastifyReply): void {
    const pattern = request.routeOptions.url;
    const route = pattern === undefined ? 'unknown' : `${request.method} ${pattern}`;
    const { statusCode: status, elapsedTime } = reply;
    const level = status === 200 && OPERATOR_ROUTES.includes(pattern ?? '') ? 'debug' : 'info';
    this.requestLog.record({ request: request.id, route, status, ms: elapsedTime }, level);
  }
}
