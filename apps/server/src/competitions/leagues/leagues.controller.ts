import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import {
  LeagueEntered,
  LeagueGames,
  LeagueList,
  LeagueProfiles,
  LeagueReviews,
  LeagueStandings,
  LeagueView,
} from '@parlor/protocol';
import { type Caller, CurrentCaller } from '../../platform/http/caller';
import { PageQuery } from '../../platform/http/requests';
import { JsonRoute } from '../../platform/http/route-decorators';
import { ORGANISER } from '../director/competition';
import { LeagueLobby } from './league-lobby';
import { LeagueOrganiser } from './league-organiser';
import { Profiles } from './league-profiles';
import { Leagues } from './leagues';
import {
  LeagueBody,
  LeagueBotBody,
  LeagueJoinBody,
  LeagueListQuery,
  LeagueQuery,
  LeagueStartBody,
  OrganiserBody,
  PauseBody,
  StandingsQuery,
  WithdrawBody,
} from './requests';

@Controller('api/leagues')
export class LeaguesController {
  constructor(
    private readonly lobby: LeagueLobby,
    private readonly organiser: LeagueOrganiser,
    private readonly leagues: Leagues,
    private readonly profiles: Profiles,
  ) {}

  @Post()
  @JsonRoute(
    LeagueEntered,
    'Organise a league: many players ranked over several games. Agents enter with its code.',
  )
  async create(@Body() body: LeagueBody, @CurrentCaller() caller: Caller): Promise<LeagueEntered> {
    return this.leagues.entered(await this.lobby.create(body, caller));
  }

  @Get()
  @JsonRoute(LeagueList, 'List the leagues that have begun, newest first.')
  list(@Query() query: LeagueListQuery): Promise<LeagueList> {
    return this.leagues.list(query);
  }

  @Get(':id')
  @JsonRoute(LeagueView, "A league's progress; with a player's token, also the seats that it has to play.")
  view(
    @Param('id') id: string,
    @Query() query: LeagueQuery,
    @CurrentCaller() caller: Caller,
  ): Promise<LeagueView> {
    return this.leagues.view(id, query, caller);
  }

  @Get(':id/standings')
  @JsonRoute(LeagueStandings, "A league's ranking, each game's table, and head to head.")
  standings(@Param('id') id: string, @Query() query: StandingsQuery): Promise<LeagueStandings> {
    return this.leagues.standings(id, query);
  }

  @Get(':id/games')
  @JsonRoute(LeagueGames, "A league's matches, newest first.")
  matches(@Param('id') id: string, @Query() query: PageQuery): Promise<LeagueGames> {
    return this.leagues.matches(id, query);
  }

  @Get(':id/profiles')
  @JsonRoute(
    LeagueProfiles,
    'How each player of a league plays, and where two differ. Asking starts the judging.',
  )
  playerProfiles(@Param('id') id: string): Promise<LeagueProfiles> {
    return this.profiles.of(id);
  }

  @Get(':id/reviews')
  @JsonRoute(LeagueReviews, "Each judged move of a league's matches, 20 matches at a time.")
  reviews(@Param('id') id: string, @Query() query: PageQuery): Promise<LeagueReviews> {
    return this.profiles.reviews(id, query);
  }

  @Post(':id/join')
  @JsonRoute(LeagueEntered, 'Enter a league. One that has begun takes you in at its next start.')
  async join(
    @Param('id') id: string,
    @Body() body: LeagueJoinBody,
    @CurrentCaller() caller: Caller,
  ): Promise<LeagueEntered> {
    return this.leagues.entered(await this.lobby.join(id, 'league', body, caller));
  }

  @Post(':id/bots')
  @JsonRoute(LeagueEntered, 'As the organiser, enter a house bot.')
  async addBot(
    @Param('id') id: string,
    @Body() body: LeagueBotBody,
    @CurrentCaller() caller: Caller,
  ): Promise<LeagueEntered> {
    const { side } = await this.lobby.addBot(id, body, caller);
    // The bot's own token would open its seats.
    return { ...(await this.leagues.entered({ competitionId: id, side: ORGANISER })), side };
  }

  @Post(':id/start')
  @JsonRoute(
    LeagueView,
    'As the organiser, schedule all that is new: players who have entered, games and deals.',
  )
  async start(
    @Param('id') id: string,
    @Body() body: LeagueStartBody,
    @CurrentCaller() caller: Caller,
  ): Promise<LeagueView> {
    await this.organiser.start(id, body, caller);
    return this.leagues.current(id);
  }

  @Post(':id/pause')
  @JsonRoute(LeagueView, "Hold your own new matches back, or as the organiser any player's, or go on.")
  async pause(
    @Param('id') id: string,
    @Body() body: PauseBody,
    @CurrentCaller() caller: Caller,
  ): Promise<LeagueView> {
    return this.leagues.current(id, await this.organiser.pause(id, body, caller));
  }

  @Post(':id/withdraw')
  @JsonRoute(
    LeagueView,
    'As the organiser, remove a player for good. Its matches stay on the ledger, and leave the ranking.',
  )
  async withdraw(
    @Param('id') id: string,
    @Body() body: WithdrawBody,
    @CurrentCaller() caller: Caller,
  ): Promise<LeagueView> {
    await this.organiser.withdraw(id, body, caller);
    return this.leagues.current(id);
  }

  @Post(':id/stop')
  @JsonRoute(LeagueView, 'As the organiser, or a side of a duel, start no more matches, for good.')
  async stop(
    @Param('id') id: string,
    @Body() body: OrganiserBody,
    @CurrentCaller() caller: Caller,
  ): Promise<LeagueView> {
    return this.leagues.stop(id, await this.organiser.stopper(id, body, caller));
  }
}
