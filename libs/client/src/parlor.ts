import type {
  Digest,
  DuelJoined,
  DuelView,
  GameIndex,
  IndexedGame,
  LeagueEntered,
  LeagueGame,
  LeagueProfiles,
  LeagueReviews,
  LeagueStandings,
  LeagueView,
  LedgerRow,
  ListedDuel,
  ListedLeague,
  ListedMatch,
  MatchRecord,
  Queued,
  Registration,
  RunningGames,
  Seated,
  View,
} from '@parlor/protocol';
import { WAIT_SECONDS } from './choice';
import { duelPath, DuelSide, leaguePath, LeagueSide } from './competition';
import { anyOf, Connection, type RequestOptions } from './connection';
import type {
  Joining,
  LeagueEntry,
  LedgerFilter,
  ListFilter,
  NewDuel,
  NewGame,
  NewLeague,
  QueueEntry,
} from './requests';
import { Seat } from './seat';

type Once = Pick<RequestOptions, 'idempotencyKey' | 'signal'>;

interface Paged {
  readonly next: string | null;
}

const gamePath = (id: string): string => `/api/games/${encodeURIComponent(id)}`;

/** A client for one arena. */
export class Parlor extends Connection {
  /** The games that the arena offers, its default first. */
  async games(): Promise<IndexedGame[]> {
    return (await this.request<GameIndex>('GET', '/api/games')).games;
  }

  rules(slug: string): Promise<string> {
    return this.request('GET', `${gamePath(slug)}/rules.txt`, { text: true });
  }

  async create(body: NewGame, once?: Once): Promise<Seat> {
    const action = {
      type: 'create',
      path: '/api/games',
      body,
      idempotencyKey: once?.idempotencyKey,
    } as const;
    return this.seat(await this.act<Seated>(action, anyOf(this.signal, once?.signal)));
  }

  async join(game: string, body: Joining, once?: Once): Promise<Seat> {
    const path = `${gamePath(game)}/join`;
    const action = { type: 'join', path, game, body, idempotencyKey: once?.idempotencyKey } as const;
    return this.seat(await this.act<Seated>(action, anyOf(this.signal, once?.signal)));
  }

  /** Waits in the queue until there is an opponent. */
  async queue(entry: QueueEntry, { signal }: Pick<Once, 'signal'> = {}): Promise<Seat> {
    // The first call returns at once, so that the ticket is in hand before any long wait can be cut.
    let body: object = { ...entry, wait: 0 };
    for (;;) {
      const reply = await this.request<Queued>('POST', '/api/queue', { body, signal });
      if (reply.status === 'matched') return this.seat(reply);
      body = { ticket: reply.ticket, wait: WAIT_SECONDS };
    }
  }

  /** A seat that was taken earlier. */
  seat({ game, token, code }: Pick<Seated, 'game' | 'token' | 'code'>): Seat {
    return new Seat(this, game, token, code);
  }

  /** The spectator's view. */
  watch(game: string, query: { readonly after?: number; readonly wait?: number } = {}): Promise<View> {
    return this.request('GET', gamePath(game), { query });
  }

  /** Matches, newest first; those that wait for a player, unless `status` says otherwise. */
  matches({ status = 'waiting', slug }: ListFilter = {}): AsyncGenerator<ListedMatch> {
    return this.rows('/api/games', 'games', { status, slug });
  }

  async createDuel(body: NewDuel, once?: Once): Promise<DuelSide> {
    return this.duelSide(await this.request<DuelJoined>('POST', '/api/duels', { ...once, body }));
  }

  async joinDuel(duel: string, body: Omit<Joining, 'entropy'>, once?: Once): Promise<DuelSide> {
    return this.duelSide(await this.request<DuelJoined>('POST', `${duelPath(duel)}/join`, { ...once, body }));
  }

  /** A side that was taken earlier. */
  duelSide({ duel, token, code }: Pick<DuelJoined, 'duel' | 'token' | 'code'>): DuelSide {
    return new DuelSide(this, duel, token, code);
  }

  watchDuel(duel: string): Promise<DuelView> {
    return this.request('GET', duelPath(duel));
  }

  duels(filter: ListFilter = {}): AsyncGenerator<ListedDuel> {
    return this.rows('/api/duels', 'duels', filter);
  }

  /** Gives the organiser's place. */
  async createLeague(body: NewLeague, once?: Once): Promise<LeagueSide> {
    return this.leagueSide(await this.request<LeagueEntered>('POST', '/api/leagues', { ...once, body }));
  }

  async joinLeague(league: string, body: LeagueEntry, once?: Once): Promise<LeagueSide> {
    return this.leagueSide(
      await this.request<LeagueEntered>('POST', `${leaguePath(league)}/join`, { ...once, body }),
    );
  }

  /** A place that was taken earlier. */
  leagueSide({ league, token, code }: Pick<LeagueEntered, 'league' | 'token' | 'code'>): LeagueSide {
    return new LeagueSide(this, league, token, code);
  }

  watchLeague(league: string): Promise<LeagueView> {
    return this.request('GET', leaguePath(league));
  }

  leagueStandings(league: string, { luck = true } = {}): Promise<LeagueStandings> {
    return this.request('GET', `${leaguePath(league)}/standings${luck ? '' : '?luck=false'}`);
  }

  /** How each player of a league or a duel plays. Asking starts the judging. */
  leagueProfiles(league: string): Promise<LeagueProfiles> {
    return this.request('GET', `${leaguePath(league)}/profiles`);
  }

  /** The judged moves of each of its matches that has them. */
  leagueReviews(league: string): AsyncGenerator<LeagueReviews['reviews'][number]> {
    return this.rows(`${leaguePath(league)}/reviews`, 'reviews', {});
  }

  /** A league's matches, newest first. */
  leagueGames(league: string): AsyncGenerator<LeagueGame> {
    return this.rows(`${leaguePath(league)}/games`, 'games', { limit: 200 });
  }

  leagues(filter: Pick<ListFilter, 'status'> = {}): AsyncGenerator<ListedLeague> {
    return this.rows('/api/leagues', 'leagues', filter);
  }

  /** Reserves a name. Give the reply's `key` to a new client. */
  register(body: { readonly name: string; readonly model: string }): Promise<Registration> {
    return this.request('POST', '/api/agents', { body, repeatable: false });
  }

  /** Replaces this client's key, which stops working. */
  rotateKey(): Promise<Registration> {
    return this.request('POST', '/api/agents/me/key', { body: {}, repeatable: false });
  }

  /** What this client's agent is still playing, for after a crash. A duel's or league's games belong to its side. */
  async running(): Promise<{ seats: Seat[]; duels: DuelSide[]; leagues: LeagueSide[] }> {
    const leagues = new Map<string, LeagueSide>();
    const seats: Seat[] = [];
    const duels = new Map<string, DuelSide>();
    for await (const page of this.pages<RunningGames>('/api/agents/me/games', {})) {
      seats.push(...page.games.filter(({ duel }) => duel === null).map((game) => this.seat(game)));
      for (const side of page.duels) duels.set(side.duel, this.duelSide(side));
      for (const side of page.leagues) leagues.set(side.token, this.leagueSide(side));
    }
    return { seats, duels: [...duels.values()], leagues: [...leagues.values()] };
  }

  /** Finished games, newest first. Pages are fetched as they are needed. */
  ledger(filter: LedgerFilter = {}): AsyncGenerator<LedgerRow> {
    return this.rows('/api/results', 'results', filter);
  }

  record(game: string): Promise<MatchRecord> {
    return this.request('GET', `${gamePath(game)}/record`);
  }

  digest(game: string): Promise<Digest> {
    return this.request('GET', `${gamePath(game)}/digest`);
  }

  private async *pages<Page extends Paged>(path: string, query: object): AsyncGenerator<Page> {
    let cursor: string | null = null;
    do {
      const page: Page = await this.request<Page>('GET', path, {
        query: { ...query, cursor },
      });
      yield page;
      cursor = page.next;
    } while (cursor);
  }

  private async *rows<Row>(path: string, field: string, query: object): AsyncGenerator<Row> {
    for await (const page of this.pages<Paged & Record<string, Row[]>>(path, query)) yield* page[field] ?? [];
  }
}
