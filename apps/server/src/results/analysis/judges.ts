import { Inject, Injectable } from '@nestjs/common';
import type { AnyJudge, GameModule } from '@parlor/game-kit';
import {
  canReview,
  type Reviewable,
  type Reviewing,
  reviewerOf,
  reviewKey,
  reviewMatch,
} from '@parlor/ledger';
import type { JudgeFacts, Review } from '@parlor/protocol';
import { HouseBots } from '../../play/bots/house-bots';

/** The token of `OtherJudges`. */
export const OTHER_JUDGES = 'other judges';

/** By slug, in place of a game's own. Only the program that starts an arena can give one, and never a request. */
export type OtherJudges = ReadonlyMap<string, AnyJudge>;

/** Who judges each game here. */
@Injectable()
export class Judges {
  constructor(
    @Inject(OTHER_JUDGES) private readonly others: OtherJudges,
    private readonly bots: HouseBots,
  ) {}

  /** Undefined for a game that has neither a judge nor traits. */
  keyOf(game: GameModule): string | undefined {
    return canReview(game) ? reviewKey(game, this.others.get(game.facts.slug)) : undefined;
  }

  factsOf(game: GameModule): JudgeFacts | null {
    return reviewerOf(game, this.others.get(game.facts.slug));
  }

  /** A game's own judge thinks on a thread, and another in its own process. */
  review(game: GameModule, record: Reviewable, how: Reviewing, signal: AbortSignal): Promise<Review> {
    const judge = this.others.get(game.facts.slug);
    if (!judge) return this.bots.judging.review(record, how, signal);
    const onMove: Reviewing['onMove'] = (move) => {
      signal.throwIfAborted();
      how.onMove?.(move);
    };
    return reviewMatch(game, record, { ...how, judge, onMove });
  }
}
