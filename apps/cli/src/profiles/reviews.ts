// The reviews that a report needs: from its folders, then from its arenas, and the rest made here.
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { canReview, reviewerOf, reviewKey, reviewMatch } from '@parlor/ledger';
import { type ExportLine, type GameJudging, type OpenLine, Review } from '@parlor/protocol';
import { type ProfiledMatch, talliesOf } from '@parlor/ratings';
import { tell } from '@parlor/runner';
import type { Games } from '@parlor/server';
import { counted, Progress } from '../output';
import { linesOf } from '../results/source';
import { onThreads } from '../threads';
import { type AtArena, profilesAt } from './at-arena';
import type { Engines } from './judges';
import { readReview, type ReviewedMatch, writeReview } from './review-files';

/** A judge that takes this long over one match is taken to hang, and gets no more. */
const MATCH_MS = 300_000;

export interface ReviewSources {
  readonly folder: string;
  /** The folders of earlier reports. */
  readonly earlier: readonly string[];
  readonly arenas: readonly AtArena[];
  readonly exportFiles: readonly string[];
  readonly games: Games;
  readonly engines: Engines;
  /** From `judgingEnds`. No match is begun after it. */
  readonly end: number;
  readonly signal: AbortSignal | undefined;
}

export interface Reviews {
  /** For each match that was wanted, of a game that can be reviewed. */
  readonly tallies: ReadonlyMap<string, ProfiledMatch['tallies']>;
  /** From its file, since all of them may not fit in memory. */
  readonly of: (game: string) => Review | undefined;
}

type Wanted = Pick<OpenLine, 'game' | 'slug' | 'rules' | 'redacted'>;
type Keep = (game: string, review: Review) => void;

async function* recordsIn(files: readonly string[], ids: ReadonlySet<string>): AsyncGenerator<OpenLine> {
  for (const file of files)
    for await (const { text } of linesOf(file)) {
      const line = JSON.parse(text) as ExportLine;
      if (line.kind === 'result' && !line.sealed && ids.has(line.game)) yield line;
    }
}

/** Gives, by match, why any could not be judged. */
async function judgeHere(
  ids: ReadonlySet<string>,
  sources: ReviewSources,
  keep: Keep,
): Promise<Map<string, string>> {
  const { exportFiles, games, engines, end, signal } = sources;
  const [progress, problems, hung] = [new Progress(), new Map<string, string>(), new Set<string>()];
  const worker = { filename: join(__dirname, 'worker.js'), name: 'review', workerData: games.plugInPaths };
  let done = 0;
  await onThreads(
    { ...worker, count: performance.now() > end ? 0 : ids.size },
    recordsIn(exportFiles, ids),
    async (record, run) => {
      signal?.throwIfAborted();
      if (performance.now() > end) return;
      const [game, judge] = [games.find(record), engines.get(record.slug)];
      const late = AbortSignal.timeout(MATCH_MS);
      const reviewed = async (): Promise<Review> => {
        if (hung.has(record.slug)) throw new Error('Its judge gave no answer.');
        if (!game || !judge) return (await run(record, late)) as Review;
        // An engine has its own limit on each answer.
        return reviewMatch(game, record, { judge, onMove: () => signal?.throwIfAborted() });
      };
      const review = await reviewed().catch((error: unknown) => {
        if (late.aborted && !judge) hung.add(record.slug);
        problems.set(
          record.game,
          hung.has(record.slug) ? 'Its judge gave no answer.' : (error as Error).message,
        );
      });
      if (review) keep(record.game, review);
      progress.show(`Judged ${++done} of ${counted(ids.size, 'game')}`);
    },
  ).finally(() => progress.clear());
  signal?.throwIfAborted();
  return problems;
}

async function* reviewsAt(
  arena: AtArena,
  end: number,
  wanted: (game: GameJudging) => boolean,
): AsyncGenerator<Review & { game: string; key: string }> {
  if (!(await profilesAt(arena, end, wanted))) return;
  try {
    for await (const { game, key, ...review } of arena.parlor.leagueReviews(arena.league))
      yield { game, key, ...Review.parse(review) };
  } catch {
    // The rest are judged here.
  }
}

export async function gatherReviews(wanted: readonly Wanted[], sources: ReviewSources): Promise<Reviews> {
  const { folder, earlier, arenas, games, engines } = sources;
  const [matches, judges] = [new Map<string, ReviewedMatch>(), new Map<string, unknown>()];
  for (const match of wanted) {
    const [game, engine] = [games.find(match), engines.get(match.slug)];
    if (!game || !canReview(game)) continue;
    matches.set(match.game, { ...match, key: reviewKey(game, engine) });
    judges.set(match.slug, reviewerOf(game, engine));
  }
  const tallies = new Map<string, ProfiledMatch['tallies']>();
  const missing = (): Set<string> => new Set([...matches.keys()].filter((game) => !tallies.has(game)));
  const keep: Keep = (game, review) => {
    writeReview(folder, matches.get(game) as ReviewedMatch, review);
    tallies.set(game, talliesOf(review));
  };

  for (const match of matches.values()) {
    const own = readReview(folder, match);
    const other = own ? undefined : earlier.map((it) => readReview(it, match)).find(Boolean);
    if (own) tallies.set(match.game, talliesOf(own));
    if (other) keep(match.game, other);
  }
  // An arena is waited for only where it does no more than is wanted here.
  const isOurs = ({ slug, judge, chosen }: GameJudging): boolean =>
    isDeepStrictEqual(judge, judges.get(slug)) && chosen <= wanted.filter((it) => it.slug === slug).length;
  for (const arena of arenas) {
    if (missing().size === 0) break;
    for await (const { game, key, ...review } of reviewsAt(arena, sources.end, isOurs))
      if (matches.get(game)?.key === key && !tallies.has(game)) keep(game, review);
  }
  const problems = await judgeHere(missing(), sources, keep);
  const [first] = problems;
  if (first)
    tell(
      `${counted(problems.size, 'game')} could not be judged, which changes no rank. One is ${first.join(': ')}`,
    );
  for (const game of missing()) tallies.set(game, problems.has(game) ? 'failed' : 'pending');
  const of = (game: string): Review | undefined => {
    const match = matches.get(game);
    return match && readReview(folder, match);
  };
  return { tallies, of };
}
