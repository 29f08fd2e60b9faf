import { Injectable } from '@nestjs/common';
import type { LeagueReviews } from '@parlor/protocol';
import type { ProfiledMatch, Tally } from '@parlor/ratings';
import { LRUCache } from 'lru-cache';
import { AnalysisJob } from './analysis-job';
import type { Wanted } from './analysis.queries';
import { AnalysisBacklog, NO_KEY } from './backlog';

const TALLIES_CACHED = 20_000;
/** Of ids in one statement. */
const BATCH = 1000;

const keyOf = ({ matchId, judge }: Wanted): string => `${matchId} ${judge}`;

async function inBatches<Row>(
  wanted: readonly Wanted[],
  read: (ids: string[]) => Promise<(Row & Wanted)[]>,
): Promise<Map<string, Row>> {
  const found = new Map<string, Row>();
  for (let from = 0; from < wanted.length; from += BATCH)
    for (const row of await read(wanted.slice(from, from + BATCH).map(({ matchId }) => matchId)))
      found.set(keyOf(row), row);
  return found;
}

/** The analyses of many matches at once. The caller vouches that none is sealed. */
@Injectable()
export class LeagueAnalyses {
  private readonly known = new LRUCache<string, readonly Tally[]>({ max: TALLIES_CACHED });

  constructor(
    private readonly analysisBacklog: AnalysisBacklog,
    private readonly analysisJob: AnalysisJob,
  ) {}

  /** By match, with a text that changes whenever they do. It asks for those that are missing. */
  async tallies(
    league: string,
    wanted: readonly Wanted[],
  ): Promise<{ byMatch: Map<string, ProfiledMatch['tallies']>; state: string }> {
    const states = await inBatches(wanted, (ids) => this.analysisBacklog.states(ids));
    const missing = wanted.filter((match) => !states.has(keyOf(match)));
    if (missing.length > 0) {
      await this.analysisBacklog.queue(missing, league);
      this.analysisJob.trigger();
    }
    const statusOf = (match: Wanted): string | undefined => states.get(keyOf(match))?.status;
    // A takedown deletes a row, and what was kept of it must then be forgotten.
    const rowOf = (match: Wanted): string =>
      `${keyOf(match)} ${statusOf(match)} ${states.get(keyOf(match))?.requestedAt.getTime()}`;
    const unread = wanted.filter((match) => statusOf(match) === 'ready' && !this.known.has(rowOf(match)));
    const read = await inBatches(unread, (ids) => this.analysisBacklog.tallies(ids));
    const byMatch = new Map<string, ProfiledMatch['tallies']>();
    for (const match of wanted) {
      const tallies = read.get(keyOf(match))?.tallies ?? this.known.get(rowOf(match));
      if (tallies) this.known.set(rowOf(match), tallies);
      byMatch.set(match.matchId, tallies ?? (statusOf(match) === 'failed' ? 'failed' : 'pending'));
    }
    return { byMatch, state: wanted.map(rowOf).join() };
  }

  /** Those that are whole. It asks for nothing. */
  async reviews(ids: readonly string[]): Promise<LeagueReviews['reviews']> {
    return (await this.analysisBacklog.find(ids)).flatMap(({ matchId, judge: key, moves, summary }) =>
      summary && key !== NO_KEY
        ? { game: matchId, key, judge: summary.judge, moves, style: summary.style }
        : [],
    );
  }
}
