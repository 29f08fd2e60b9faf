import { Injectable } from '@nestjs/common';
import { type DuelJoined, type DuelList, type DuelView, type ListedDuel, requests } from '@parlor/protocol';
import { sha256 } from '../../platform/arena/arena';
import type { Caller } from '../../platform/http/caller';
import { Identity } from '../../play/agents/identity';
import { Games } from '../../play/games/games';
import { MatchOptions } from '../../play/lobby/match-options';
import type { Player } from '../../play/match-state/match';
import { botPlayer } from '../../play/moves/bot-moves';
import { SeatTokens } from '../../play/seats/seat-tokens';
import { type Competition, type CompetitionRow, playerOf } from '../director/competition';
import { Competitions } from '../director/competitions';
import { SideTokens } from '../director/side-tokens';
import { planOf } from '../director/stored-plans';
import { VerdictFits } from '../director/verdict-fits';
import { LeagueLobby, type SideId } from '../leagues/league-lobby';
import { Leagues } from '../leagues/leagues';
import type { PlannedEvent } from '../schedule/plan';
import { duelFigures, NAMES } from './duel-figures';
import { duelEvent, seedOf, sprtOf } from './duel-options';

const { DUEL_DEFAULTS } = requests;

function listed(row: CompetitionRow): ListedDuel {
  const { terms, deals } = planOf(row).events[0] as PlannedEvent;
  const players = row.sides.map((stored) => {
    const { name, model, label, agent, bot } = playerOf(stored);
    return { side: stored.side, name, model, label, agent, bot };
  });
  const { slug, rules, assist } = terms;
  const [status, createdAt] = [row.status as ListedDuel['status'], row.createdAt.toISOString()];
  return { duel: row.id, slug, rules, assist, status, players, pairs: deals, createdAt };
}

/** A duel is a league of two players and one game, with no organiser. This gives it its own words. */
@Injectable()
export class Duels {
  constructor(
    private readonly lobby: LeagueLobby,
    private readonly leagues: Leagues,
    private readonly competitions: Competitions,
    private readonly fits: VerdictFits,
    private readonly games: Games,
    private readonly identity: Identity,
    private readonly matchOptions: MatchOptions,
    private readonly seatTokens: SeatTokens,
    private readonly sideTokens: SideTokens,
  ) {}

  async create(body: requests.DuelBody, caller: Caller): Promise<DuelJoined> {
    const first = await this.lobby.found('duel', body, caller, async () => {
      const game = this.games.named(body.slug);
      const [event, sprt, seed] = [duelEvent(game, body), sprtOf(body), seedOf(body)];
      const { player, unlimited } = await this.identity.identify(body, caller);
      const { bot, assist = 'hints' } = await this.matchOptions.force(game, body);
      const house = (): Player => botPlayer(this.games.botNamed(game, bot));
      // A misspelt bot is refused even where none will play.
      if (bot !== undefined) house();
      const { moveSeconds, publicSeed, maxMoves, parallel = DUEL_DEFAULTS.parallel } = body;
      const deals = body.pairs ?? (sprt ? DUEL_DEFAULTS.pairsWithSprt : DUEL_DEFAULTS.pairs);
      const seeded = (seed ?? publicSeed) !== undefined;
      const terms = { deals, parallel, assist, moveSeconds, maxMoves, sprt, publicSeed, seeded, unlimited };
      return {
        plan: { ...terms, sharedDeals: body.sharedDeals ?? seeded, size: 2, schedule: 'round-robin' },
        games: [event],
        founders: body.opponent === 'bot' ? [player, house()] : [player],
        dealKey: seed && sha256(seed),
      };
    });
    return this.joined(first);
  }

  async joined({ competitionId: duel, side }: SideId): Promise<DuelJoined> {
    const view = await this.viewOf(await this.competitions.visit(duel, side), side);
    const code = side === 0 && !view.players[1]?.bot ? this.seatTokens.codeFor(duel) : undefined;
    return { duel, side, token: this.sideTokens.tokenFor(duel, side), code, view };
  }

  async view(id: string, query: requests.LeagueQuery, caller: Caller): Promise<DuelView> {
    const { competition, side } = await this.competitions.follow(id, 'duel', query, caller);
    return this.viewOf(competition, side);
  }

  async stop(id: string, body: requests.WithToken, caller: Caller): Promise<DuelView> {
    const side = await this.competitions.sideOf(id, 'duel', body, caller);
    return this.viewOf(await this.competitions.stop(id), side);
  }

  async list(query: requests.DuelListQuery): Promise<DuelList> {
    const { rows, next } = await this.competitions.list('duel', query);
    return { duels: rows.map(listed), next };
  }

  private async viewOf(competition: Competition, side: number | null): Promise<DuelView> {
    const { version, parallel, moveSeconds, seeded, sharedDeals, games, ending, seats } = this.leagues.viewOf(
      competition,
      side,
    );
    return {
      ...listed(competition.row),
      ...{ version, side, parallel, moveSeconds, seeded, sharedDeals },
      options: games[0]?.options ?? {},
      ending: ending === 'complete' || ending === 'settled' || ending === 'gate' ? 'pairs' : ending,
      ...duelFigures(competition, await this.fits.of(competition, NAMES)),
      seats: seats.map(({ slug: _slug, ...seat }) => seat),
    };
  }
}
