import { Module } from '@nestjs/common';
import { LedgerModule } from '../ledger/ledger.module';
import { Analyses } from './analyses';
import { AnalysisJob } from './analysis-job';
import { AnalysisBacklog } from './backlog';
import { Judges } from './judges';
import { LeagueAnalyses } from './league-analyses';

@Module({
  imports: [LedgerModule],
  providers: [Analyses, AnalysisJob, AnalysisBacklog, Judges, LeagueAnalyses],
  exports: [Analyses, Judges, LeagueAnalyses],
})
export class AnalysisModule {}
