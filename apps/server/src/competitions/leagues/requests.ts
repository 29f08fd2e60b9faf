import { requests } from '@parlor/protocol';
import { dtoOf } from '../../platform/http/fields';

export class LeagueBody extends dtoOf(requests.LeagueBody) {}
export class LeagueJoinBody extends dtoOf(requests.LeagueJoinBody) {}
export class LeagueBotBody extends dtoOf(requests.LeagueBotBody) {}
export class LeagueStartBody extends dtoOf(requests.LeagueStartBody) {}
export class OrganiserBody extends dtoOf(requests.OrganiserBody) {}
export class WithdrawBody extends dtoOf(requests.WithdrawBody) {}
export class PauseBody extends dtoOf(requests.PauseBody) {}
export class LeagueQuery extends dtoOf(requests.LeagueQuery) {}
export class LeagueListQuery extends dtoOf(requests.LeagueListQuery) {}
export class StandingsQuery extends dtoOf(requests.StandingsQuery) {}
