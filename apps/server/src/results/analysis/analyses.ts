import { Injectable } from '@nestjs/common';
import { analysisOf, judgeOf } from '@parlor/game-kit';
import type { AnalysisState, CostlyMove } from '@parlor/protocol';
import type { Caller } from '../../platform/http/caller';
import type { FinishedMatch } from '../ledger/records';
import { AnalysisJob } from './analysis-job';
import { AnalysisBacklog, type AnalysisProgress } from './backlog';

/** Bounds the work that one request can ask for. */
const MOST_MOVES = 2000;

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
  ) {}

  async of({ record, game, sealed }: FinishedMatch, caller: Caller): Promise<MatchAnalysis> {
    const moves = record.moves.filter(({ move }) => move !== null).length;
    const nothing = (status: MatchAnalysis['status']): MatchAnalysis => ({
      status,
      moves,
      curve: [],
      costliest: [],
    });
    const seats = record.players.length;
    if (seats !== 2 || (game && !judgeOf(game)) || moves > MOST_MOVES) return nothing('none');
    // A better move would name a card of a deal that is still to be played.
    if (sealed) return nothing('sealed');
    if (game && moves === 0) return nothing('ready');

    const progress =
      (await this.analysisBacklog.find(record.game)) ?? (game && (await this.request(record.game, caller)));
    if (!progress) return nothing(game ? 'busy' : 'none');
    if (progress.status === 'failed') return nothing('none');
    const { curve, costliest } = analysisOf(progress.judgements);
    return { status: progress.status, moves, curve, costliest: costliest as MatchAnalysis['costliest'] };
  }

  private async request(id: string, { address }: Caller): Promise<AnalysisProgress | undefined> {
    await this.analysisBacklog.add(id, address);
    this.analysisJob.trigger();
    return this.analysisBacklog.find(id);
  }
}
