import { Module } from '@nestjs/common';
import { MatchesModule } from '../../play/matches/matches.module';
import { LedgerModule } from '../ledger/ledger.module';
import { ScoringModule } from '../scoring/scoring.module';
import { AmendmentsController } from './amendments.controller';
import { ExportLines } from './export-lines';
import { Exports } from './exports';
import { ExportsController } from './exports.controller';
import { Redactions } from './redactions';
import { Retries } from './retries';
import { Revisions } from './revisions';
import { SetAsideController } from './set-aside.controller';
import { SpeechTakedowns } from './speech-takedowns';
import { Voids } from './voids';

@Module({
  imports: [LedgerModule, MatchesModule, ScoringModule],
  controllers: [ExportsController, AmendmentsController, SetAsideController],
  providers: [Exports, ExportLines, Redactions, Retries, Revisions, SpeechTakedowns, Voids],
  exports: [ExportLines],
})
export class AuditModule {}
