import { Injectable } from '@nestjs/common';
import { LIMITS, type Queued, requests } from '@parlor/protocol';
import { Chance } from '../../platform/arena/chance';
import { Clock } from '../../platform/arena/clock';
import { Database } from '../../platform/database/database';
import { unavailable } from '../../platform/http/api-error';
import type { Caller } from '../../platform/http/caller';
import { Games } from '../games/games';
import { MatchFactory } from '../lobby/match-factory';
import { shuffled } from '../lobby/seating';
import { AlreadyClaimed } from '../match-state/draft';
import type { SeatInMatch } from '../match-state/match';
import { ChangeNotifier, type Subscription } from '../match-store/change-notifier';
import { MatchStore } from '../match-store/match-store';
import { botPlayer } from '../moves/bot-moves';
import { MatchViews } from '../views/match-views';
import { MatchWatcher } from '../views/match-watcher';
import { KEPT_MS, QueueEntries, type Waiter, waiterOf } from './queue-entries';
import { claimKey, longestWaiting } from './queue.queries';

/** How long an entry outlives the last sign of its caller. */
const GRACE_MS = 10_000;
const LOOK_MS = 3000;

/** One who asked to wait longer than usual is not seated with bots because another's patience has run out. */
const acceptsBots = ({ botAt }: Waiter, now: number): boolean =>
  botAt <= now + requests.BOT_AFTER_SECONDS * 1000;

/**
 * Fills tables with those who wait. Each is alive before it looks for others, so of those who arrive together at
 * least one sees all the rest. A match claims its entries in its own commit, so nobody gets two.
 */
@Injectable()
export class Matchmaker {
  constructor(
    private readonly database: Database,
    private readonly queueEntries: QueueEntries,
    private readonly games: Games,
    private readonly matchFactory: MatchFactory,
    private readonly store: MatchStore,
    private readonly matchViews: MatchViews,
    private readonly matchWatcher: MatchWatcher,
    private readonly changeNotifier: ChangeNotifier,
    private readonly clock: Clock,
    private readonly chance: Chance,
  ) {}

  async enter(body: requests.QueueBody, caller: Caller): Promise<Queued> {
    const waiter = await (body.ticket
      ? this.queueEntries.byTicket(body.ticket)
      : this.queueEntries.add(body, caller));
    const until = this.clock.now() + Math.min(body.wait ?? Infinity, LIMITS.waitSeconds) * 1000;
    const taken = await this.matchWatcher.whileWatching(waiter.id, caller, (watch) =>
      this.seek(waiter, until, watch),
    );
    const ticket = this.queueEntries.ticketFor(waiter.id);
    await this.queueEntries.keepAlive(waiter.id, taken || caller.hungUp ? 0 : GRACE_MS);
    // A caller that has hung up receives no hand.
    if (!taken || caller.hungUp) return { status: 'waiting', ticket };
    return { status: 'matched', ticket, ...(await this.matchViews.seated(taken)) };
  }

  private async seek(waiter: Waiter, until: number, watch: Subscription): Promise<SeatInMatch | undefined> {
    for (;;) {
      const claim = await this.database.prisma.claim.findUnique({ where: { key: claimKey(waiter.id) } });
      if (claim) return { match: await this.store.read(claim.matchId), seat: claim.seat };
      if (watch.closed) return undefined;
      await this.queueEntries.keepAlive(waiter.id, GRACE_MS);
      const rivals = await this.rivalsFor(waiter);
      const now = this.clock.now();
      if (rivals.length + 1 === waiter.terms.seats) await this.seat(waiter, rivals);
      else if (now >= waiter.botAt)
        await this.seat(
          waiter,
          rivals.filter((rival) => acceptsBots(rival, now)),
        );
      else if (now >= until) return undefined;
      else await watch.beyond(0, Math.min(LOOK_MS, until - now, waiter.botAt - now));
    }
  }

  private async rivalsFor({ id, pool, entrant, terms }: Waiter): Promise<Waiter[]> {
    const seeker = { id, pool, agent: entrant.agent };
    const entries = await longestWaiting(this.database.prisma, seeker, this.clock.now(), terms.seats - 1);
    return entries.map(waiterOf);
  }

  /** House bots take the seats that are left. */
  private async seat(waiter: Waiter, rivals: readonly Waiter[]): Promise<void> {
    const { terms } = waiter;
    const game = this.games.find(terms);
    if (!game) throw unavailable(`This server has not loaded ${terms.slug} under rules ${terms.rules}.`);
    const seated = shuffled(
      Array.from({ length: terms.seats }, (_, place) => [waiter, ...rivals][place]),
      this.chance,
    );
    const players = seated.map((each) => each?.entrant ?? botPlayer(this.games.botNamed(game, waiter.bot)));
    // It must outlast the entry, or a late poll would be paired again.
    const expiresAt = new Date(this.clock.now() + 2 * KEPT_MS);
    const claims = seated
      .flatMap((each, seat) => (each ? { key: claimKey(each.id), seat, fingerprint: null, expiresAt } : []))
      // In one order on every server, so that two who seat each other cannot deadlock.
      .sort((a, b) => (a.key < b.key ? -1 : 1));
    try {
      await this.matchFactory.create({ game, terms, players, claims });
      for (const rival of rivals) this.changeNotifier.announce(rival.id, 1);
    } catch (error) {
      if (!(error instanceof AlreadyClaimed)) throw error;
    }
  }
}
