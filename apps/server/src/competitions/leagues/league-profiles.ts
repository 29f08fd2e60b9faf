import { Injectable } from '@nestjs/common';
import { type LeagueProfiles, type LeagueReviews, PROFILE_LIMITS, type requests } from '@parlor/protocol';
import { chosenMatches, profilesOf } from '@parlor/ratings';
import { LRUCache } from 'lru-cache';
import { sha256 } from '../../platform/arena/arena';
import { isId } from '../../platform/arena/ids';
import { badCursor, pageOf } from '../../platform/http/paging';
import { Settings } from '../../platform/settings/settings';
import { Games } from '../../play/games/games';
import { Judges } from '../../results/analysis/judges';
import { LeagueAnalyses } from '../../results/analysis/league-analyses';
import { type Competition, playerNames, playerOf, sidesOf } from '../director/competition';
import { CompetitionStore } from '../director/competition-store';
import { knownMatches } from '../director/known-matches';
import { isWatched } from '../director/verdicts';

const LEAGUES_CACHED = 50;
/** Profiles that are still growing are kept this many times as long as they took to make. */
const REST = 20;

type Match = ReturnType<typeof knownMatches>[number] & { badAnswers: number[]; thinkingMs: number[] };

/** Those that count. Even a count of refusals could tell of a role, so the sealed are left out. */
function openMatches({ blocks, matches }: Competition): Match[] {
  const seatsOf = new Map(matches.map(({ game, seats }) => [game, seats]));
  return knownMatches(blocks.filter((block) => !block.matches.some(({ sealed }) => sealed)))
    .filter(({ counted }) => counted)
    .map((match) => {
      const seats = seatsOf.get(match.game) ?? [];
      return {
        ...match,
        badAnswers: seats.map((seat) => Math.max(seat.illegalMoves, seat.selfReported?.badAnswers ?? 0)),
        thinkingMs: seats.map(({ thinkingMs }) => thinkingMs),
      };
    });
}

/** How each player of a league plays. A league is judged only while someone asks for this. */
@Injectable()
export class Profiles {
  private readonly latest = new LRUCache<
    string,
    { state: string; profiles: LeagueProfiles; restsUntil: number }
  >({
    max: LEAGUES_CACHED,
  });

  constructor(
    private readonly store: CompetitionStore,
    private readonly games: Games,
    private readonly judges: Judges,
    private readonly analyses: LeagueAnalyses,
    private readonly settings: Settings,
  ) {}

  async of(id: string): Promise<LeagueProfiles> {
    const competition = await this.store.read(id);
    const [{ row, plan }, watched] = [competition, isWatched(competition)];
    const [matches, names] = [openMatches(competition), playerNames(row)];
    const games = plan.events.flatMap(({ terms }) => this.games.find(terms) ?? []);
    const keys = new Map(games.map((game) => [game.facts.slug, this.judges.keyOf(game)]));
    const slugs = new Map(matches.map(({ game, slug }) => [game, slug]));
    const wanted = [...this.chosenIn(competition, matches)].flatMap((matchId) => {
      const judge = keys.get(slugs.get(matchId) ?? '');
      return judge === undefined ? [] : { matchId, judge };
    });
    const { byMatch, state: judged } = await this.analyses.tallies(row.id, wanted);

    const state = sha256(JSON.stringify([judged, names, watched, row.revision, matches.length]));
    const kept = this.latest.get(row.id);
    const began = performance.now();
    if (kept && (kept.state === state || began < kept.restsUntil)) return kept.profiles;
    const profiles = profilesOf({
      games: games.map((game) => ({ facts: game.facts, judge: this.judges.factsOf(game) })),
      matches: matches.map((match) => ({ ...match, tallies: byMatch.get(match.game) })),
      names,
      watched,
    });
    // A reply that says to ask again may be a little old, so that a large league cannot hold up the event loop.
    const isPending = profiles.judging.some(({ pending }) => pending > 0);
    const restsUntil = isPending ? began + REST * (performance.now() - began) : 0;
    this.latest.set(row.id, { state, profiles, restsUntil });
    return profiles;
  }

  /** A page may be empty before the last, since it has only the reviews that are whole. */
  async reviews(id: string, { limit, cursor }: requests.PageQuery): Promise<LeagueReviews> {
    if (cursor && !isId(cursor)) throw badCursor();
    const competition = await this.store.read(id);
    const chosen = this.chosenIn(competition, openMatches(competition));
    const later = [...chosen].filter((game) => !cursor || game > cursor).sort();
    const size = Math.min(limit, PROFILE_LIMITS.reviewsAPage);
    const { rows, next } = pageOf(later.slice(0, size + 1), size, (game) => game);
    return { reviews: await this.analyses.reviews(rows), next };
  }

  private chosenIn({ row }: Competition, matches: readonly Match[]): Set<string> {
    const bots = sidesOf(row).map((side) => playerOf(side).bot !== null);
    return chosenMatches(matches, bots, this.settings.judgeDeals);
  }
}
