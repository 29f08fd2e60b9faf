import { Injectable } from '@nestjs/common';
import type { requests, View } from '@parlor/protocol';
import type { Caller } from '../../platform/http/caller';
import { RateLimits } from '../../platform/limits/rate-limits';
import { Intervals } from '../../platform/scheduling/intervals';
import { viewerIn } from '../match-state/holders';
import type { Match } from '../match-state/match';
import { ChangeNotifier, type Subscription } from '../match-store/change-notifier';
import { MatchStore } from '../match-store/match-store';
import { SeatAuth } from '../seats/seat-auth';
import { type Interest, MatchFeed } from './match-feed';
import { MatchViews } from './match-views';

/** Reading a match, now or as it changes. */
@Injectable()
export class MatchWatcher {
  constructor(
    private readonly seatAuth: SeatAuth,
    private readonly store: MatchStore,
    private readonly changeNotifier: ChangeNotifier,
    private readonly matchViews: MatchViews,
    private readonly rateLimits: RateLimits,
    private readonly intervals: Intervals,
  ) {}

  async view(id: string, query: requests.ViewQuery, caller: Caller): Promise<View> {
    const holder = await this.seatAuth.holderOrSpectator(id, query, caller);
    const { after, wait = 0 } = query;
    const atOnce = wait === 0 || (after === undefined && holder === null);
    const interest = { holder, after: after ?? -1, turnsOnly: after === undefined };
    const news = atOnce ? undefined : await this.longPoll(id, interest, wait, caller);
    const match = news ?? (await this.store.read(id));
    // A seat that has hung up receives no hand.
    return this.matchViews.show(match, caller.hungUp ? null : viewerIn(match, holder));
  }

  /** Gives `work` a feed that closes when the caller hangs up or the server drains. */
  follow<T>(
    id: string,
    interest: Interest,
    caller: Caller,
    work: (feed: MatchFeed) => Promise<T>,
  ): Promise<T> {
    return this.whileWatching(id, caller, (watch) => {
      watch.patient = interest.holder === null;
      const known = this.changeNotifier.immediate ? this.store.lastKnown(id) : undefined;
      return work(new MatchFeed(id, interest, watch, this.store, known));
    });
  }

  /** Gives `work` a watch that closes when the caller hangs up or the server drains. */
  whileWatching<T>(id: string, caller: Caller, work: (watch: Subscription) => Promise<T>): Promise<T> {
    return this.rateLimits.whileWaiting(caller, async () => {
      const watch = this.changeNotifier.subscribe(id);
      const stopListening = caller.onHangUp(() => watch.close());
      try {
        return await work(watch);
      } finally {
        stopListening();
        watch.close();
      }
    });
  }

  private longPoll(
    id: string,
    interest: Interest,
    seconds: number,
    caller: Caller,
  ): Promise<Match | undefined> {
    return this.follow(id, interest, caller, (feed) => {
      const timer = setTimeout(() => feed.close(), Math.min(seconds * 1000, this.intervals.longestWaitMs));
      return feed.next().finally(() => clearTimeout(timer));
    });
  }
}
