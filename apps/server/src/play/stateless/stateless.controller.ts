import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { StatelessRefusal, StatelessStart, StatelessStep } from '@parlor/protocol';
import { z } from 'zod';
import { type Caller, CurrentCaller } from '../../platform/http/caller';
import { JsonRoute } from '../../platform/http/route-decorators';
import { Stateless } from './stateless';
import { ActionBody, InitQuery } from './requests';

@Controller('api/games/:slug')
export class StatelessController {
  constructor(private readonly stateless: Stateless) {}

  @Get('init')
  @JsonRoute(StatelessStart, 'Start a stateless game. Nothing is stored, and nothing reaches the ledger.')
  init(
    @Param('slug') slug: string,
    @Query() query: InitQuery,
    @CurrentCaller() caller: Caller,
  ): Promise<StatelessStart> {
    return this.stateless.init(slug, query, caller);
  }

  @Post('action')
  @JsonRoute(
    z.union([StatelessStep, StatelessRefusal]),
    'Take one action in a stateless game. An illegal one gets `ok: false`.',
  )
  act(
    @Param('slug') slug: string,
    @Body() body: ActionBody,
    @CurrentCaller() caller: Caller,
  ): Promise<StatelessStep | StatelessRefusal> {
    return this.stateless.act(slug, body, caller);
  }
}
