import { LEASE_LIMITS, LIMITS } from '@parlor/protocol';

/** The waits that are too long for a test to sit through, so that it can shorten them. */
export class Intervals {
  readonly longestWaitMs: number = LIMITS.waitSeconds * 1000;
  readonly streamHeartbeatMs: number = 15_000;
  readonly leaseMs: number = LEASE_LIMITS.seconds * 1000;
  readonly vacuumMs: number = 5 * 60_000;
}
