import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { DuelJoined, DuelList, DuelView } from '@parlor/protocol';
import { type Caller, CurrentCaller } from '../../platform/http/caller';
import { JsonRoute } from '../../platform/http/route-decorators';
import { LeagueLobby } from '../leagues/league-lobby';
import { LeagueQuery } from '../leagues/requests';
import { Duels } from './duels';
import { WithToken } from '../../play/matches/requests';
import { DuelBody, DuelJoinBody, DuelListQuery } from './requests';

@Controller('api/duels')
export class DuelsController {
  constructor(
    private readonly lobby: LeagueLobby,
    private readonly duels: Duels,
  ) {}

  @Post()
  @JsonRoute(DuelJoined, 'Compare two players over pairs of games, with the seats swapped in each.')
  create(@Body() body: DuelBody, @CurrentCaller() caller: Caller): Promise<DuelJoined> {
    return this.duels.create(body, caller);
  }

  @Get()
  @JsonRoute(DuelList, 'List the duels that have begun, newest first.')
  list(@Query() query: DuelListQuery): Promise<DuelList> {
    return this.duels.list(query);
  }

  @Post(':id/join')
  @JsonRoute(DuelJoined, 'Take the other side of an open duel.')
  async join(
    @Param('id') id: string,
    @Body() body: DuelJoinBody,
    @CurrentCaller() caller: Caller,
  ): Promise<DuelJoined> {
    return this.duels.joined(await this.lobby.join(id, 'duel', body, caller));
  }

  @Get(':id')
  @JsonRoute(DuelView, "A duel's progress; with a side's token, also the games that it has to play.")
  view(
    @Param('id') id: string,
    @Query() query: LeagueQuery,
    @CurrentCaller() caller: Caller,
  ): Promise<DuelView> {
    return this.duels.view(id, query, caller);
  }

  @Post(':id/stop')
  @JsonRoute(DuelView, 'Start no more games. The duel is over once those that are running have ended.')
  stop(@Param('id') id: string, @Body() body: WithToken, @CurrentCaller() caller: Caller): Promise<DuelView> {
    return this.duels.stop(id, body, caller);
  }
}
