// A report's profiles, from its matches' reviews and replays.
import { join } from 'node:path';
import type { LeagueProfiles, LeagueReport, OpenLine, ReportedMatch, WorstDecision } from '@parlor/protocol';
import { reviewerOf } from '@parlor/ledger';
import { chosenMatches, type JudgedDeals, profilesOf, type Refusal } from '@parlor/ratings';
import { addAnalysis, playAt } from './replay-plays';
import { removeOtherReviews } from './review-files';
import { gatherReviews, type Reviews, type ReviewSources } from './reviews';

/** Of an answer or a note. The replay has it whole. */
const EXCERPT = 500;

/** What is needed of a finished match, beside its place in the league. */
interface Played extends Pick<OpenLine, 'game' | 'slug' | 'rules' | 'players' | 'redacted'> {
  readonly sealed: boolean;
  readonly chosen: readonly number[];
  readonly start?: string;
  readonly play?: string;
}

export interface Explaining {
  readonly reviewOf: Reviews['of'];
  /** Call it once the replays are written. `publicly` gives JSON that is safe to publish. */
  readonly profiles: (
    replays: readonly ReportedMatch[],
    publicly: (data: unknown) => string,
  ) => LeagueProfiles;
}

/** Its end, which is where the move is. */
const excerpt = (text: string): string =>
  text.length > EXCERPT ? `[...] ${text.slice(-EXCERPT).toWellFormed()}` : text;

function refusalsAt(game: string, path: string | undefined): Refusal[] | undefined {
  return (path === undefined ? undefined : playAt(path))?.refused.map(({ seat, move, reply, refusal }) => ({
    ...{ game, seat, step: move },
    reply: excerpt(reply),
    refusal: refusal.slice(0, EXCERPT).toWellFormed(),
  }));
}

function withNote(decision: WorstDecision, path: string | undefined): WorstDecision {
  const note = path && playAt(path)?.moves[decision.step - 1]?.note;
  return note ? { ...decision, note: excerpt(note) } : decision;
}

/** Judges what is still to be judged of a report's matches. */
export async function explain(
  { league, matches: listed, watched }: LeagueReport,
  rows: ReadonlyMap<string, Played>,
  deals: JudgedDeals,
  sources: ReviewSources,
): Promise<Explaining> {
  const { folder, games, engines } = sources;
  const open = listed.flatMap((match) => {
    const row = rows.get(match.game);
    if (!row || row.sealed || match.sealed) return [];
    const thinkingMs = row.players.map((player) => player.thinkingMs);
    const badAnswers = row.players.map(({ illegalMoves }) => illegalMoves);
    return { ...row, ...match, thinkingMs, badAnswers, moves: row.chosen };
  });
  removeOtherReviews(folder, open);
  const bots = league.players.map(({ bot }) => bot !== null);
  const chosen = chosenMatches(open, bots, deals);
  const reviews = await gatherReviews(
    open.filter(({ game }) => chosen.has(game)),
    sources,
  );

  function profiles(...[replays, publicly]: Parameters<Explaining['profiles']>): LeagueProfiles {
    const paths = new Map(replays.flatMap(({ game, file }) => (file ? [[game, join(folder, file)]] : [])));
    for (const [game, path] of paths) {
      const review = reviews.of(game);
      if (review) addAnalysis(path, review, publicly);
    }
    const found = profilesOf({
      games: league.games
        .flatMap((event) => games.find(event) ?? [])
        .map((game) => ({ facts: game.facts, judge: reviewerOf(game, engines.get(game.facts.slug)) })),
      matches: open.map((match) => ({
        ...match,
        tallies: reviews.tallies.get(match.game),
        refusals: match.badAnswers.some(Boolean) ? refusalsAt(match.game, paths.get(match.game)) : undefined,
      })),
      names: league.players.map(({ name }) => name),
      watched,
    });
    const noted = found.profiles.map((profile) => ({
      ...profile,
      worst: profile.worst.map((decision) => withNote(decision, paths.get(decision.game))),
    }));
    return { ...found, profiles: noted };
  }
  return { reviewOf: reviews.of, profiles };
}
