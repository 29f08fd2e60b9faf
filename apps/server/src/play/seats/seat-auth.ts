import type { requests } from '@parlor/protocol';
import { Injectable } from '@nestjs/common';
import { ApiError } from '../../platform/http/api-error';
import type { Caller } from '../../platform/http/caller';
import type { Holder } from '../match-state/holders';
import { MatchStore } from '../match-store/match-store';
import { SeatTokens } from './seat-tokens';

/** Finds out whose token a request has. Only the match can say whether that holder has since left. */
@Injectable()
export class SeatAuth {
  constructor(
    private readonly seatTokens: SeatTokens,
    private readonly store: MatchStore,
  ) {}

  /** No token makes a spectator. A wrong one is refused, so that a seat never takes that view for its own. */
  async holderOrSpectator(id: string, given: requests.WithToken, caller: Caller): Promise<Holder | null> {
    return (given.token ?? caller.bearer) === undefined ? null : this.holderOf(id, given, caller);
  }

  async holderOf(id: string, given: requests.WithToken, caller: Caller): Promise<Holder> {
    const token = given.token ?? caller.bearer;
    const holder = token === undefined ? undefined : this.seatTokens.holderOf(id, token.trim());
    if (holder) return holder;
    // A mistyped id is the likelier fault, and is named first.
    await this.store.read(id);
    const fault =
      token === undefined
        ? '`token` is missing from both the body and Authorization: Bearer'
        : `\`token\` is ${token.trim() ? 'not for a seat of this match' : 'empty'}`;
    throw new ApiError('bad-token', `${fault}. Send the one that creating or joining it gave you.`);
  }
}
