// A report keeps each review in a file, so that a run that is stopped, or made again, judges no match twice.
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { hashJson } from '@parlor/ledger';
import { Review } from '@parlor/protocol';
import { parseJson, writeWhole } from '@parlor/runner';
import { VERSION } from '@parlor/server';

const REVIEWS = 'report/reviews';

export interface ReviewedMatch {
  readonly game: string;
  readonly redacted: unknown;
  /** From `reviewKey`. */
  readonly key: string;
}

/** A review may quote a move, so one from before a redaction must go. */
const matchPart = ({ game, redacted }: Omit<ReviewedMatch, 'key'>): string =>
  hashJson([VERSION, game, redacted]).slice(0, 20);
const pathIn = (folder: string, match: ReviewedMatch): string =>
  join(folder, REVIEWS, `${matchPart(match)}-${match.key}.json`);

/** The folder may be a stranger's, so its shape is checked. */
export function readReview(folder: string, match: ReviewedMatch): Review | undefined {
  const path = pathIn(folder, match);
  return existsSync(path) ? Review.safeParse(parseJson(readFileSync(path, 'utf8'))).data : undefined;
}

export function writeReview(folder: string, match: ReviewedMatch, { judge, moves, style }: Review): void {
  writeWhole(pathIn(folder, match), JSON.stringify({ judge, moves, style }));
}

/** Those of these matches stay under any judge, since an engine's can have taken hours. */
export function removeOtherReviews(folder: string, matches: readonly Omit<ReviewedMatch, 'key'>[]): void {
  const [reviews, kept] = [join(folder, REVIEWS), new Set(matches.map(matchPart))];
  for (const name of existsSync(reviews) ? readdirSync(reviews) : [])
    if (!kept.has(name.split('-')[0] ?? '')) rmSync(join(reviews, name), { force: true, recursive: true });
}
