import { botsOf } from '@parlor/game-kit';
import { requests } from '@parlor/protocol';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import canonicalize from 'canonicalize';
import { z } from 'zod';
import { Arena, sameSecret, sha256 } from '../../platform/arena/arena';
import { Clock } from '../../platform/arena/clock';
import { newId } from '../../platform/arena/ids';
import { Database } from '../../platform/database/database';
import type { QueueEntry } from '../../platform/database/generated/client';
import { jsonColumn } from '../../platform/database/json-column';
import { ApiError, badRequest } from '../../platform/http/api-error';
import type { Caller } from '../../platform/http/caller';
import { RateLimits } from '../../platform/limits/rate-limits';
import { PeriodicTasks } from '../../platform/scheduling/periodic-tasks';
import { Settings } from '../../platform/settings/settings';
import { Identity } from '../agents/identity';
import { Games } from '../games/games';
import { MatchOptions } from '../lobby/match-options';
import { termsColumn } from '../match-state/columns';
import type { Player, MatchTerms } from '../match-state/match';
import { requestedSetup, termsFor } from '../match-state/terms';
import { idempotencyOf, keyReused } from '../match-store/idempotency';
import type { Entry } from './queue.queries';

/** A ticket, like an Idempotency-Key, finds its game for a day. */
export const KEPT_MS = 24 * 3600 * 1000;
const PURGE_MS = 10 * 60_000;
const ID_LENGTH = 20;

interface QueueRequest {
  /** The player, under the key that is stored. */
  readonly entrant: Player;
  readonly terms: MatchTerms;
  /** Absent in a game that has none, whose players wait for each other however long. */
  readonly bot?: string | undefined;
  readonly botAt: number;
}

export interface Waiter extends QueueRequest {
  readonly id: string;
  readonly pool: string;
}

const requestColumn = jsonColumn<QueueRequest>(
  'queue_entry.wish',
  z.object({ entrant: z.object({}), terms: termsColumn.schema }),
);

export const waiterOf = ({ id, pool, wish }: Entry): Waiter => ({
  id,
  pool,
  ...requestColumn.read(wish),
});

/** Who may meet: those who ask for the same game on the same terms. */
function poolOf({ slug, rules, assist, seats, options }: MatchTerms): string {
  const setup = seats === 2 && !options ? '' : ` ${seats} ${sha256(canonicalize(options) ?? '')}`;
  return `${slug} ${rules} ${assist}${setup}`;
}

/** Those who have asked for a game. They are rows, so that any server can pair them. */
@Injectable()
export class QueueEntries implements OnApplicationBootstrap {
  constructor(
    private readonly database: Database,
    private readonly games: Games,
    private readonly identity: Identity,
    private readonly matchOptions: MatchOptions,
    private readonly rateLimits: RateLimits,
    private readonly arena: Arena,
    private readonly clock: Clock,
    private readonly settings: Settings,
    private readonly periodicTasks: PeriodicTasks,
  ) {}

  onApplicationBootstrap(): void {
    if (!this.settings.runsJobs) return;
    this.periodicTasks.every('queue', PURGE_MS, async () => {
      const where = { aliveUntil: { lt: new Date(this.clock.now() - KEPT_MS) } };
      await this.database.prisma.queueEntry.deleteMany({ where });
    });
  }

  ticketFor(id: string): string {
    return id + this.arena.derive('ticket', id).toString('hex', 0, 16);
  }

  async byTicket(ticket: string): Promise<Waiter> {
    const id = ticket.slice(0, ID_LENGTH);
    const entry = sameSecret(ticket, this.ticketFor(id)) && (await this.find(id));
    if (!entry)
      throw new ApiError(
        'bad-token',
        '`ticket` is not one that the queue still knows. Queue again without it.',
      );
    return waiterOf(entry);
  }

  /** A new entry is not alive until its first poll. */
  async add(body: requests.QueueBody, caller: Caller): Promise<Waiter> {
    const { wait, ...asked } = body;
    const retry = idempotencyOf(caller, ['queue', asked]);
    const id = retry ? sha256(retry.key).slice(0, ID_LENGTH) : newId(this.clock.now());
    const fingerprint = retry?.fingerprint ?? null;
    let entry = retry && (await this.find(id));
    if (!entry) {
      const { unlimited, ...request } = await this.requestOf(body, caller);
      const refund = await this.rateLimits.charge('new games', caller, { unlimited });
      const now = new Date(this.clock.now());
      const data = {
        id,
        fingerprint,
        pool: poolOf(request.terms),
        agentId: request.entrant.agent,
        wish: requestColumn.write(request),
        createdAt: now,
        aliveUntil: now,
      };
      const [made] = await this.database.prisma.queueEntry.createManyAndReturn({
        data,
        skipDuplicates: true,
      });
      // A twin got there first, and has paid.
      if (!made) await refund();
      entry = made ?? (await this.find(id));
    }
    if (entry?.fingerprint !== fingerprint) throw keyReused();
    return waiterOf(entry);
  }

  async keepAlive(id: string, ms: number): Promise<void> {
    const data = { aliveUntil: new Date(this.clock.now() + ms) };
    await this.database.prisma.queueEntry.updateMany({ where: { id }, data });
  }

  private find(id: string): Promise<QueueEntry | null> {
    return this.database.prisma.queueEntry.findUnique({ where: { id } });
  }

  private async requestOf(
    body: requests.QueueBody,
    caller: Caller,
  ): Promise<QueueRequest & { unlimited: boolean }> {
    const game = this.games.named(body.slug);
    const setup = requestedSetup(game, { seats: body.seats, options: body.options });
    if (setup.seats === 1) throw badRequest(`${game.facts.name} is a solo game, so just POST /api/games.`);
    const { player, unlimited } = await this.identity.identify(body, caller);
    const { bot: named, ...requested } = await this.matchOptions.force(game, body);
    const bot = named === undefined ? botsOf(game)[0]?.name : this.games.botNamed(game, named).name;
    const botAt =
      bot === undefined
        ? Number.MAX_SAFE_INTEGER
        : this.clock.now() + (body.botAfter ?? requests.BOT_AFTER_SECONDS) * 1000;
    return {
      entrant: player,
      terms: termsFor(game, this.settings, { ...requested, setup }),
      bot,
      botAt,
      unlimited,
    };
  }
}
