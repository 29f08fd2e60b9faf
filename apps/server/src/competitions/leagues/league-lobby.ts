import { Injectable } from '@nestjs/common';
import { botsOf, quote } from '@parlor/game-kit';
import { LEAGUE_LIMITS, requests } from '@parlor/protocol';
import { sameSecret } from '../../platform/arena/arena';
import { Chance } from '../../platform/arena/chance';
import { Clock } from '../../platform/arena/clock';
import { newId } from '../../platform/arena/ids';
import { Database, type Transaction } from '../../platform/database/database';
import type { Prisma, Side } from '../../platform/database/generated/client';
import { ApiError, badRequest, unavailable } from '../../platform/http/api-error';
import type { Caller } from '../../platform/http/caller';
import { RateLimits } from '../../platform/limits/rate-limits';
import { Settings } from '../../platform/settings/settings';
import { Identity } from '../../play/agents/identity';
import { nameKey } from '../../play/agents/names';
import { Games } from '../../play/games/games';
import type { Player } from '../../play/match-state/match';
import { idempotencyOf, keyReused } from '../../play/match-store/idempotency';
import { SeatTokens } from '../../play/seats/seat-tokens';
import {
  type CompetitionRow,
  playerOf,
  type Kind,
  ORGANISER,
  sidesOf,
  WITH_SIDES,
} from '../director/competition';
import { CompetitionStore } from '../director/competition-store';
import { Competitions } from '../director/competitions';
import { REVIEW_MS } from '../director/director';
import { playerColumn, gamesColumn } from '../director/director.queries';
import { planColumn, planOf } from '../director/stored-plans';
import { meetingsOf, type Plan } from '../schedule/plan';
import { eventChoicesIn } from './events';
import { LeaguePlanner } from './league-planner';

export type SideId = Pick<Side, 'competitionId' | 'side'>;
type Retry = ReturnType<typeof idempotencyOf>;

/** What a request to create a duel or a league comes to. */
export interface Founding {
  readonly plan: Omit<Plan, 'events' | 'rounds'>;
  readonly games: readonly requests.EventChoice[];
  /** A league's organiser, or a duel's first player and then any house bot. */
  readonly founders: readonly Player[];
  readonly dealKey?: string | undefined;
}

const UNNAMED = { label: null, meta: null, agent: null, bot: null };

/** Creating a competition, entering it and starting it. Each counts once against the hourly limit, whatever follows. */
@Injectable()
export class LeagueLobby {
  constructor(
    private readonly database: Database,
    private readonly store: CompetitionStore,
    private readonly competitions: Competitions,
    private readonly seatTokens: SeatTokens,
    private readonly planner: LeaguePlanner,
    private readonly games: Games,
    private readonly identity: Identity,
    private readonly rateLimits: RateLimits,
    private readonly clock: Clock,
    private readonly chance: Chance,
    private readonly settings: Settings,
  ) {}

  create(body: requests.LeagueBody, caller: Caller): Promise<SideId> {
    return this.found('league', body, caller, async () => {
      const agent = await this.identity.admit(caller);
      const { deals = requests.LEAGUE_DEFAULTS.deals, parallel = requests.LEAGUE_DEFAULTS.parallel } = body;
      const { schedule = 'round-robin', assist = 'hints', seed, moveSeconds, size } = body;
      const unlimited = this.settings.gamesPerHour === 0 || agent?.unlimited === true;
      const seeding = { publicSeed: seed, seeded: seed !== undefined };
      return {
        plan: { deals, parallel, schedule, assist, moveSeconds, size, unlimited, ...seeding },
        games: eventChoicesIn(body.games),
        founders: [{ ...UNNAMED, name: body.name, model: '', agent: agent?.id ?? null }],
      };
    });
  }

  found(kind: Kind, body: object, caller: Caller, read: () => Promise<Founding>): Promise<SideId> {
    return this.once(caller, [kind, body], async (retry) => {
      const { plan: asked, games, founders, dealKey = this.chance.secret() } = await read();
      const now = this.clock.now();
      const [id, first] = [newId(now), kind === 'league' ? ORGANISER : 0];
      const plan = await this.planner.withEvents(id, { ...asked, events: [], rounds: [] }, games);
      const sides = founders.map((founder, at) => this.sideRow(first + at, founder, at ? undefined : retry));
      const data = {
        ...{ id, kind, dealKey, slug: plan.events[0]?.terms.slug ?? '', plan: planColumn.write(plan) },
        ...{ status: 'waiting', createdAt: new Date(now), due: new Date(now + REVIEW_MS) },
        sides: { create: sides },
      };
      await this.rateLimits.paying('new games', caller, { unlimited: plan.unlimited === true }, () =>
        this.database.prisma.$transaction(async (tx) => {
          const row = await tx.competition.create({ data, include: WITH_SIDES });
          if (sidesOf(row).length === plan.size) await this.drawUp(tx, row, plan);
        }),
      );
      return { competitionId: id, side: first };
    });
  }

  join(id: string, kind: Kind, body: requests.LeagueJoinBody, caller: Caller): Promise<SideId> {
    return this.once(caller, [`join-${kind}`, id, body], async (retry) => {
      const row = await this.store.row(id, kind);
      if (!sameSecret(body.code.trim(), this.seatTokens.codeFor(id)))
        throw new ApiError('forbidden', `\`code\` is not this ${row.kind}'s. Ask its creator for it.`);
      if (row.kind === 'duel' && (row.status !== 'waiting' || row.halt !== null))
        throw new ApiError('game-full', 'This duel has both its sides, or has ended.');
      const { player, unlimited } = await this.identity.identify(body, caller);
      return this.rateLimits.paying('joins', caller, { unlimited }, () =>
        this.enter(id, player, row.kind === 'duel' ? undefined : body.games, retry),
      );
    });
  }

  async addBot(id: string, body: requests.LeagueBotBody, caller: Caller): Promise<SideId> {
    await this.checkOrganiser(id, body, caller);
    const { bot, games } = body;
    const known = [...new Set(this.games.all.flatMap(botsOf).map(({ name }) => name))];
    if (!known.includes(bot))
      throw badRequest(`No game has a house bot ${quote(bot)}. They are ${known.join(', ')}.`);
    const player = { ...UNNAMED, name: bot, model: `house/${bot}`, bot };
    return this.once(caller, ['league-bot', id, bot, games], (retry) => this.enter(id, player, games, retry));
  }

  /** Draws up what is not yet drawn up, so sending it again changes nothing. */
  async start(id: string, body: requests.LeagueStartBody, caller: Caller): Promise<void> {
    await this.checkOrganiser(id, body, caller);
    const before = await this.store.row(id);
    const old = planOf(before);
    const { deals = old.deals, parallel = old.parallel, games } = body;
    const raised = old.events.map((event) => ({ ...event, deals: Math.max(event.deals, body.deals ?? 0) }));
    const plan = await (games === undefined
      ? { ...old, deals, parallel, events: raised }
      : this.planner.withEvents(id, { ...old, deals, parallel }, eventChoicesIn(games)));
    await this.change(id, async (tx, row) => {
      if (JSON.stringify(row.plan) !== JSON.stringify(before.plan))
        throw unavailable('Another request has just changed this league. Send this one again.');
      if (sidesOf(row).length < 2) throw badRequest('A league needs two players before it can start.');
      if (!(await this.drawUp(tx, row, plan)))
        throw badRequest('No two players of this league have a game in common.');
    });
  }

  async pause(id: string, body: requests.PauseBody, caller: Caller): Promise<number> {
    const side = await this.competitions.sideOf(id, 'league', body, caller);
    if (side === ORGANISER) throw badRequest("Only a player can pause. Send a player's token.");
    await this.change(id, (tx) =>
      tx.side.updateMany({ where: { competitionId: id, side }, data: { paused: body.paused } }),
    );
    return side;
  }

  /** The caller's side, if it may stop the competition. A duel has no organiser, so either side may. */
  async stopper(id: string, body: requests.OrganiserBody, caller: Caller): Promise<number> {
    if ((await this.store.row(id)).kind === 'league') await this.checkOrganiser(id, body, caller);
    return this.competitions.sideOf(id, 'league', body, caller);
  }

  private async checkOrganiser(id: string, body: requests.OrganiserBody, caller: Caller): Promise<void> {
    if ((await this.competitions.sideOf(id, 'league', body, caller)) === ORGANISER) return;
    throw new ApiError(
      'forbidden',
      "Only the league's organiser may do this. Send the token that creating it gave.",
    );
  }

  private enter(id: string, player: Player, games: unknown, retry: Retry): Promise<SideId> {
    const slugs = games === undefined ? undefined : this.slugsIn(games);
    return this.change(id, async (tx, row) => {
      const [plan, sides] = [planOf(row), sidesOf(row)];
      const others = sides.map(playerOf);
      const isLeague = row.kind === 'league';
      const places = (isLeague && row.status !== 'waiting' ? null : plan.size) ?? LEAGUE_LIMITS.players;
      if (sides.length >= places)
        throw new ApiError('game-full', `This ${row.kind} has all its ${places} players.`);
      if (
        isLeague &&
        player.bot === null &&
        others.some(({ name }) => nameKey(name) === nameKey(player.name))
      )
        throw new ApiError('name-taken', `This league has a player called ${quote(player.name)} already.`);
      // Bots that play each other cost the arena much and the caller nothing.
      if (player.bot !== null && !plan.unlimited && others.some(({ bot }) => bot !== null))
        throw new ApiError(
          'forbidden',
          'A league may have one house bot, unless the operator has lifted your limits.',
        );
      const data = {
        ...this.sideRow(sides.length, player, retry),
        games: slugs && gamesColumn.write(slugs),
      };
      const added = await tx.side.create({ data: { competitionId: id, ...data } });
      if (row.status === 'waiting' && sides.length + 1 === plan.size)
        await this.drawUp(tx, { ...row, sides: [...row.sides, added] }, plan);
      return { competitionId: id, side: added.side };
    });
  }

  private sideRow(side: number, player: Player, retry: Retry): Prisma.SideCreateWithoutCompetitionInput {
    const key = { requestKey: retry?.key, fingerprint: retry?.fingerprint };
    const seenAt = new Date(this.clock.now());
    return { side, player: playerColumn.write(player), agentId: player.agent, seenAt, ...key };
  }

  /** A side keeps its Idempotency-Key for good, since a competition may be resumed after more than a day. */
  private async once(
    caller: Caller,
    request: unknown[],
    act: (retry: Retry) => Promise<SideId>,
  ): Promise<SideId> {
    const retry = idempotencyOf(caller, request);
    const earlier = async (): Promise<SideId | null | undefined> => {
      const side =
        retry && (await this.database.prisma.side.findUnique({ where: { requestKey: retry.key } }));
      if (side && side.fingerprint !== retry.fingerprint) throw keyReused();
      return side;
    };
    return (
      (await earlier()) ??
      act(retry).catch(async (error: unknown) => {
        const twin = await earlier();
        if (!twin) throw error;
        return twin;
      })
    );
  }

  private slugsIn(games: unknown): string[] {
    const { data } = requests.Slugs.safeParse(games);
    if (!data)
      throw badRequest(`\`games\` must be a list of 1 to ${LEAGUE_LIMITS.games} slugs, not ${quote(games)}.`);
    return data.map((slug) => this.games.named(slug).facts.slug);
  }

  /** False if there is nothing to play. A league that was complete goes on, and ends again if nothing is new. */
  private async drawUp(tx: Transaction, row: CompetitionRow, asked: Plan): Promise<boolean> {
    const now = this.clock.now();
    const plan = { ...this.planner.withRound(asked, sidesOf(row)), startedAt: now };
    if (meetingsOf(plan).length === 0) return false;
    const data = { plan: planColumn.write(plan), status: 'playing', due: new Date(now + REVIEW_MS) };
    await tx.competition.update({ where: { id: row.id }, data });
    return true;
  }

  /** Changes of one league take turns, since each first raises its revision: by two, as reopening lowers its version. */
  private change<T>(id: string, work: (tx: Transaction, row: CompetitionRow) => Promise<T>): Promise<T> {
    return this.database.prisma.$transaction(async (tx) => {
      const row = await tx.competition.update({
        where: { id },
        data: { revision: { increment: 2 } },
        include: WITH_SIDES,
      });
      if (row.halt !== null)
        throw new ApiError(
          'game-over',
          `This ${row.kind} ${row.halt === 'sprt' ? 'is decided' : `was ${row.halt}`}, and cannot go on.`,
        );
      return work(tx, row);
    });
  }
}
