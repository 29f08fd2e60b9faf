import { Body, Controller, Get, Param, Post, Query, Res, UseFilters } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import { GameIndex, MatchList, Seated, View } from '@parlor/protocol';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { type Caller, CurrentCaller } from '../../platform/http/caller';
import { JsonRoute, TextRoute } from '../../platform/http/route-decorators';
import { Settings } from '../../platform/settings/settings';
import { gameIndex } from '../games/game-index';
import { Games } from '../games/games';
import { Lobby } from '../lobby/lobby';
import { Referee } from '../moves/referee';
import { EventStream } from '../views/event-stream';
import { MatchLists } from '../views/match-lists';
import { MatchViews } from '../views/match-views';
import { MatchWatcher } from '../views/match-watcher';
import { MalformedMoveFilter } from './malformed-move.filter';
import {
  CreateBody,
  JoinBody,
  ListQuery,
  MoveBody,
  ResignBody,
  SceneQuery,
  StreamQuery,
  ViewQuery,
} from './requests';

@Controller('api/games')
export class MatchesController {
  constructor(
    private readonly lobby: Lobby,
    private readonly matchLists: MatchLists,
    private readonly referee: Referee,
    private readonly matchWatcher: MatchWatcher,
    private readonly matchViews: MatchViews,
    private readonly stream: EventStream,
    private readonly games: Games,
    private readonly settings: Settings,
  ) {}

  @Post()
  @JsonRoute(Seated, 'Create a game and take a seat in it.')
  async create(
    @Body() body: CreateBody,
    @Query() { scene }: SceneQuery,
    @CurrentCaller() caller: Caller,
  ): Promise<Seated> {
    const seated = await this.lobby.create(body, caller);
    return { ...seated, view: this.matchViews.drawn(seated.view, scene) };
  }

  @Get()
  // The site's first page reads the index, which is long when a library's games are loaded.
  @RouteConfig({ compress: { threshold: 32 * 1024, encodings: ['gzip'] } })
  @JsonRoute(
    z.union([MatchList, GameIndex]),
    'List matches by status, newest first; or, with no status, the games.',
  )
  list(@Query() query: ListQuery, @CurrentCaller() caller: Caller): Promise<MatchList> | GameIndex {
    return query.status
      ? this.matchLists.list(query.status, query)
      : gameIndex(this.games.all, this.settings.publicUrl ?? caller.origin);
  }

  @Post(':id/join')
  @JsonRoute(Seated, 'Take a free seat of a waiting game.')
  async join(
    @Param('id') id: string,
    @Body() body: JoinBody,
    @Query() { scene }: SceneQuery,
    @CurrentCaller() caller: Caller,
  ): Promise<Seated> {
    const seated = await this.lobby.join(id, body, caller);
    return { ...seated, view: this.matchViews.drawn(seated.view, scene) };
  }

  @Get(':id')
  @JsonRoute(View, "Read or wait for your view; with no token, the spectator's.")
  async view(
    @Param('id') id: string,
    @Query() query: ViewQuery,
    @CurrentCaller() caller: Caller,
  ): Promise<View> {
    return this.matchViews.drawn(await this.matchWatcher.view(id, query, caller), query.scene);
  }

  @Post(':id/moves')
  @UseFilters(MalformedMoveFilter)
  @JsonRoute(View, "Make one move. The view comes back after a house bot's whole reply.")
  async move(
    @Param('id') id: string,
    @Body() body: MoveBody,
    @Query() { scene }: SceneQuery,
    @CurrentCaller() caller: Caller,
  ): Promise<View> {
    return this.matchViews.drawn(await this.referee.move(id, body, caller), scene);
  }

  @Post(':id/resign')
  @UseFilters(MalformedMoveFilter)
  @JsonRoute(View, 'Give up a game, cancel or leave a waiting one, or end a solo one with its score.')
  async resign(
    @Param('id') id: string,
    @Body() body: ResignBody,
    @Query() { scene }: SceneQuery,
    @CurrentCaller() caller: Caller,
  ): Promise<View> {
    return this.matchViews.drawn(await this.referee.resign(id, body, caller), scene);
  }

  @Get(':id/events')
  @TextRoute(
    'text/event-stream',
    'Follow a match: a view for each change, with its version as id, then an `end` event.',
  )
  events(@Param('id') id: string, @Query() query: StreamQuery, @Res() reply: FastifyReply): Promise<void> {
    return this.stream.serve(id, query, reply);
  }
}
