import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { quote } from '@parlor/game-kit';
import { LEASE_LIMITS, type Leased, REDACTED, requests } from '@parlor/protocol';
import type { z } from 'zod';
import { Clock } from '../../platform/arena/clock';
import { Database, type Transaction } from '../../platform/database/database';
import type { Account, Machine } from '../../platform/database/generated/client';
import { ApiError, badRequest } from '../../platform/http/api-error';
import type { Caller } from '../../platform/http/caller';
import { Intervals } from '../../platform/scheduling/intervals';
import { SeatTokens } from '../../play/seats/seat-tokens';
import { type Competition, ORGANISER, playerOf, sidesOf } from '../director/competition';
import { Competitions } from '../director/competitions';
import { SideTokens } from '../director/side-tokens';
import { isRunning } from '../schedule/progress';
import { amountsColumn, keepLatestMachines, lockLeases, seatsColumn } from './leases.queries';
import { combined, leaseName, type SeatLease, seatsToTake, type SideSeat, without } from './shares';

const MACHINES_KEPT = 1000;

type Lists = z.output<typeof requests.LeaseLists>;
type Renewal = Omit<requests.LeaseBody, keyof Lists> & Lists;
type Own = Pick<Machine, 'leagueId' | 'side' | 'id'>;

function renewalIn(body: requests.LeaseBody): Renewal {
  const { data, error } = requests.LeaseLists.safeParse(body);
  if (data) return { ...body, ...data };
  const [issue] = error.issues;
  throw badRequest(`${quote(issue?.path.join('.'))} is wrong. ${issue?.message ?? ''}.`);
}

const runningSeats = ({ matches }: Competition): SideSeat[] =>
  matches
    .filter(isRunning)
    .flatMap(({ game, sides }) => sides.flatMap((side, seat) => (side === null ? [] : { side, game, seat })));

/** Lends a side's seats to the machines that play it, and keeps what they spend. */
@Injectable()
export class Leases {
  constructor(
    private readonly database: Database,
    private readonly competitions: Competitions,
    private readonly sideTokens: SideTokens,
    private readonly seatTokens: SeatTokens,
    private readonly intervals: Intervals,
    private readonly clock: Clock,
  ) {}

  async renew(leagueId: string, body: requests.LeaseBody, caller: Caller): Promise<Leased> {
    const side = await this.competitions.sideOf(leagueId, 'league', body, caller);
    const renewal = renewalIn(body);
    let competition = await this.competitions.visit(leagueId, null);
    // Nobody could withdraw a side that stayed away.
    if (competition.row.kind === 'duel')
      throw badRequest("A duel's seats are not leased. Play them as they are.");
    const entering = renewal.players.map((player) => this.sideOf(competition, player, side));
    await this.clock.catchUp();
    const leased = await this.database.prisma.$transaction(async (tx) => {
      await lockLeases(tx, leagueId);
      const own = { leagueId, side, id: body.machine };
      return this.lend(tx, own, await this.accountOf(tx, own, entering), renewal, runningSeats(competition));
    });
    for (const playing of renewal.sides)
      if (competition.absent.has(playing)) competition = await this.competitions.visit(leagueId, playing);
    return leased;
  }

  /** Two machines with one token must be one player, or the ranking would be of neither. */
  private sideOf(
    { row }: Competition,
    { token, model, meta }: Lists['players'][number],
    caller: number,
  ): number {
    const stored = sidesOf(row)[this.sideTokens.sideOf(row.id, token.trim()) ?? ORGANISER];
    if (!stored || ![ORGANISER, stored.side].includes(caller))
      throw new ApiError('bad-token', '`players` holds a token that is not for your side of this league.');
    const player = playerOf(stored);
    const entered = JSON.stringify({ model: player.model, meta: player.meta });
    const isSame = [model, REDACTED].includes(player.model);
    if (isSame && isDeepStrictEqual(meta ?? null, player.meta)) return stored.side;
    throw badRequest(`${quote(player.name)} entered this league with other settings. Play it as ${entered}.`);
  }

  /** A side that the organiser plays is paid for by the organiser, whoever has its token. */
  private async accountOf(tx: Transaction, { leagueId, side }: Own, entering: number[]): Promise<Account> {
    const found = await tx.account.findFirst({
      where: { leagueId, OR: [{ payer: side }, { sides: { has: side } }] },
      orderBy: { payer: 'asc' },
    });
    const account = found ?? { leagueId, payer: side, sides: [], budget: null, sums: {}, peaks: {} };
    return { ...account, sides: [...new Set([...account.sides, ...entering])] };
  }

  private async lend(
    tx: Transaction,
    own: Own,
    account: Account,
    renewal: Renewal,
    running: readonly SideSeat[],
  ): Promise<Leased> {
    const { leagueId, side } = own;
    const { count, sides, keep, held = 0, stopped = null } = renewal;
    if (sides.some((each) => !account.sides.includes(each) || ![ORGANISER, each].includes(side)))
      throw badRequest('`sides` holds one that was not in `players`.');
    const before = await tx.machine.findUnique({ where: { leagueId_side_id: own } });
    if (before && before.count > count) throw badRequest('This machine has sent a higher `count`.');
    const now = this.clock.arenaTime();
    const lapse = now - this.intervals.leaseMs;
    const sharing = { leagueId, side: { in: [account.payer, ...account.sides] }, NOT: own };
    await tx.machine.updateMany({
      where: { ...sharing, stopped: null, seenAt: { lt: lapse } },
      data: { stopped: 'lost', seats: [] },
    });
    const others = await tx.machine.findMany({ where: { ...sharing, stopped: null }, omit: { sums: true } });
    const isAlive = before?.stopped === null;
    if (!isAlive && !stopped && others.filter((other) => other.side === side).length >= LEASE_LIMITS.machines)
      throw new ApiError('game-full', `At most ${LEASE_LIMITS.machines} machines may run with one token.`);

    const kept = seatsColumn.read(before?.seats ?? []).filter((lease) => keep.includes(leaseName(lease)));
    const holders = others.map((other) => ({ ...other, seats: seatsColumn.read(other.seats) }));
    const taken = seatsToTake({ sides, seats: kept }, holders, running);
    const seats: SeatLease[] = stopped ? [] : [...kept, ...taken.map((seat) => ({ ...seat, takenAt: now }))];
    const since = isAlive && before.seenAt >= lapse && !renewal.stalled ? before.since : now;
    const machine = {
      count,
      since,
      seenAt: now,
      stopped,
      sides,
      held,
      sums: renewal.sums,
      seats: seatsColumn.write(seats),
    };
    await tx.machine.upsert({
      where: { leagueId_side_id: own },
      create: { ...own, ...machine },
      update: machine,
    });
    if (!before) await keepLatestMachines(tx, leagueId, side, MACHINES_KEPT);

    const { budget, ...used } = await this.book(tx, account, before, renewal, side);
    return {
      seconds: this.intervals.leaseMs / 1000,
      seats: seats.map((lease) => ({
        lease: leaseName(lease),
        side: lease.side,
        game: lease.game,
        token: this.seatTokens.tokenFor(lease.game, lease.seat),
      })),
      budget,
      others: { running: others.length, held: others.reduce((sum, other) => sum + other.held, 0), ...used },
    };
  }

  /** A machine sends all that it has used, in place of what it sent before, so a call is safe to repeat. */
  private async book(
    tx: Transaction,
    account: Account,
    before: Machine | null,
    renewal: Renewal,
    caller: number,
  ): Promise<Pick<Leased, 'budget'> & Pick<Leased['others'], 'sums' | 'peaks'>> {
    const { leagueId, payer, sides } = account;
    const { read } = amountsColumn;
    const others = without(read(account.sums), read(before?.sums ?? {}));
    const sums = combined(others, renewal.sums, (theirs, own) => theirs + own);
    const peaks = combined(read(account.peaks), renewal.peaks, Math.max);
    if (Object.keys(sums).length + Object.keys(peaks).length > LEASE_LIMITS.amounts)
      throw new ApiError('too-large', `An account holds at most ${LEASE_LIMITS.amounts} amounts.`);
    const asked = renewal.noBudget ? null : renewal.budget;
    const budget = caller === payer && asked !== undefined ? asked : account.budget;
    const update = { sides, budget, sums, peaks };
    await tx.account.upsert({
      where: { leagueId_payer: { leagueId, payer } },
      create: { leagueId, payer, ...update },
      update,
    });
    return { budget, sums: others, peaks };
  }
}
