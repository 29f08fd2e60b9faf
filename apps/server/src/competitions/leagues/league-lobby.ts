import { Injectable } from '@nestjs/common';
import { botsOf, namesBot, quote, SLIPS_HINT } from '@parlor/game-kit';
import { LEAGUE_LIMITS, requests } from '@parlor/protocol';
import { sameSecret } from '../../platform/arena/arena';
import { Chance } from '../../platform/arena/chance';
import { Clock } from '../../platform/arena/clock';
import { newId } from '../../platform/arena/ids';
import { Database } from '../../platform/database/database';
import type { Prisma, Side } from '../../platform/database/generated/client';
import { ApiError, badRequest } from '../../platform/http/api-error';
import type { Caller } from '../../platform/http/caller';
import { RateLimits } from '../../platform/limits/rate-limits';
import { Settings } from '../../platform/settings/settings';
import { Identity } from '../../play/agents/identity';
import { nameKey } from '../../play/agents/names';
import { Games } from '../../play/games/games';
import type { Player } from '../../play/match-state/match';
import { idempotencyOf, keyReused } from '../../play/match-store/idempotency';
import { SeatTokens } from '../../play/seats/seat-tokens';
import { playerOf, type Kind, ORGANISER, sidesOf, WITH_SIDES } from '../director/competition';
import { CompetitionStore } from '../director/competition-store';

import { REVIEW_MS } from '../director/director';
import { playerColumn, gamesColumn } from '../director/director.queries';
import { planColumn, planOf } from '../director/stored-plans';
import type { Plan } from '../schedule/plan';
import { eventChoicesIn } from './events';
import { checkOpen, LeagueChanges } from './league-changes';
import { LeagueOrganiser } from './league-organiser';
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

/** Creating a competition and entering it. Each counts once against the hourly limit, whatever follows. */
@Injectable()
export class LeagueLobby {
  constructor(
    private readonly database: Database,
    private readonly store: CompetitionStore,
    private readonly changes: LeagueChanges,
    private readonly organiser: LeagueOrganiser,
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
      const { deals = requests.dealsFor(body), anchor, parallel = requests.LEAGUE_DEFAULTS.parallel } = body;
      const { schedule = 'round-robin', assist = 'hints', seed, moveSeconds, size } = body;
      const unlimited = this.settings.gamesPerHour === 0 || agent?.unlimited === true;
      const seeding = {
        publicSeed: seed,
        seeded: seed !== undefined,
        sharedDeals: body.sharedDeals ?? seed !== undefined,
      };
      return {
        plan: {
          deals,
          parallel,
          schedule,
          assist,
          moveSeconds,
          size,
          unlimited,
          ...seeding,
          anchor,
          margin: requests.marginFor(body),
        },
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
      this.planner.checkSize(plan);
      const sides = founders.map((founder, at) => this.sideRow(first + at, founder, at ? undefined : retry));
      const data = {
        ...{ id, kind, dealKey, slug: plan.events[0]?.terms.slug ?? '', plan: planColumn.write(plan) },
        ...{ status: 'waiting', createdAt: new Date(now), due: new Date(now + REVIEW_MS) },
        sides: { create: sides },
      };
      await this.rateLimits.paying('new games', caller, { unlimited: plan.unlimited === true }, () =>
        this.database.prisma.$transaction(async (tx) => {
          const row = await tx.competition.create({ data, include: WITH_SIDES });
          if (sidesOf(row).length === plan.size) await this.changes.drawUp(tx, row, plan);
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
    await this.organiser.check(id, body, caller);
    const { bot, name = bot, games } = body;
    const known = [...new Set(this.games.all.flatMap(botsOf).map(({ name }) => name))];
    if (!namesBot(known, bot))
      throw badRequest(`No game has a house bot ${quote(bot)}. They are ${known.join(', ')}. ${SLIPS_HINT}`);
    const player = { ...UNNAMED, name, model: `house/${bot}`, bot };
    return this.once(caller, ['league-bot', id, bot, games], async (retry) => {
      if (nameKey(name) !== nameKey(bot)) await this.identity.checkFree(name);
      return this.enter(id, player, games, retry);
    });
  }

  private enter(id: string, player: Player, games: unknown, retry: Retry): Promise<SideId> {
    const slugs = games === undefined ? undefined : this.slugsIn(games);
    return this.changes.make(id, async (tx, row) => {
      checkOpen(row);
      const [plan, sides] = [planOf(row), sidesOf(row)];
      const [others, staying] = [sides.map(playerOf), sides.filter(({ withdrawn }) => !withdrawn)];
      const isLeague = row.kind === 'league';
      const places = (isLeague && row.status !== 'waiting' ? null : plan.size) ?? LEAGUE_LIMITS.players;
      if (staying.length >= places || sides.length >= LEAGUE_LIMITS.entries)
        throw new ApiError('game-full', `This ${row.kind} has all its ${places} players.`);
      if (
        isLeague &&
        // A house bot may enter twice under its own name.
        player.name !== player.bot &&
        others.some(({ name }) => nameKey(name) === nameKey(player.name))
      )
        throw new ApiError('name-taken', `This league has a player called ${quote(player.name)} already.`);
      // Bots that play each other cost the arena much and the caller nothing.
      if (player.bot !== null && !plan.unlimited && staying.some((side) => playerOf(side).bot !== null))
        throw new ApiError(
          'forbidden',
          'A league may have one house bot, unless the operator has lifted your limits.',
        );
      const data = {
        ...this.sideRow(sides.length, player, retry),
        games: slugs && gamesColumn.write(slugs),
      };
      const added = await tx.side.create({ data: { competitionId: id, ...data } });
      this.planner.checkPlayers(plan, [...sides, added], 'It has no room for another player.');
      if (row.status === 'waiting' && staying.length + 1 === plan.size)
        await this.changes.drawUp(tx, { ...row, sides: [...row.sides, added] }, plan);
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
}
