import { Controller, Get, Param, Query, Res } from '@nestjs/common';
import { Outline, Replay } from '@parlor/protocol';
import type { FastifyReply } from 'fastify';
import { JsonRoute, TextRoute } from '../../platform/http/route-decorators';
import { sendJson } from '../../platform/limits/downloads';
import { RateLimits } from '../../platform/limits/rate-limits';
import { Notations } from './notations';
import { Outlines } from './outlines';
import { Replays } from './replays';
import { ReplayQuery } from './requests';

@Controller('api/games')
export class ReplaysController {
  constructor(
    private readonly replays: Replays,
    private readonly outlines: Outlines,
    private readonly notations: Notations,
    private readonly rateLimits: RateLimits,
  ) {}

  @Get(':id/replay')
  @JsonRoute(Replay, "A finished game's positions, move by move. It is sealed while its record is.")
  replay(@Param('id') id: string, @Query() query: ReplayQuery, @Res() reply: FastifyReply): Promise<void> {
    return sendJson(reply, this.rateLimits, this.replays.pageJson(id, query));
  }

  @Get(':id/outline')
  @JsonRoute(
    Outline,
    "A finished game's chapters and the names of its moves. It is sealed while its record is.",
  )
  outline(@Param('id') id: string): Promise<Outline> {
    return this.outlines.of(id);
  }

  @Get(':id/notation')
  @TextRoute('text/plain', 'A finished game in its own notation and media type, such as PGN.')
  async notation(@Param('id') id: string, @Res() reply: FastifyReply): Promise<void> {
    const { name, mediaType, text } = await this.notations.of(id);
    // It holds users' text in a type that a plug-in chose, so a browser must save it and never show it.
    void reply
      .header('content-disposition', `attachment; filename="${name}"`)
      .type(`${mediaType}; charset=utf-8`)
      .send(text);
  }
}
