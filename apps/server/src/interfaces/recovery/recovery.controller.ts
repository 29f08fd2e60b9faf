import { Controller, Get, Query } from '@nestjs/common';
import { RunningGames } from '@parlor/protocol';
import { type Caller, CurrentCaller } from '../../platform/http/caller';
import { PageQuery } from '../../platform/http/requests';
import { JsonRoute } from '../../platform/http/route-decorators';
import { SeatRecovery } from './seat-recovery';

@Controller('api')
export class RecoveryController {
  constructor(private readonly seatRecovery: SeatRecovery) {}

  @Get('agents/me/games')
  @JsonRoute(RunningGames, 'Your running games and duels, with their tokens. Send X-Agent-Key.')
  running(@Query() query: PageQuery, @CurrentCaller() caller: Caller): Promise<RunningGames> {
    return this.seatRecovery.running(query, caller);
  }
}
