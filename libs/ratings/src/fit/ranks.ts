import { ALPHA } from './margins';

/** Figures that differ by less than this are equal but for rounding. */
export const ROUNDING = 1e-9;

interface Bounds {
  readonly low: number | null;
  readonly high: number | null;
}

type Ranked<Row> = Row & { readonly rank: number };

export const areApart = ({ low }: Bounds, { high }: Bounds): boolean =>
  low !== null && high !== null && low > high;

/** An anchor is where the others are measured from, so it alone has an interval of no width. */
const isAnchor = ({ low, high }: Bounds): boolean => low !== null && low === high;

/**
 * Widens intervals that are apart until they touch, where the ranks do not put the two in that order.
 * An anchor stays a point, and the other interval goes all the way to it.
 */
export function agreeing<Row extends Ranked<Bounds>>(given: readonly Row[]): Row[] {
  const rows = given.map((row) => ({ ...row }));
  for (const above of rows) {
    for (const below of rows) {
      if (above.rank < below.rank || !areApart(above, below)) continue;
      const meeting = [above, below].find(isAnchor)?.low ?? (Number(above.low) + Number(below.high)) / 2;
      Object.assign(above, { low: meeting });
      Object.assign(below, { high: meeting });
    }
  }
  return rows;
}

/** Bonferroni's share for one pair of so many players. */
export const alphaForPairs = (players: number): number => ALPHA / ((players * (players - 1)) / 2);

/**
 * Gives each row a rank of 1 more than the number shown to be better, directly or through others. Equal values share
 * one. `rows` are best first. `isShown` may be wrong with a chance of `alpha`.
 */
export function ranked<Row extends Bounds>(
  rows: readonly Row[],
  valueOf: (row: Row) => number,
  isShown: (better: Row, worse: Row, alpha: number) => boolean,
): Ranked<Row>[] {
  const alpha = alphaForPairs(rows.length);
  const betters = new Map<Row, ReadonlySet<Row>>();
  for (const row of rows) {
    if (betters.has(row)) continue;
    const level = rows.filter((it) => !betters.has(it) && valueOf(row) - valueOf(it) < ROUNDING);
    const found = new Set<Row>();
    for (const [other, further] of [...betters].reverse()) {
      if (!found.has(other) && level.some((it) => isShown(other, it, alpha)))
        for (const better of [other, ...further]) found.add(better);
    }
    for (const it of level) betters.set(it, found);
  }
  return agreeing(rows.map((row) => ({ ...row, rank: 1 + (betters.get(row)?.size ?? 0) })));
}
