import type { DuelView, LeagueEntered, LeagueView, Leased, PlayerFault, View } from '@parlor/protocol';
import { type ChooseMove, hasEnded, type PlayOptions, WAIT_SECONDS } from './choice';
import { anyOf, type Connection, type RequestOptions } from './connection';
import type { LeagueAdditions, LeaseRenewal } from './requests';
import { Seat } from './seat';

interface SidePlayOptions<Standing> extends PlayOptions {
  /** Called with the standing at the start, and whenever a game starts or ends. */
  readonly onChange?: (standing: Standing) => void;
  /** Called with the last view of each seat. */
  readonly onGameOver?: (view: View) => void;
}
export type DuelPlayOptions = SidePlayOptions<DuelView>;
export type LeaguePlayOptions = SidePlayOptions<LeagueView>;

export const duelPath = (id: string): string => `/api/duels/${encodeURIComponent(id)}`;
export const leaguePath = (id: string): string => `/api/leagues/${encodeURIComponent(id)}`;

/** A place in a duel or a league. Keep its id and `token` to take it up in another process. */
abstract class Side<Standing extends DuelView | LeagueView> {
  protected abstract readonly path: string;

  constructor(
    private readonly connection: Connection,
    protected readonly id: string,
    readonly token: string,
    /** For its creator: what agents need to enter. */
    readonly code?: string,
  ) {}

  /** With `wait`, it returns once the version is above `after`. */
  view(
    query: { readonly after?: number; readonly wait?: number } = {},
    signal?: AbortSignal,
  ): Promise<Standing> {
    return this.call('GET', '', { query, signal });
  }

  /** For an organiser, or a side of a duel: starts no more matches, for good. */
  stop(): Promise<Standing> {
    return this.call('POST', '/stop', { body: {} });
  }

  /**
   * Plays this side's seats, several at once, and returns the final standing. `view.game` and `view.seat` tell them
   * apart. The first error stops them all where they stand, and is thrown once each has let go.
   */
  async play(chooseMove: ChooseMove, options: SidePlayOptions<Standing> = {}): Promise<Standing> {
    const { stop } = options;
    const failed = new AbortController();
    const signal = anyOf(options.signal, failed.signal);
    const waiting = anyOf(signal, stop);
    const fail = (error: unknown): void => {
      if (!stop?.aborted || error !== stop.reason) failed.abort(error);
    };
    const seats = new Map<string, Promise<void>>();
    let view: Standing | undefined;
    try {
      do {
        view = await this.view(view && { after: view.version, wait: WAIT_SECONDS }, waiting);
        options.onChange?.(view);
        for (const { game, token } of view.seats) {
          if (seats.has(token)) continue;
          const play = new Seat(this.connection, game, token).play(chooseMove, { ...options, signal });
          seats.set(token, play.then(options.onGameOver).catch(fail));
        }
      } while (!hasEnded(view));
    } catch (error) {
      fail(error);
    }
    await Promise.all(seats.values());
    failed.signal.throwIfAborted();
    if (!view || !hasEnded(view)) throw stop?.reason;
    return view;
  }

  protected call<Reply>(method: 'GET' | 'POST', tail: string, options: RequestOptions): Promise<Reply> {
    return this.connection.request(method, this.path + tail, { ...options, bearer: this.token });
  }
}

export class DuelSide extends Side<DuelView> {
  readonly duel = this.id;
  protected readonly path = duelPath(this.id);
}

/** A player's or the organiser's. */
export class LeagueSide extends Side<LeagueView> {
  readonly league = this.id;
  protected readonly path = leaguePath(this.id);

  /** Holds this player's new matches back, or for the organiser those of `side`. The page tells of a `fault`. */
  pause(paused = true, side?: number, fault?: PlayerFault): Promise<LeagueView> {
    return this.call('POST', '/pause', { body: { paused, side, fault: fault?.part, status: fault?.status } });
  }

  /** Takes or renews this machine's share of the seats, for a side that several play. */
  lease(body: LeaseRenewal, signal?: AbortSignal): Promise<Leased> {
    return this.call('POST', '/lease', { body, signal });
  }

  /** For the organiser: removes a player for good. Its matches leave the ranking. */
  withdraw(side: number): Promise<LeagueView> {
    return this.call('POST', '/withdraw', { body: { side } });
  }

  /** For the organiser. It gives the bot's side. */
  async addBot(
    body: { readonly bot: string; readonly name?: string; readonly games?: readonly string[] | undefined },
    once?: Pick<RequestOptions, 'idempotencyKey'>,
  ): Promise<number | null> {
    return (await this.call<LeagueEntered>('POST', '/bots', { ...once, body })).side;
  }

  /** For the organiser: schedules the players who have entered, and any more games or deals. */
  start(body: LeagueAdditions = {}): Promise<LeagueView> {
    return this.call('POST', '/start', { body });
  }
}
