import { Injectable } from '@nestjs/common';
import { ApiError } from '../../platform/http/api-error';
import type { Caller } from '../../platform/http/caller';
import { checked } from '../../platform/http/fields';
import { seatIn } from '../match-state/holders';
import { MatchStore } from '../match-store/match-store';
import { SeatAuth } from '../seats/seat-auth';
import { MatchViews } from '../views/match-views';
import { WithToken } from './requests';

type ReadBody = () => Readonly<Record<string, unknown>>;

function tokenIn(readBody: ReadBody): WithToken {
  try {
    return checked(WithToken, readBody());
  } catch {
    // The caller may still have sent a Bearer.
    return new WithToken();
  }
}

/** Adds the seat's view to a move or resignation that was refused before it reached the referee. */
@Injectable()
export class MalformedMoves {
  constructor(
    private readonly seatAuth: SeatAuth,
    private readonly store: MatchStore,
    private readonly matchViews: MatchViews,
  ) {}

  async withView(error: ApiError, id: string, readBody: ReadBody, caller: Caller): Promise<ApiError> {
    if (error.code !== 'bad-request') return error;
    try {
      const holder = await this.seatAuth.holderOf(id, tokenIn(readBody), caller);
      const match = await this.store.read(id);
      const view = await this.matchViews.show(match, seatIn(match, holder));
      return new ApiError(error.code, error.message, { ...error.extra, view });
    } catch {
      // With no seat, or no database, the first fault is still the one to tell.
      return error;
    }
  }
}
