import type { Viewer } from '@parlor/game-kit';
import { hasLeft, type Holder } from '../match-state/holders';
import { hasEnded, type Match, toMoveFor, versionFor } from '../match-state/match';
import type { Subscription } from '../match-store/change-notifier';
import type { MatchStore } from '../match-store/match-store';

/** What counts as news to one who follows a match. Its end always does. */
export interface Interest {
  /** Null for a spectator. */
  readonly holder: Holder | null;
  /** The last version that the viewer has. */
  readonly after: number;
  /** Only the views in which the viewer is to move. */
  readonly turnsOnly: boolean;
}

export interface Receiver {
  /** A promise if it cannot take a view yet. It is then sent only the latest. */
  busy?(): Promise<unknown> | undefined;
  send(match: Match, version: number): Promise<void>;
}

/** One viewer's news of one match. Long polls, event streams and the socket all follow a match through this. */
export class MatchFeed {
  private after: number;
  private readonly viewer: Viewer;

  constructor(
    private readonly id: string,
    private readonly interest: Interest,
    private readonly watch: Subscription,
    private readonly store: MatchStore,
    /** A start that needs no read. It may be behind, since the watch then hears of that. */
    private known: Match | undefined,
  ) {
    this.after = interest.after;
    this.viewer = interest.holder?.seat ?? null;
    if (known && this.isNews(known)) this.known = undefined;
  }

  /** Notes that the viewer has been sent this version some other way. */
  skipTo(version: number): void {
    this.after = Math.max(this.after, version);
  }

  close(): void {
    this.watch.close();
  }

  /** The match once it is news, or undefined if the feed closes or its holder leaves first. */
  async next(): Promise<Match | undefined> {
    const { watch, store, id } = this;
    let match = (this.known ??= await store.read(id));
    while (!this.isNews(match) || (watch.heard > match.position.version && !watch.closed)) {
      if (!(await watch.beyond(match.position.version))) return undefined;
      // Another reader may have fetched this version already.
      const held = watch.latest ?? store.lastKnown(id);
      match = this.known = held && held.position.version >= watch.heard ? held : await store.read(id);
      if (this.isNews(match)) break;
    }
    return hasLeft(match, this.interest.holder) ? undefined : match;
  }

  /** Sends each piece of news. It returns the ended match, or undefined if the feed closes first. */
  async sendTo(receiver: Receiver): Promise<Match | undefined> {
    for (;;) {
      const match = await this.next();
      if (!match) return undefined;
      const busy = receiver.busy?.();
      if (busy) {
        await busy;
        if (this.watch.closed) return undefined;
        continue;
      }
      const version = versionFor(match, this.viewer);
      if (version > this.after) {
        this.after = version;
        await receiver.send(match, version);
      }
      if (hasEnded(match)) return match;
    }
  }

  private isNews(match: Match): boolean {
    const { viewer } = this;
    const { holder, turnsOnly } = this.interest;
    if (hasEnded(match) || hasLeft(match, holder)) return true;
    return versionFor(match, viewer) > this.after && (!turnsOnly || toMoveFor(match, viewer) === viewer);
  }
}
