/** Everything that can be reached from `start`, itself included. */
export function reachable<T>(start: T, neighbours: (from: T) => readonly T[]): Set<T> {
  const reached = new Set([start]);
  for (const from of reached) for (const next of neighbours(from)) reached.add(next);
  return reached;
}
