import { Injectable } from '@nestjs/common';
import { fingerprintOf } from '@parlor/ledger';
import { Database } from '../../platform/database/database';
import { isDataFault } from '../../platform/database/faults';
import { Log } from '../../platform/observability/log';
import { Followers } from '../../results/ledger/followers';
import { Records } from '../../results/ledger/records';
import { isFinished, isRunning } from '../schedule/progress';
import type { Competition, CompetitionBlock, CompetitionMatch } from './competition';
import { BARRED, claimKey, unsealMatches } from './director.queries';

const dealOf = ({ event, id, dealName }: CompetitionBlock): string | number =>
  event.ownDeals ? id : dealName;

/** Opens the records of each deal on which no match runs or will start. */
@Injectable()
export class Unsealer {
  constructor(
    private readonly database: Database,
    private readonly records: Records,
    private readonly followers: Followers,
    private readonly log: Log,
  ) {}

  /** Says whether the competition has changed. */
  async unseal({ row, blocks, ending }: Competition): Promise<boolean> {
    const deals = new Map<string | number, CompetitionBlock[]>();
    for (const block of blocks) if (block.matches.some(({ sealed }) => sealed)) deals.set(dealOf(block), []);
    for (const block of blocks) deals.get(dealOf(block))?.push(block);
    const spent: CompetitionMatch[] = [];
    for (const onDeal of deals.values()) {
      const matches = onDeal.flatMap((block) => block.matches);
      const unfinished = onDeal.filter((block) => !isFinished(block));
      if (matches.some(isRunning) || (unfinished.some(({ dropped }) => !dropped) && !ending)) continue;
      for (const block of unfinished) if (!(await this.barNextLeg(row.id, block))) return true;
      spent.push(...matches.filter(({ sealed }) => sealed));
    }
    if (spent.length === 0) return false;
    const prints = await this.fingerprints(spent.map(({ game }) => game));
    await unsealMatches(
      this.database,
      spent.map(({ key, game }) => ({ key, game, fingerprint: prints.get(game) ?? null })),
    );
    this.followers.trigger();
    return true;
  }

  /** Another server may be starting it, not knowing of the end or the withdrawal. False if that one came first. */
  private async barNextLeg(id: string, block: CompetitionBlock): Promise<boolean> {
    const { claim } = this.database.prisma;
    const key = claimKey(id, block.id, block.matches.length);
    await claim.createMany({ data: { key, matchId: id, seat: BARRED }, skipDuplicates: true });
    return (await claim.findUniqueOrThrow({ where: { key } })).seat === BARRED;
  }

  /** A match whose log cannot be read gets none, and so is never taken for a repeat. */
  private async fingerprints(ids: readonly string[]): Promise<Map<string, string>> {
    const prints = new Map<string, string>();
    try {
      while (prints.size < ids.length) {
        for (const [id, { record }] of await this.records.batch(ids.slice(prints.size))) {
          const { start, play } = fingerprintOf(record);
          prints.set(id, `${start} ${play}`);
        }
      }
    } catch (error) {
      if (!isDataFault(error)) throw error;
      this.log.failure('A match could not be compared with others', error, { game: ids[prints.size] });
    }
    return prints;
  }
}
