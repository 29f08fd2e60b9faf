import { countOf, poolKey, RatingCounts } from '@parlor/ratings';
import type { Transaction } from '../../platform/database/database';
import { resultDetails } from '../ledger/entries';
import type { Follower } from '../ledger/followers';
import type { FinishedMatch } from '../ledger/records';
import { addAnonymous, addCounted, addPairings, addPools, removeCounted } from './ratings.queries';

/** Takes back what voided or redacted matches had added. Each is then counted again as it stands. */
async function takeBack(
  tx: Transaction,
  amended: readonly FinishedMatch[],
  change: RatingCounts,
): Promise<void> {
  const ids = amended.map(({ record }) => record.game);
  if (ids.length === 0) return;
  for (const count of await removeCounted(tx, ids)) change.add(count, -1);
}

async function addUp(
  tx: Transaction,
  entries: readonly FinishedMatch[],
  change: RatingCounts,
): Promise<void> {
  const records = [...new Map(entries.map(({ record }) => [record.game, record])).values()];
  // A forfeit may be a no-show, which the table of issued keys shows too.
  const keyed = records
    .filter(({ rated, result }) => rated || result.reason === 'idle')
    .map(({ game }) => game);
  const details = keyed.length > 0 ? await resultDetails(tx, keyed) : undefined;
  const counted = records.flatMap((record) => {
    const count = countOf(record, details?.get(record.game)?.issued ?? []);
    return count ? [{ match_id: record.game, count }] : [];
  });
  if (counted.length === 0) return;
  for (const each of counted) change.add(each.count, 1);
  await addCounted(tx, counted);
}

/** The keys of rows that may now be empty. They go, since they can hold a redacted name. */
const lowered = (rows: readonly { key: string; games: number }[]): object => ({
  where: { key: { in: rows.filter(({ games }) => games <= 0).map(({ key }) => key) }, games: 0 },
});

async function saveRated(tx: Transaction, { rated, pools }: RatingCounts): Promise<void> {
  if (rated.size === 0) return;
  const rows = [...rated].map(([key, row]) => ({ key, pool: poolKey(row.count.pool), ...row }));
  await addPairings(tx, rows);
  if (rows.some(({ games }) => games <= 0)) await tx.ratingPairing.deleteMany(lowered(rows));
  const totals = [...pools].map(([key, pool]) => ({ key, ...pool, version: 1 }));
  await addPools(tx, totals);
}

async function saveAnonymous(tx: Transaction, { anonymous }: RatingCounts): Promise<void> {
  if (anonymous.size === 0) return;
  const rows = [...anonymous.values()];
  await addAnonymous(tx, rows);
  if (rows.some(({ games }) => games <= 0)) await tx.anonymousTally.deleteMany(lowered(rows));
}

async function count(
  tx: Transaction,
  entries: readonly FinishedMatch[],
  amended: readonly FinishedMatch[],
): Promise<void> {
  const change = new RatingCounts();
  await takeBack(tx, amended, change);
  await addUp(tx, entries, change);
  await saveRated(tx, change);
  await saveAnonymous(tx, change);
}

/** Keeps the tallies that ratings are fitted to, with a few statements for a whole batch of games. */
export const ratingsFollower: Follower = {
  name: 'ratings',
  follow: (tx, entries) =>
    count(
      tx,
      entries,
      entries.filter(({ kind }) => kind !== 'result'),
    ),
  async retry(tx, finished) {
    await count(tx, [finished], [finished]);
    return true;
  },
};
