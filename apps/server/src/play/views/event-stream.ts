import type { requests } from '@parlor/protocol';
import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { badRequest } from '../../platform/http/api-error';
import { HttpCaller } from '../../platform/http/caller';
import { holdPart } from '../../platform/limits/unsent';
import { Intervals } from '../../platform/scheduling/intervals';
import { viewerIn } from '../match-state/holders';
import { MatchStore } from '../match-store/match-store';
import { SeatAuth } from '../seats/seat-auth';
import { MatchViews, summaryOf } from './match-views';
import { MatchWatcher } from './match-watcher';

const RECONNECT_MS = 1000;
const UNREAD_BYTES = 64 * 1024;

function resumeAfter(reply: FastifyReply, query: requests.StreamQuery): number {
  const header = reply.request.headers['last-event-id']?.toString();
  if (!header) return query.after ?? 0;
  if (!/^\d{1,15}$/.test(header))
    throw badRequest('Last-Event-ID must be the id of an event, which is a version.');
  return Number(header);
}

function begin(reply: FastifyReply): ServerResponse {
  // The last header tells nginx not to hold events back.
  reply.type('text/event-stream; charset=utf-8').header('x-accel-buffering', 'no').hijack();
  reply.raw.writeHead(200, reply.getHeaders() as OutgoingHttpHeaders).write(`retry: ${RECONNECT_MS}\n\n`);
  return reply.raw;
}

function write(reply: FastifyReply, event: string): void {
  const stream = reply.raw;
  // A reader that has stopped is dropped. It can come back with Last-Event-ID.
  if (stream.writableLength > UNREAD_BYTES) stream.destroy();
  else stream.write(`${event}\n\n`, holdPart(reply, event));
}

/** Server-sent events. Each is a whole view, so a reader that missed some versions needs only the latest. */
@Injectable()
export class EventStream {
  constructor(
    private readonly seatAuth: SeatAuth,
    private readonly store: MatchStore,
    private readonly matchViews: MatchViews,
    private readonly matchWatcher: MatchWatcher,
    private readonly intervals: Intervals,
  ) {}

  async serve(id: string, query: requests.StreamQuery, reply: FastifyReply): Promise<void> {
    const caller = new HttpCaller(reply);
    const holder = await this.seatAuth.holderOrSpectator(id, query, caller);
    const interest = { holder, after: resumeAfter(reply, query), turnsOnly: false };
    await this.matchWatcher.follow(id, interest, caller, async (feed) => {
      // An unknown match, or a guest that has left, is refused before the stream begins.
      const viewer = viewerIn(await this.store.read(id), holder);
      const stream = begin(reply);
      if (reply.request.method === 'HEAD') return void stream.end();
      // By the clock alone: one at each wake-up would tell of another seat's sealed move.
      const heartbeat = setInterval(() => write(reply, ': still here'), this.intervals.streamHeartbeatMs);
      try {
        const ended = await feed.sendTo({
          send: async (match, version) => {
            // A seat that has hung up receives no hand.
            if (caller.hungUp) return;
            write(reply, `id: ${version}\ndata: ${await this.matchViews.json(match, viewer, query.scene)}`);
            heartbeat.refresh();
          },
        });
        if (ended) write(reply, `event: end\ndata: ${JSON.stringify(summaryOf(ended, viewer))}`);
      } finally {
        clearInterval(heartbeat);
      }
      stream.end();
    });
  }
}
