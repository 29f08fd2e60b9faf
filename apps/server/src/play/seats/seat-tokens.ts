import { Injectable } from '@nestjs/common';
import type { Seat } from '@parlor/game-kit';
import { LRUCache } from 'lru-cache';
import { Arena, sameSecret } from '../../platform/arena/arena';
import type { Holder } from '../match-state/holders';

const TOKEN = /^s(\d)[0-9a-f]{32}(?:t(\d{1,3}))?$/;
const TOKENS_CACHED = 4096;

/** Seat tokens and join codes are keyed hashes, so none is stored and a retry can be given the same one. */
@Injectable()
export class SeatTokens {
  private readonly recent = new LRUCache<string, string>({ max: TOKENS_CACHED });

  constructor(private readonly arena: Arena) {}

  /** It names its seat and any later tenure, so that checking it takes one hash. */
  tokenFor(matchId: string, seat: Seat, tenure = 0): string {
    const later = tenure > 0 ? `t${tenure}` : '';
    const key = `${seat}${later} ${matchId}`;
    let token = this.recent.get(key);
    if (!token) {
      token = `s${seat}${this.arena.derive(`seat${later}`, matchId, seat).toString('hex', 0, 16)}${later}`;
      this.recent.set(key, token);
    }
    return token;
  }

  holderOf(matchId: string, token: string): Holder | undefined {
    const [, given, later = 0] = TOKEN.exec(token) ?? [];
    const [seat, tenure] = [Number(given), Number(later)];
    return given && sameSecret(token, this.tokenFor(matchId, seat, tenure)) ? { seat, tenure } : undefined;
  }

  codeFor(matchId: string): string {
    return this.arena.derive('invite', matchId).toString('hex', 0, 10);
  }
}
