import { Injectable } from '@nestjs/common';
import { analysisIn } from '@parlor/ledger';
import { type AnalysisState, type CostlyMove, PROFILE_LIMITS } from '@parlor/protocol';
import type { Caller } from '../../platform/http/caller';
import type { FinishedMatch } from '../ledger/records';
import { AnalysisJob } from './analysis-job';
import { AnalysisBacklog, type StoredAnalysis } from './backlog';
import { Judges } from './judges';

export interface MatchAnalysis extends AnalysisState {
  /** By seat. */
  readonly costliest: readonly (readonly CostlyMove[])[];
}

/** What is known of a match's analysis. It costs seconds, so only a match that someone asks about gets one. */
@Injectable()
export class Analyses {
  constructor(
    private readonly analysisBacklog: AnalysisBacklog,
    private readonly analysisJob: AnalysisJob,
    private readonly judges: Judges,
  ) {}

  async of({ record, game, sealed }: FinishedMatch, { address }: Caller): Promise<MatchAnalysis> {
    const moves = record.moves.filter(({ move }) => move !== null).length;
    const nothing = (status: MatchAnalysis['status']): MatchAnalysis => ({
      status,
      moves,
      curve: [],
      costliest: [],
    });
    const [facts, key] = game ? [this.judges.factsOf(game), this.judges.keyOf(game)] : [];
    if (facts === null || moves > PROFILE_LIMITS.moves) return nothing('none');
    // A better move would name a card of a deal that is still to be played.
    if (sealed) return nothing('sealed');
    if (game && moves === 0) return nothing('ready');

    const isOwn = ({ judge }: StoredAnalysis): boolean => judge === key;
    let rows = await this.analysisBacklog.find([record.game]);
    if (key !== undefined && (rows.find(isOwn)?.status ?? 'queued') === 'queued') {
      await this.analysisBacklog.add({ matchId: record.game, judge: key }, address);
      this.analysisJob.trigger();
      rows = await this.analysisBacklog.find([record.game]);
    }
    // What an earlier judge said stands until today's has finished, which then takes its place.
    const whole = rows.filter(({ status }) => status === 'ready');
    const shown = whole.find(isOwn) ?? whole[0] ?? rows.find(isOwn);
    if (!shown) return nothing(game ? 'busy' : 'none');
    const isWhole = shown.status === 'ready';
    if (shown.status === 'failed' || shown.summary?.judge === null) return nothing('none');
    const judge = (isWhole ? shown.summary?.judge : facts) ?? null;
    const analysis = analysisIn({ judge, moves: shown.moves }, record.players.length);
    return { status: isWhole ? 'ready' : 'pending', moves, ...analysis };
  }
}
