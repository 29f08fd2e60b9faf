export function checkCounts(counts: readonly number[], what: string): void {
  if (!counts.every((count) => Number.isSafeInteger(count) && count >= 0)) {
    throw new RangeError(`${what} must be whole numbers from 0, not ${counts.join(', ')}.`);
  }
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export const average = (values: readonly number[]): number => sum(values) / values.length;

/** By code unit, since a locale's order differs between machines. */
export function compareIds(one: string, other: string): number {
  return one < other ? -1 : Number(one > other);
}

export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
