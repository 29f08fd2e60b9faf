import { Module } from '@nestjs/common';
import { LedgerModule } from '../ledger/ledger.module';
import { RatingFits } from './fits';
import { Lucks } from './lucks';
import { RatingTables } from './ratings';
import { RatingsController } from './ratings.controller';

@Module({
  imports: [LedgerModule],
  controllers: [RatingsController],
  providers: [Lucks, RatingFits, RatingTables],
  exports: [Lucks, RatingTables],
})
export class RatingsModule {}
