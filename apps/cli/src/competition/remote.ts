// What `league` and `join` share when the arena is another process.
import { Parlor, ParlorError } from '@parlor/client';
import { ARENA_RETRIES, EXIT, Failure, tell } from '@parlor/runner';

const GO_ON = 'No game was given up for this. Run the same command to go on.';
const TELL_MS = 10_000;

export function connectTo(url: string, signal: AbortSignal | undefined, key?: string): Parlor {
  let toldAt = -Infinity;
  const onRetry = ({ message }: ParlorError, seconds: number): void => {
    // Every seat retries at once.
    if (performance.now() - toldAt < TELL_MS) return;
    toldAt = performance.now();
    tell(`${message}\nTrying again in ${Math.ceil(seconds)} s.`);
  };
  return new Parlor(url, { key, signal, retries: ARENA_RETRIES, onRetry });
}

/** Says so where a stop has cost nothing. `hasBegun` tells an arena that went away from a wrong address. */
export function resumable(error: unknown, signal: AbortSignal, hasBegun: boolean): unknown {
  if (signal.aborted) return new Failure(`\nInterrupted. ${GO_ON}`, EXIT.interrupted);
  const isOutage = error instanceof ParlorError && (error.status ?? 500) >= 500;
  return isOutage && hasBegun ? new Failure(`${error.message}\n${GO_ON}`, EXIT.resumable) : error;
}
