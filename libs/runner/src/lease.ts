// This machine's part in a league that others may play too: the seats that the arena lends it, and its spending there.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type LeagueSide, type LeaseRenewal, Parlor, type View } from '@parlor/client';
import { type Leased, type StopReason } from '@parlor/protocol';
import { Accounts, type AccountStore } from './books';
import type { SharedBudget } from './budget';
import type { Player } from './player';
import { type Play, SeatLost } from './playing';
import { accountsFrom, amountsOf } from './shared-accounts';

/** About ten minutes of them, since a league is left to run unwatched. */
export const ARENA_RETRIES = 45;
const RENEWALS_A_LEASE = 5;
/** The part of a lease in which a request may go unasked, so that the rest covers a clock's drift. */
const SURE_SHARE = 0.5;
const FAREWELL = { ms: 5000, looks: 10, lookMs: 200 };

type LeasedSeat = Leased['seats'][number];

export class Lease implements AccountStore, SharedBudget {
  readonly saved = Accounts.parse({});
  elsewhere = Accounts.parse({});
  limit = Infinity;
  heldElsewhere = 0;
  onNews: (() => void) | undefined;
  /** Hears of a renewal that has failed for good. */
  onFailure: ((error: unknown) => void) | undefined;
  private readonly machine = randomUUID();
  /** Hears of no interruption, so that it can still say why it stops. */
  private readonly place: LeagueSide;
  private readonly closing = new AbortController();
  /** By side: what begins to play a seat. */
  private readonly takers = new Map<number, (seat: LeasedSeat) => void>();
  /** By lease: what says that it is lost. */
  private readonly seats = new Map<string, AbortController>();
  private readonly plays = new Map<Promise<unknown>, number>();
  private readonly heard = new Map<string, { answers: number; outages: number; isFailing: boolean }>();
  private held = 0;
  private count = 0;
  private sureUntil = 0;
  private heartbeat: NodeJS.Timeout | undefined;
  private latest: Promise<unknown> = Promise.resolve();
  private queued: Promise<unknown> | undefined;

  private constructor(
    private readonly parlor: Parlor,
    { league, token }: Pick<LeagueSide, 'league' | 'token'>,
  ) {
    const own = new Parlor(parlor.url, { socket: false, retries: ARENA_RETRIES });
    this.place = own.leagueSide({ league, token });
  }

  /** With the organiser's token, or a side's. It then knows the budget, and what has been spent. */
  static async open(parlor: Parlor, place: Pick<LeagueSide, 'league' | 'token'>): Promise<Lease> {
    const lease = new Lease(parlor, place);
    await lease.next();
    return lease;
  }

  /** Says who is played from here, by their tokens. A `budget` of null lifts the arena's, and undefined leaves it. */
  async declare(byToken: ReadonlyMap<string, Player>, budget: number | null | undefined): Promise<void> {
    const players = [...byToken].map(([token, { introduction }]) => ({
      token,
      model: introduction.model ?? '',
      meta: introduction.meta,
    }));
    await this.inTurn(() => ({ players, budget: budget ?? undefined, noBudget: budget === null }));
  }

  /** The accounts go with each renewal. This only notes whose endpoint is failing, which must lose it no game on time. */
  save(): void {
    for (const [key, { answers = 0, outages = 0 }] of Object.entries(this.saved.tallies)) {
      const before = this.heard.get(key) ?? { answers: 0, outages: 0, isFailing: false };
      const isFailing = outages > before.outages || (before.isFailing && answers === before.answers);
      this.heard.set(key, { answers, outages, isFailing });
    }
  }

  hold(dollars: number): void {
    if (dollars === this.held) return;
    this.held = dollars;
    this.renew();
  }

  async confirm(isPaid: boolean): Promise<void> {
    // By the date, since the other clock stands still while a machine sleeps.
    if (isPaid || Date.now() > this.sureUntil) await this.next();
  }

  /** Also takes any new seats. */
  renew(): void {
    this.next().catch((error: unknown) => this.closing.signal.aborted || this.onFailure?.(error));
  }

  /** Plays the seats of `side` that this machine is lent, until `stop`. */
  seatsOf(side: number): Play {
    return async (choose, options) => {
      const failed = new AbortController();
      const stop = AbortSignal.any([failed.signal, options.stop]);
      this.takers.set(side, ({ lease, game, token }) => {
        const lost = new AbortController();
        this.seats.set(lease, lost);
        let asked: View | undefined;
        lost.signal.addEventListener('abort', () => asked && options.onSeatLost(asked));
        const play: Promise<unknown> = this.parlor
          .seat({ game, token })
          .play((view, turn) => choose((asked = view), turn), { ...options, stop, signal: lost.signal })
          .then(options.onGameOver)
          .catch((error: unknown) => lost.signal.aborted || failed.abort(error))
          .finally(() => {
            this.seats.delete(lease);
            this.plays.delete(play);
          });
        this.plays.set(play, side);
      });
      this.renew();
      if (!stop.aborted) await once(stop, 'abort');
      this.takers.delete(side);
      await this.played(side);
      throw stop.reason;
    };
  }

  /** Resolves once the seats that it has, or those of one side, have ended or let go. */
  async played(side?: number): Promise<void> {
    await Promise.all([...this.plays].filter(([, own]) => own === (side ?? own)).map(([play]) => play));
  }

  /** Hands its seats back. If the arena cannot be told, they run out, and what was in flight stays an estimate. */
  async close(stopped: StopReason): Promise<void> {
    if (this.closing.signal.aborted) return;
    this.closing.abort();
    clearTimeout(this.heartbeat);
    const signal = AbortSignal.timeout(FAREWELL.ms);
    try {
      // The others are finishing too, and the totals need their last words.
      await this.latest.catch(() => undefined);
      for (let looks = ['finished', 'budget'].includes(stopped) ? FAREWELL.looks : 0; ; looks--) {
        const { others } = await this.call({ stopped }, signal);
        if (others.running === 0 || looks === 0) return;
        await sleep(FAREWELL.lookMs);
      }
    } catch {
      // The command's own ending matters more.
    }
  }

  /** A renewal that has yet to be sent, which those who ask meanwhile share. */
  private next(): Promise<unknown> {
    return (this.queued ??= this.inTurn(() => {
      this.queued = undefined;
      return {};
    }));
  }

  private inTurn(more: () => Partial<LeaseRenewal>): Promise<unknown> {
    const { signal } = this.closing;
    const send = (): Promise<Leased> =>
      this.call(more(), AbortSignal.any([signal, this.parlor.signal ?? signal]));
    return (this.latest = this.latest.then(send, send));
  }

  private async call(more: Partial<LeaseRenewal>, signal: AbortSignal): Promise<Leased> {
    const [sentAt, keep] = [Date.now(), [...this.seats.keys()]];
    const { machine, held } = this;
    const stalled = [...this.heard.values()].some(({ isFailing }) => isFailing);
    const body = { machine, count: ++this.count, sides: [...this.takers.keys()], keep, held, stalled };
    const leased = await this.place.lease({ ...body, ...amountsOf(this.saved), ...more }, signal);
    const { seconds, seats, budget, others } = leased;
    this.sureUntil = sentAt + seconds * 1000 * SURE_SHARE;
    this.limit = budget ?? Infinity;
    this.heldElsewhere = others.held;
    this.elsewhere = accountsFrom(others);
    for (const lease of keep)
      if (!seats.some((seat) => seat.lease === lease)) this.seats.get(lease)?.abort(new SeatLost());
    for (const seat of seats) if (!keep.includes(seat.lease)) this.takers.get(seat.side)?.(seat);
    clearTimeout(this.heartbeat);
    if (!this.closing.signal.aborted)
      this.heartbeat = setTimeout(() => this.renew(), (seconds * 1000) / RENEWALS_A_LEASE).unref();
    this.onNews?.();
    return leased;
  }
}
