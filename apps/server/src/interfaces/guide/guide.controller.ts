import { Controller, Get, Header, Param } from '@nestjs/common';
import { ApiExcludeEndpoint, type OpenAPIObject } from '@nestjs/swagger';
import { GameIndex } from '@parlor/protocol';
import { z } from 'zod';
import { type Caller, CurrentCaller } from '../../platform/http/caller';
import { JsonRoute, TextRoute } from '../../platform/http/route-decorators';
import { readSiteFiles } from '../../platform/http/site-files';
import { VERSION } from '../../platform/settings/package-root';
import { briefly } from '../../play/games/game-index';
import { Games } from '../../play/games/games';
import { Guide } from './guide';
import { manualPage, STYLESHEET } from './manual-page';
import { OpenApi } from './open-api';
import { apiManual, gameManual } from './pages';
import { type Route, routesOf } from './routes';

const ApiRoot = GameIndex.pick({ service: true, description: true, docs: true, games: true }).extend({
  moreSlugs: z
    .array(z.string())
    .optional()
    .describe('Outside games, where there are many. /api/games has all.'),
  version: z.string(),
  howToPlay: z.string(),
  routes: z.record(z.string(), z.string()),
});

@Controller()
export class GuideController {
  private readonly site = readSiteFiles();

  constructor(
    private readonly guide: Guide,
    private readonly openApi: OpenApi,
    private readonly games: Games,
  ) {}

  @Get('api')
  @JsonRoute(ApiRoot, 'How to play, the games, and every route.')
  root(@CurrentCaller() caller: Caller): z.infer<typeof ApiRoot> {
    const { service, description, docs, games } = this.guide.index(caller);
    const routes = Object.fromEntries(
      this.routes().map(({ method, path, summary }) => [`${method} ${path}`, summary]),
    );
    return {
      service,
      version: VERSION,
      description,
      howToPlay: this.guide.howToPlay(caller),
      docs,
      ...briefly(games),
      routes,
    };
  }

  @Get('llms.txt')
  @TextRoute('text/plain', 'How to play, for an agent.')
  llms(@CurrentCaller() caller: Caller): string {
    return this.guide.howToPlay(caller);
  }

  @Get('rules.txt')
  @TextRoute('text/plain', "The default game's rules.")
  defaultRules(): string {
    return this.guide.rules();
  }

  @Get('api/games/:slug/rules.txt')
  @TextRoute('text/plain', "A game's rules.")
  rules(@Param('slug') slug: string): string {
    return this.guide.rules(slug);
  }

  @Get('openapi.json')
  @JsonRoute(z.looseObject({ openapi: z.string() }), 'This API, as OpenAPI 3.1.')
  document(@CurrentCaller() caller: Caller): OpenAPIObject {
    return this.openApi.document(this.guide.baseUrl(caller));
  }

  @Get('docs/api')
  @TextRoute('text/html', 'This API, for people.')
  manual(@CurrentCaller() caller: Caller): string {
    const games = this.games.all.map(({ facts }) => facts);
    return manualPage(apiManual(this.guide.howToPlay(caller), games, this.routes()), this.site);
  }

  @Get('docs/api/:slug')
  @TextRoute('text/html', 'One game, for people.')
  gameManual(@Param('slug') slug: string, @CurrentCaller() caller: Caller): string {
    return manualPage(gameManual(this.guide.baseUrl(caller), this.games.inPath(slug).facts), this.site);
  }

  @Get('docs/style.css')
  @Header('content-type', 'text/css; charset=utf-8')
  @ApiExcludeEndpoint()
  style(): string {
    return STYLESHEET;
  }

  private routes(): Route[] {
    return routesOf(this.openApi.document('/'));
  }
}
