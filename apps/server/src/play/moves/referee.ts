import { Injectable } from '@nestjs/common';
import { isCurrent, isRecord, plural, quote, type Seat } from '@parlor/game-kit';
import { LIMITS, type SelfReport, type View, type requests } from '@parlor/protocol';
import { Database } from '../../platform/database/database';
import { ApiError, badRequest } from '../../platform/http/api-error';
import type { Caller } from '../../platform/http/caller';
import { Lines } from '../../platform/scheduling/lines';
import type { Draft } from '../match-state/draft';
import { hasLeft, type Holder, seatIn } from '../match-state/holders';
import { forfeitOf, hasEnded, type Match, seatsToMove, versionFor } from '../match-state/match';
import { checkLimits } from '../match-state/match-limits';
import { isSameMove, placesOf } from '../match-state/repeats';
import { selfReportIn } from '../match-state/self-reports';
import { Idempotency } from '../match-store/idempotency';
import { MatchReader } from '../match-store/match-reader';
import { type Decide, MatchStore } from '../match-store/match-store';
import { SeatAuth } from '../seats/seat-auth';
import { MatchViews } from '../views/match-views';
import { BotMoves } from './bot-moves';

interface Attempt {
  readonly move: unknown;
  /** Those given beside the move and in it. It applies only if each is current. */
  readonly versions: readonly number[];
}

/** Takes off what the arena added to an entry of `legal`, so that the rules never see it. */
function attemptOf(body: requests.MoveBody): Attempt {
  const beside = body.version === undefined ? [] : [body.version];
  if (!isRecord(body.move)) return { move: body.move, versions: beside };
  const { hint: _hint, version: given = null, ...move } = body.move;
  const version = typeof given === 'string' && /^\d+$/.test(given) ? Number(given) : given;
  if (version !== null && !(typeof version === 'number' && Number.isSafeInteger(version) && version >= 0)) {
    throw badRequest(`\`move.version\` must be a whole number, not ${quote(given)}.`);
  }
  return { move, versions: version === null || version === body.version ? beside : [...beside, version] };
}

function checkRunning(match: Match): void {
  if (!hasEnded(match)) return;
  const next = match.position.result ? `Read /api/games/${match.id}/digest.` : 'It closed before it began.';
  throw new ApiError('game-over', `This game has ended. ${next}`);
}

/** It tells a seat only of itself, since who else has moved may be a secret. */
function whyNotAsked({ terms, position }: Match, seat: Seat): string {
  const empty = terms.seats - position.joined;
  if (empty > 0) {
    return terms.seats === 2 ? 'Nobody has joined yet.' : `The game needs ${plural(empty, 'more player')}.`;
  }
  if (position.progress.turn.moved.includes(seat))
    return 'You have made your move in this step, and it stands.';
  return terms.seats === 2 ? "It is the other seat's move." : 'It is not your move.';
}

function checkTurn(match: Match, seat: Seat, versions: readonly number[]): void {
  checkRunning(match);
  const { position } = match;
  if (forfeitOf(match, seat)) {
    throw new ApiError('not-your-turn', 'You have forfeited, and this game goes on without you.');
  }
  const version = versions.find((each) => !isCurrent(position.progress.turn, seat, each));
  if (version !== undefined) {
    throw new ApiError(
      'stale-version',
      `That move was for version ${version}, and the game is at ${versionFor(match, seat)}. Choose again from \`view\`.`,
    );
  }
  if (position.status === 'waiting' || (match.game && !seatsToMove(match).includes(seat))) {
    throw new ApiError(
      'not-your-turn',
      `${whyNotAsked(match, seat)} GET the game with your token and wait=50 to wait for your turn.`,
    );
  }
}

/** A move stays current all through a sealed step, but a seat that leaves in it can make the move illegal. */
function refusalOf(match: Match, seat: Seat, { move, versions }: Attempt, reason: string): ApiError {
  const unseen = match.position.progress.turn.left.length > 0 && !versions.includes(versionFor(match, seat));
  if (!unseen || !match.game?.parse(move).ok) return new ApiError('illegal-move', reason);
  return new ApiError(
    'stale-version',
    `A seat has left during this step. ${reason} Choose again from \`view\`.`,
  );
}

async function resignSeat(
  draft: Draft,
  seat: Seat,
  report: SelfReport | undefined,
): Promise<ApiError | undefined> {
  const resignation = draft.match.game?.resignation;
  // A game's own way out may be refused off turn, and anyone may resign.
  if (resignation && !(await draft.move(seat, resignation, undefined, report))) return undefined;
  const refusal = await draft.concede('resign', seat, report);
  return refusal ? new ApiError('illegal-move', refusal.reason) : undefined;
}

/** A guest gives its seat back, where the host would close the table. */
const mayLeave = ({ terms: { host }, position: { status, leavers = [] } }: Match, seat: Seat): boolean =>
  status === 'waiting' && host !== undefined && host !== seat && leavers.length < LIMITS.leaversPerTable;

/** Moves and resignations. A refusal changes nothing, and comes with the seat's current view. */
@Injectable()
export class Referee {
  /** A seat has one request at a time in its match's line, so that a flood of them runs down no other seat's clock. */
  private readonly seatLines = new Lines();

  constructor(
    private readonly seatAuth: SeatAuth,
    private readonly store: MatchStore,
    private readonly matchReader: MatchReader,
    private readonly idempotency: Idempotency,
    private readonly botMoves: BotMoves,
    private readonly matchViews: MatchViews,
    private readonly database: Database,
  ) {}

  async move(id: string, body: requests.MoveBody, caller: Caller): Promise<View> {
    const holder = await this.seatAuth.holderOf(id, body, caller);
    const { seat } = holder;
    const attempt = attemptOf(body);
    const report = selfReportIn(body.selfReported);
    if (report) delete report.gaveUp;
    const { match } = await this.idempotency
      .once(caller, ['move', id, seat, attempt, body.note], async (claimsFor) => {
        const moved = await this.judge(id, holder, async (draft) => {
          seatIn(draft.match, holder);
          if (await this.isRepeat(draft, seat, attempt)) return;
          checkTurn(draft.match, seat, attempt.versions);
          const refusal = await draft.move(seat, attempt.move, body.note, report);
          if (refusal) throw refusalOf(draft.match, seat, attempt, refusal.reason);
          checkLimits(draft.match, seat, body.note);
          draft.claims.push(...claimsFor(seat));
          await this.botMoves.replyAtOnce(draft);
        });
        return { match: moved, seat };
      })
      .catch(async (error: unknown) => {
        // Only now, since a twin of a request that succeeded is no illegal attempt.
        if (error instanceof ApiError && error.code === 'illegal-move') {
          const where = { matchId: id, seat, endedAt: null };
          await this.database.prisma.seat.updateMany({ where, data: { illegalMoves: { increment: 1 } } });
        }
        throw error;
      });
    // After the commit, so that the bot thinks on no one's clock. A repeated request waits for it too.
    return this.matchViews.show(await this.botMoves.answer(match, caller, seat), seat);
  }

  async resign(id: string, body: requests.ResignBody, caller: Caller): Promise<View> {
    const holder = await this.seatAuth.holderOf(id, body, caller);
    const { seat } = holder;
    const report = selfReportIn(body.selfReported);
    if (report) delete report.forced;
    const { match } = await this.idempotency.once(caller, ['resign', id, seat], async (claimsFor) => {
      const ended = await this.judge(id, holder, async (draft) => {
        if (hasLeft(draft.match, holder)) return;
        checkRunning(draft.match);
        if (forfeitOf(draft.match, seat)) return;
        if (mayLeave(draft.match, seat)) {
          // It needs no claim, since a repeat finds that it has left.
          draft.leave(seat);
          return;
        }
        draft.claims.push(...claimsFor(seat));
        if (draft.match.position.status === 'waiting') draft.expire();
        else if (body.onlyIfWaiting)
          throw new ApiError('game-full', 'This game has begun, so it can no longer be cancelled or left.');
        else {
          const refusal = await resignSeat(draft, seat, report);
          if (refusal) throw refusal;
        }
        await this.botMoves.replyAtOnce(draft);
      });
      this.botMoves.takeUp(ended, caller);
      return { match: ended, seat };
    });
    return this.matchViews.show(match, hasLeft(match, holder) ? null : seat);
  }

  /** Resigns a seat for its player, who has been removed from a competition. */
  async dismiss(id: string, seat: Seat): Promise<void> {
    const left = await this.store.change(id, async (draft) => {
      // The rules refuse only a seat that is out of play already.
      if (!hasEnded(draft.match) && !forfeitOf(draft.match, seat)) await resignSeat(draft, seat, undefined);
    });
    this.botMoves.takeUp(left);
  }

  private async judge(id: string, holder: Holder, decide: Decide): Promise<Match> {
    const line = `${id} ${holder.seat} ${holder.tenure}`;
    // With no view, so that a flood holds no memory and costs little.
    if (this.seatLines.lengthOf(line) >= LIMITS.requestsPerSeat) {
      const message = `This seat has ${LIMITS.requestsPerSeat} requests waiting. Send one at a time.`;
      throw new ApiError('rate-limited', message, { retryAfter: 1 });
    }
    const judged: { match?: Match } = {};
    try {
      return await this.seatLines.run(line, () =>
        this.store.change(id, (draft) => {
          judged.match = draft.base;
          return decide(draft);
        }),
      );
    } catch (error) {
      if (!(error instanceof ApiError) || !judged.match) throw error;
      const view = await this.matchViews.show(judged.match, seatIn(judged.match, holder));
      throw new ApiError(error.code, error.message, { ...error.extra, view });
    }
  }

  /** Whether this seat already made this very move at this version, and only missed the answer. */
  private async isRepeat(
    { match }: Draft,
    seat: Seat,
    { move, versions: [version] }: Attempt,
  ): Promise<boolean> {
    if (version === undefined || version >= versionFor(match, seat)) return false;
    const parsed = match.game?.parse(move);
    if (!parsed?.ok) return false;
    const made = await this.matchReader.requestsAt(match.id, ...placesOf(match, version));
    return made.some((logged) => isSameMove(logged, seat, parsed.move, version));
  }
}
