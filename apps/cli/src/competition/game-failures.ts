import { ENGINE_FAULT, type LedgerRow } from '@parlor/protocol';
import { counted } from '../output';

/** A warning for each game and cause that voided matches. */
export function gameFailures(rows: readonly Pick<LedgerRow, 'slug' | 'result' | 'voided'>[]): string[] {
  const counts = new Map<string, number>();
  for (const { slug, result, voided } of rows) {
    if (result.reason !== ENGINE_FAULT || !voided) continue;
    const what = `of ${slug} ended with no result, and nobody lost for that. ${voided.reason}`;
    counts.set(what, (counts.get(what) ?? 0) + 1);
  }
  return Array.from(counts, ([what, count]) => `${counted(count, 'game')} ${what}`);
}
