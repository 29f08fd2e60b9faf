import { Injectable } from '@nestjs/common';
import { forfeitsOf } from '@parlor/ledger';
import { LRUCache } from 'lru-cache';
import { isId } from '../../platform/arena/ids';
import { Database } from '../../platform/database/database';
import type { Side } from '../../platform/database/generated/client';
import { ApiError } from '../../platform/http/api-error';
import { blocksOf, lineupOf } from '../schedule/blocks';
import { meetingsOf, type Plan, playsInRounds } from '../schedule/plan';
import { isFinished, isRunning } from '../schedule/progress';
import {
  type Competition,
  type CompetitionMatch,
  type CompetitionRow,
  isEndedByTest,
  playerOf,
  type Kind,
  ORGANISER,
  sidesOf,
  WITH_SIDES,
  withdrawnIn,
} from './competition';
import { blockOfClaim, claimedKeys, claimedMatches, claimKey } from './director.queries';
import { planOf } from './stored-plans';
import { countedBlocks } from './verdicts';

/** Finished matches, over all the competitions that are kept. */
const MOST_CACHED = 100_000;

/** What only a void can change. */
interface Settled {
  readonly voids: number;
  /** Those that are unsealed, by claim. */
  readonly matches: Map<string, CompetitionMatch>;
}

function absentSides(row: CompetitionRow, matches: readonly CompetitionMatch[]): Set<number> {
  const [sides, absent] = [sidesOf(row), new Set<number>()];
  for (const { sides: players, result, forfeits, endedAt } of matches) {
    if (!result || !endedAt) continue;
    for (const { seat, reason } of forfeitsOf({ players, result, forfeits: forfeits ?? [] })) {
      const loser = sides[players[seat] ?? ORGANISER];
      if (reason === 'idle' && loser && loser.seenAt < endedAt) absent.add(loser.side);
    }
  }
  return absent;
}

function endingOf(row: CompetitionRow, plan: Plan, blocks: Competition['blocks']): Competition['ending'] {
  const tested = plan.sprt && (isEndedByTest(row.halt) ? row.halt : countedBlocks({ plan, blocks }).stop);
  if (tested) return tested;
  const isOver =
    blocks.length > 0 &&
    blocks.every((block) => isFinished(block) || (block.dropped && !block.matches.some(isRunning)));
  const planned = playsInRounds(plan) ? plan.ended : 'complete';
  return isOver && planned ? planned : (row.halt as Competition['ending']);
}

/** Reads duels and leagues. */
@Injectable()
export class CompetitionStore {
  private readonly settled = new LRUCache<string, Settled>({
    maxSize: MOST_CACHED,
    sizeCalculation: ({ matches }) => 1 + matches.size,
  });

  constructor(private readonly database: Database) {}

  /** A duel is a league too, but no league is a duel. */
  async row(id: string, kind: Kind = 'league'): Promise<CompetitionRow> {
    const { competition } = this.database.prisma;
    const row = isId(id) ? await competition.findUnique({ where: { id }, include: WITH_SIDES }) : null;
    if (!row) throw new ApiError('not-found', `No ${kind} has that id. GET /api/${kind}s lists them.`);
    if (kind === 'duel' && row.kind !== kind)
      throw new ApiError('not-found', `That is a league. It is at /api/leagues/${id}.`, { league: true });
    return row;
  }

  async read(id: string): Promise<Competition> {
    // Before the plan, which only grows, so that it has a block for each.
    const keys = await claimedKeys(this.database, id);
    const row = await this.row(id);
    const plan = planOf(row);
    const meetings = meetingsOf(plan);
    const known = this.settled.get(id);
    const settled: Settled = known?.voids === row.voids ? known : { voids: row.voids, matches: new Map() };
    const wanted = keys.filter((key) => !settled.matches.has(key));
    const found = wanted.length > 0 ? await claimedMatches(this.database, wanted) : [];
    const fresh = new Map(found.map((match) => [match.key, match]));
    const blocks = blocksOf(plan, meetings, keys.map(blockOfClaim)).map((block) => {
      const matches: CompetitionMatch[] = [];
      for (let leg = 0; leg < block.legs; leg++) {
        const key = claimKey(id, block.id, leg);
        const stored = fresh.get(key);
        const match = stored ? { ...stored, sides: lineupOf(block, leg) } : settled.matches.get(key);
        if (!match) break;
        if (stored && !match.sealed) settled.matches.set(key, match);
        matches.push(match);
      }
      return { ...block, matches, dropped: withdrawnIn(row, block) };
    });
    // A copy, since the cache weighs only a value that is new to it.
    this.settled.set(id, { ...settled });
    const matches = blocks.flatMap((block) => block.matches);
    const absent = absentSides(row, matches);
    const those = (test: (side: Side) => boolean): Set<number> =>
      new Set(
        sidesOf(row)
          .filter(test)
          .map(({ side }) => side),
      );
    const players = {
      held: those(
        ({ side, paused, suspended, withdrawn }) => paused || suspended || withdrawn || absent.has(side),
      ),
      bots: those((side) => playerOf(side).bot !== null),
    };
    const live = meetings.filter((meeting) => !withdrawnIn(row, meeting));
    return {
      row,
      plan,
      meetings: live,
      blocks,
      matches,
      players,
      absent,
      ending: endingOf(row, plan, blocks),
    };
  }
}
