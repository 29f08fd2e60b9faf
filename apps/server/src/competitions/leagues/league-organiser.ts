import { Injectable } from '@nestjs/common';
import type { requests } from '@parlor/protocol';
import type { Transaction } from '../../platform/database/database';
import type { Side } from '../../platform/database/generated/client';
import { ApiError, badRequest, unavailable } from '../../platform/http/api-error';
import type { Caller } from '../../platform/http/caller';
import { type CompetitionRow, ORGANISER, sidesOf } from '../director/competition';
import { CompetitionStore } from '../director/competition-store';
import { Competitions } from '../director/competitions';
import { planOf } from '../director/stored-plans';
import { meetingsOf } from '../schedule/plan';
import { aimsIn } from './aims';
import { eventChoicesIn } from './events';
import { checkOpen, LeagueChanges } from './league-changes';
import { LeaguePlanner } from './league-planner';

const notOrganiser = (): ApiError =>
  new ApiError('forbidden', "Only the league's organiser may do this. Send the token that creating it gave.");

/** Gives the row as it then is. */
async function mark(
  tx: Transaction,
  row: CompetitionRow,
  side: number,
  data: Partial<Pick<Side, 'paused' | 'fault' | 'faultStatus' | 'suspended' | 'withdrawn'>>,
): Promise<CompetitionRow> {
  if (!sidesOf(row)[side]) throw badRequest(`No player of this league has the \`side\` ${side}.`);
  await tx.side.updateMany({ where: { competitionId: row.id, side }, data });
  return { ...row, sides: row.sides.map((each) => (each.side === side ? { ...each, ...data } : each)) };
}

/** What an organiser may do with a league, and the part of that which a player may do for itself. */
@Injectable()
export class LeagueOrganiser {
  constructor(
    private readonly store: CompetitionStore,
    private readonly competitions: Competitions,
    private readonly changes: LeagueChanges,
    private readonly planner: LeaguePlanner,
  ) {}

  async check(id: string, body: requests.OrganiserBody, caller: Caller): Promise<void> {
    if ((await this.competitions.sideOf(id, 'league', body, caller)) !== ORGANISER) throw notOrganiser();
  }

  /** Draws up what is not yet drawn up, so sending it again changes nothing. */
  async start(id: string, body: requests.LeagueStartBody, caller: Caller): Promise<void> {
    await this.check(id, body, caller);
    const before = await this.store.row(id);
    const old = { ...planOf(before), ...aimsIn(body, before) };
    const { deals = old.deals, parallel = old.parallel, games } = body;
    const raised = old.events.map((event) => ({ ...event, deals: Math.max(event.deals, body.deals ?? 0) }));
    const plan = await (games === undefined
      ? { ...old, deals, parallel, events: raised }
      : this.planner.withEvents(id, { ...old, deals, parallel }, eventChoicesIn(games)));
    await this.changes.make(id, async (tx, row) => {
      checkOpen(row);
      if (JSON.stringify(row.plan) !== JSON.stringify(before.plan))
        throw unavailable('Another request has just changed this league. Send this one again.');
      if (sidesOf(row).filter(({ withdrawn }) => !withdrawn).length < 2)
        throw badRequest('A league needs two players before it can start.');
      this.planner.checkLadder(plan, sidesOf(row));
      this.planner.checkPlayers(plan, sidesOf(row), 'Ask for fewer deals or games, or withdraw a player.');
      if (!(await this.changes.drawUp(tx, row, plan)))
        throw badRequest('No two players of this league have a game in common.');
    });
  }

  /** Gives the caller's side. */
  async pause(id: string, body: requests.PauseBody, caller: Caller): Promise<number> {
    const own = await this.competitions.sideOf(id, 'league', body, caller);
    const { side = own, paused, fault = null, status = null } = body;
    const why = paused && fault ? { fault, faultStatus: status } : { fault: null, faultStatus: null };
    if (side === ORGANISER) throw badRequest('Say which player to pause, with its `side`.');
    if (side !== own && own !== ORGANISER) throw notOrganiser();
    await this.changes.make(id, (tx, row) => {
      checkOpen(row);
      return mark(tx, row, side, own === ORGANISER ? { suspended: paused } : { paused, ...why });
    });
    return own;
  }

  /** Tables that lose the player are drawn again for the others. Those who entered late still wait for a start. */
  async withdraw(id: string, body: requests.WithdrawBody, caller: Caller): Promise<void> {
    await this.check(id, body, caller);
    await this.changes.make(id, async (tx, before) => {
      const row = await mark(tx, before, body.side, { withdrawn: true });
      if (row.halt !== null || row.status === 'waiting') return;
      const plan = planOf(row);
      const scheduled = new Set(meetingsOf(plan).flatMap(({ sides }) => sides));
      await this.changes.drawUp(
        tx,
        { ...row, sides: row.sides.filter(({ side }) => scheduled.has(side)) },
        // Its neighbours are now each other's.
        { ...plan, ended: undefined },
      );
    });
  }

  /** The caller's side, if it may stop the competition. A duel has no organiser, so either side may. */
  async stopper(id: string, body: requests.OrganiserBody, caller: Caller): Promise<number> {
    const side = await this.competitions.sideOf(id, 'league', body, caller);
    if (side !== ORGANISER && (await this.store.row(id)).kind === 'league') throw notOrganiser();
    return side;
  }
}
