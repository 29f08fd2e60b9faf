import { Injectable } from '@nestjs/common';
import { type FollowEnd, LIMITS, requests, type SocketId, type View } from '@parlor/protocol';
import { ApiError, badRequest, unavailable } from '../../platform/http/api-error';
import { checked, dtoOf } from '../../platform/http/fields';
import { Shutdown } from '../../platform/scheduling/shutdown';
import { viewerIn } from '../../play/match-state/holders';
import { MatchStore } from '../../play/match-store/match-store';
import { SeatAuth } from '../../play/seats/seat-auth';
import type { MatchFeed } from '../../play/views/match-feed';
import { MatchViews, summaryOf } from '../../play/views/match-views';
import { MatchWatcher } from '../../play/views/match-watcher';
import type { AgentSocket } from './agent-socket';
import type { SocketRequest } from './socket-request';

class FollowMessage extends dtoOf(requests.FollowMessage) {}

interface Follow {
  readonly game: string;
  feed?: MatchFeed;
  stopped?: true;
  /** The answer to a move of this seat, while that is on its way. */
  answer?: Promise<void> | undefined;
}

interface SocketFollows {
  readonly byId: Map<SocketId | null, Follow>;
  /** A seat's latest. */
  readonly byToken: Map<unknown, Follow>;
}

/** The matches that each socket follows. A follow is answered when it ends, and until then views come under its id. */
@Injectable()
export class Follows {
  private readonly sockets = new WeakMap<AgentSocket, SocketFollows>();

  constructor(
    private readonly seatAuth: SeatAuth,
    private readonly store: MatchStore,
    private readonly matchWatcher: MatchWatcher,
    private readonly matchViews: MatchViews,
    private readonly shutdown: Shutdown,
  ) {}

  async serve(request: SocketRequest): Promise<FollowEnd> {
    const { id, socket, game } = request;
    const message = checked(FollowMessage, request.fields);
    // It stays for the whole game, and may have been sent with any amount of padding.
    request.fields = {};
    const follows = this.sockets.get(socket) ?? { byId: new Map(), byToken: new Map() };
    const { byId, byToken }: SocketFollows = follows;
    if (byId.has(id)) throw badRequest('A follow on this socket has that `id` already. Give each its own.');
    if (byId.size >= LIMITS.followsPerSocket) {
      const limit = `This socket has its ${LIMITS.followsPerSocket} follows. Open another.`;
      throw new ApiError('rate-limited', limit, { retryAfter: 1 });
    }
    const follow: Follow = { game };
    this.sockets.set(socket, follows);
    byId.set(id, follow);
    if (message.token !== undefined) byToken.set(message.token, follow);
    try {
      return await this.push(request, message, follow);
    } finally {
      byId.delete(id);
      if (byToken.get(message.token) === follow) byToken.delete(message.token);
    }
  }

  /** A follow that has ended already is no fault, since its end may have crossed this. */
  stop(socket: AgentSocket, id: SocketId): void {
    const follow = this.sockets.get(socket)?.byId.get(id);
    if (!follow) return;
    follow.stopped = true;
    follow.feed?.close();
  }

  /** Keeps a seat's follow from pushing the view that a move's answer will hold. Call the result with that view. */
  holdBack({ socket, fields, game }: SocketRequest): ((view: View | undefined) => void) | undefined {
    const follow = this.sockets.get(socket)?.byToken.get(fields.token);
    if (follow?.game !== game || follow.answer) return undefined;
    let resume: () => void;
    follow.answer = new Promise((resolve) => (resume = resolve));
    return (view) => {
      if (view) follow.feed?.skipTo(view.version);
      follow.answer = undefined;
      // Only after the answer has gone out, so that the seat gets its views in order.
      setImmediate(resume);
    };
  }

  private async push(request: SocketRequest, message: FollowMessage, follow: Follow): Promise<FollowEnd> {
    const { game } = follow;
    const { after = -1, turns: turnsOnly = false, scene } = message;
    const holder = await this.seatAuth.holderOrSpectator(game, message, request);
    const viewer = holder?.seat ?? null;
    if (turnsOnly && viewer === null)
      throw badRequest('`turns` needs a `token`, since a spectator has none.');
    const ended = await this.matchWatcher.follow(game, { holder, after, turnsOnly }, request, (feed) => {
      follow.feed = feed;
      if (follow.stopped) feed.close();
      request.release();
      return feed.sendTo({
        busy: () => follow.answer ?? request.socket.backlog,
        send: async (match) => {
          // A seat that has hung up receives no hand.
          if (!request.hungUp) request.send(`"view":${await this.matchViews.json(match, viewer, scene)}`);
        },
      });
    });
    if (!ended && this.shutdown.begun)
      throw unavailable('This server is stopping. Follow again, with `after`.');
    const last = ended ?? (await this.store.read(game));
    return summaryOf(last, viewerIn(last, holder));
  }
}
