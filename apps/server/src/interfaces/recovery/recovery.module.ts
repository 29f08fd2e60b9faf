import { Module } from '@nestjs/common';
import { CompetitionsModule } from '../../competitions/competitions.module';
import { RecoveryController } from './recovery.controller';
import { SeatRecovery } from './seat-recovery';

@Module({
  imports: [CompetitionsModule],
  controllers: [RecoveryController],
  providers: [SeatRecovery],
})
export class RecoveryModule {}
