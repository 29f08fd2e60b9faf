import { Injectable } from '@nestjs/common';
import type { Seat } from '@parlor/game-kit';
import canonicalize from 'canonicalize';
import { sha256 } from '../../platform/arena/arena';
import { Clock } from '../../platform/arena/clock';
import { Batcher } from '../../platform/database/batcher';
import { Database } from '../../platform/database/database';
import { ApiError, badRequest } from '../../platform/http/api-error';
import type { Caller } from '../../platform/http/caller';
import { AlreadyClaimed, type Claim } from '../match-state/draft';
import { seatIn } from '../match-state/holders';
import type { SeatInMatch } from '../match-state/match';
import { MatchStore } from './match-store';
import { type HeldClaim, heldClaims } from './match-store.queries';

const KEY_LENGTH = { min: 16, max: 256 };
const KEY_LIFE_MS = 24 * 3600 * 1000;

/** The claims to commit with a request's effect, for the seat that it concerns. */
export type Claims = (seat: Seat) => Claim[];

/** What to store of a caller's Idempotency-Key. It gives back a token, so it is hashed like one. */
export function idempotencyOf(
  caller: Caller,
  request: unknown[],
): { key: string; fingerprint: string } | undefined {
  const { idempotencyKey: key, agentKey } = caller;
  if (key === undefined) return undefined;
  if (key.length < KEY_LENGTH.min || key.length > KEY_LENGTH.max) {
    throw badRequest(
      `Idempotency-Key must have ${KEY_LENGTH.min} to ${KEY_LENGTH.max} characters. Use a random UUID.`,
    );
  }
  const plain: unknown = JSON.parse(JSON.stringify([agentKey, ...request]));
  return { key: `request:${sha256(key)}`, fingerprint: sha256(key + (canonicalize(plain) ?? '')) };
}

export const keyReused = (): ApiError =>
  badRequest('This Idempotency-Key was used for a different request. Make a new key for each one.');

/** Makes a request with an Idempotency-Key take effect once, however often and wherever it is sent. */
@Injectable()
export class Idempotency {
  /** A careful client sends a key with every move, so those that arrive together share a query. */
  private readonly held = new Batcher<string, HeldClaim | undefined>(async (keys) => {
    const found = await heldClaims(this.database, keys);
    return (key) => found.find((claim) => claim.key === key);
  });

  constructor(
    private readonly database: Database,
    private readonly store: MatchStore,
    private readonly clock: Clock,
  ) {}

  async once(
    caller: Caller,
    request: unknown[],
    act: (claims: Claims) => Promise<SeatInMatch>,
  ): Promise<SeatInMatch> {
    const given = idempotencyOf(caller, request);
    if (!given) return act(() => []);
    const earlier = await this.earlier(given);
    if (earlier) return earlier;
    try {
      return await act((seat) => [{ ...given, seat, expiresAt: new Date(this.clock.now() + KEY_LIFE_MS) }]);
    } catch (error) {
      // A twin that ran alongside may be what stood in the way.
      const twin =
        (error instanceof AlreadyClaimed || error instanceof ApiError) && (await this.earlier(given));
      if (twin) return twin;
      throw error;
    }
  }

  private async earlier({
    key,
    fingerprint,
  }: Pick<Claim, 'key' | 'fingerprint'>): Promise<SeatInMatch | undefined> {
    const claim = await this.held.add(key);
    if (!claim) return undefined;
    if (claim.expiresAt && claim.expiresAt.getTime() <= this.clock.now()) {
      await this.database.prisma.claim.deleteMany({ where: { key, expiresAt: claim.expiresAt } });
      return undefined;
    }
    if (claim.fingerprint !== fingerprint) throw keyReused();
    const match = await this.store.read(claim.matchId);
    return { match, seat: seatIn(match, claim) };
  }
}
