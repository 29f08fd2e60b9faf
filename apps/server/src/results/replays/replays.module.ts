import { Module } from '@nestjs/common';
import { MatchesModule } from '../../play/matches/matches.module';
import { LedgerModule } from '../ledger/ledger.module';
import { Notations } from './notations';
import { Outlines } from './outlines';
import { Replays } from './replays';
import { ReplaysController } from './replays.controller';

@Module({
  imports: [LedgerModule, MatchesModule],
  controllers: [ReplaysController],
  providers: [Notations, Outlines, Replays],
})
export class ReplaysModule {}
