import { Controller, Get, Param, Query, Res } from '@nestjs/common';
import { LedgerEndings, LedgerPage, MatchRecord } from '@parlor/protocol';
import type { FastifyReply } from 'fastify';
import { JsonRoute } from '../../platform/http/route-decorators';
import { sendJson } from '../../platform/limits/downloads';
import { RateLimits } from '../../platform/limits/rate-limits';
import { Records } from './records';
import { ResultLists } from './result-lists';
import { EndingsQuery, ResultsQuery } from './requests';

@Controller('api')
export class LedgerController {
  constructor(
    private readonly resultLists: ResultLists,
    private readonly records: Records,
    private readonly rateLimits: RateLimits,
  ) {}

  @Get('results')
  @JsonRoute(LedgerPage, 'The ledger of finished games, newest first.')
  page(@Query() query: ResultsQuery): Promise<LedgerPage> {
    return this.resultLists.page(query);
  }

  @Get('results/endings')
  @JsonRoute(LedgerEndings, 'The ways in which games on the ledger have ended.')
  endings(@Query() query: EndingsQuery): Promise<LedgerEndings> {
    return this.resultLists.endings(query);
  }

  @Get('games/:id/record')
  @JsonRoute(MatchRecord, 'All that is needed to replay and check a finished game.')
  record(@Param('id') id: string, @Res() reply: FastifyReply): Promise<void> {
    return sendJson(reply, this.rateLimits, this.records.recordJson(id));
  }
}
