import { Injectable } from '@nestjs/common';
import { conductOf, seatConductOf } from '@parlor/ledger';
import type {
  LeagueEntered,
  LeagueGames,
  LeagueList,
  LeagueStandings,
  LeagueView,
  ListedLeague,
  PlayerFault,
  requests,
  Status,
} from '@parlor/protocol';
import { isId } from '../../platform/arena/ids';
import type { Caller } from '../../platform/http/caller';
import { badCursor, pageOf } from '../../platform/http/paging';
import { SeatTokens } from '../../play/seats/seat-tokens';
import { ExportLines } from '../../results/audit/export-lines';
import {
  type Competition,
  type CompetitionRow,
  playerNames,
  playerOf,
  type Kind,
  ORGANISER,
  sidesOf,
  versionOf,
} from '../director/competition';
import { CompetitionStore } from '../director/competition-store';
import { Competitions } from '../director/competitions';
import { knownMatches } from '../director/known-matches';
import { SideTokens } from '../director/side-tokens';
import { planOf } from '../director/stored-plans';
import { VerdictFits } from '../director/verdict-fits';
import { placesIn } from '../director/verdicts';
import { matchesIn } from '../schedule/plan';
import { isHeld, isRunning } from '../schedule/progress';
import type { SideId } from './league-lobby';
import { slugsOf } from './league-planner';

function listed(row: CompetitionRow): ListedLeague {
  const [names, organiser] = [playerNames(row), row.sides.find(({ side }) => side === ORGANISER)];
  return {
    league: row.id,
    kind: row.kind as Kind,
    name: organiser ? playerOf(organiser).name : names.join(' v '),
    status: row.status as Status,
    players: sidesOf(row).map((stored) => {
      const [{ side, withdrawn }, { model, label, agent, bot }] = [stored, playerOf(stored)];
      const [games, paused] = [slugsOf(stored), stored.paused || stored.suspended];
      const part = stored.fault as PlayerFault['part'] | null;
      const fault = part ? { part, status: stored.faultStatus ?? undefined } : undefined;
      return { side, name: names[side] ?? '', model, label, agent, bot, games, paused, fault, withdrawn };
    }),
    games: planOf(row).events.map(
      ({ terms: { slug, rules, seats, options = {}, assist, maxMoves }, deals }) => ({
        ...{ slug, rules, seats, options, deals, assist },
        moves: maxMoves ?? null,
      }),
    ),
    createdAt: row.createdAt.toISOString(),
  };
}

function progressOf({ plan, meetings, matches, blocks, players }: Competition): LeagueView['progress'] {
  const running = matches.filter(isRunning).length;
  const dropped = blocks.filter((block) => block.dropped).flatMap((block) => block.matches);
  const waiting = blocks.filter((block) => !block.dropped && isHeld(block, players));
  const done = waiting.flatMap((block) => block.matches).filter((match) => !isRunning(match));
  return {
    matches: matchesIn(plan, meetings) + dropped.length,
    played: matches.length - running,
    running,
    voided: matches.filter(({ voided }) => voided).length || undefined,
    held:
      matchesIn(
        plan,
        meetings.filter((meeting) => isHeld(meeting, players)),
      ) - done.length,
  };
}

/** What callers see of leagues, and of duels as leagues. */
@Injectable()
export class Leagues {
  constructor(
    private readonly competitions: Competitions,
    private readonly seatTokens: SeatTokens,
    private readonly sideTokens: SideTokens,
    private readonly fits: VerdictFits,
    store: CompetitionStore,
    exportLines: ExportLines,
  ) {
    exportLines.placesIn = async (id) => placesIn(await store.read(id));
  }

  async entered({ competitionId: league, side }: SideId): Promise<LeagueEntered> {
    const view = await this.current(league, side);
    const code = side === ORGANISER ? this.seatTokens.codeFor(league) : undefined;
    return { league, side: view.side, token: this.sideTokens.tokenFor(league, side), code, view };
  }

  async current(id: string, side: number = ORGANISER): Promise<LeagueView> {
    return this.viewOf(await this.competitions.visit(id, side), side);
  }

  async view(id: string, query: requests.LeagueQuery, caller: Caller): Promise<LeagueView> {
    const { competition, side } = await this.competitions.follow(id, 'league', query, caller);
    return this.viewOf(competition, side);
  }

  async stop(id: string, side: number): Promise<LeagueView> {
    return this.viewOf(await this.competitions.stop(id), side === ORGANISER ? null : side);
  }

  async standings(id: string, { luck = true }: requests.StandingsQuery = {}): Promise<LeagueStandings> {
    const competition = await this.competitions.visit(id, null);
    const { lucks, pending } = await this.fits.lucksIn(competition, luck && competition.plan.luck);
    const names = playerNames(competition.row);
    const verdict = await this.fits.of(competition, names, lucks);
    return {
      ...verdict,
      luckPending: pending,
      conduct: conductOf(competition.matches, names),
    };
  }

  /** Newest first. */
  async matches(id: string, { limit, cursor }: requests.PageQuery): Promise<LeagueGames> {
    if (cursor && !isId(cursor)) throw badCursor();
    const { blocks, matches } = await this.competitions.visit(id, null);
    const older = knownMatches(blocks).filter(({ game }) => !cursor || game < cursor);
    const found = older.sort((a, b) => (a.game < b.game ? 1 : -1)).slice(0, limit + 1);
    const { rows, next } = pageOf(found, limit, ({ game }) => game);
    const stored = new Map(matches.map((match) => [match.game, match]));
    // A fingerprint has no salt, and is for the arena alone.
    const games = rows.map(({ start: _start, play: _play, ...match }) => {
      const played = match.result && stored.get(match.game);
      return played ? { ...match, conduct: seatConductOf(played) } : match;
    });
    return { games, next };
  }

  async list(query: requests.LeagueListQuery): Promise<LeagueList> {
    const { rows, next } = await this.competitions.list('league', query);
    return { leagues: rows.map(listed), next };
  }

  viewOf(competition: Competition, viewer: number | null): LeagueView {
    const { row, plan, ending } = competition;
    const { assist, schedule, parallel, size, seeded, sharedDeals, publicSeed, events } = plan;
    const side = viewer === ORGANISER ? null : viewer;
    return {
      ...listed(row),
      version: versionOf(competition),
      ...{ side, assist, schedule, parallel, seeded, sharedDeals, ending },
      moveSeconds: events[0]?.terms.moveSeconds ?? 0,
      size: size ?? null,
      margin: plan.margin ?? null,
      anchor: playerNames(row).find((name) => name === plan.anchor) ?? null,
      // It gives away every hand, and a duel's may be used again.
      seed: (row.due === null && row.kind === 'league') || viewer === ORGANISER ? (publicSeed ?? null) : null,
      progress: progressOf(competition),
      seats: this.competitions.seatsOf(competition, side),
    };
  }
}
