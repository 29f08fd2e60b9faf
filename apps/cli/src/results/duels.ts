import type { Verdict } from '@parlor/protocol';
import {
  type ExportedBlock,
  ExportedBlocks,
  exportedLadder,
  exportedLeague,
  isWatched,
  type LeagueSource,
  type Rule,
  type Selection,
  verdictOf,
} from '@parlor/ratings';
import type { Games } from '@parlor/server';
import { lucksOf } from './luck';

export interface DuelOptions extends Pick<Selection, 'by' | 'issued' | 'assist'> {
  readonly slug?: string;
  readonly rules?: string;
  readonly luck?: boolean;
  /** What one league was played for, which its export does not say. */
  readonly aims?: Pick<Rule, 'margin' | 'gate'> | undefined;
}

/** All the duels and leagues of a source, as one league. */
export interface DuelSummary extends Verdict {
  readonly blocks: number;
  /** Games that are left out, since their block lacks a seating or came after a test's verdict. */
  readonly unfinished: number;
  /** Unless --no-luck is given, the games that cannot be adjusted, and why. */
  readonly withoutLuck: readonly string[];
}

export class DuelResults {
  private readonly found: ExportedBlocks;

  constructor(
    private readonly games: Games,
    private readonly options: DuelOptions,
  ) {
    this.found = new ExportedBlocks(options.luck ?? true);
  }

  read(line: unknown): void {
    this.found.read(line);
  }

  async finish(): Promise<{ blocks: ExportedBlock[]; summary: DuelSummary }> {
    const { by, issued, assist, slug, rules, luck = true, aims } = this.options;
    const { blocks: all, unfinished } = this.found.finish();
    const blocks = all.filter(({ matches: [{ count, inLeague }] }) => {
      const { pool } = count;
      return (
        [pool.assist, inLeague?.assist].includes(assist) &&
        pool.slug === (slug ?? pool.slug) &&
        pool.rules === (rules ?? pool.rules)
      );
    });
    const lucks = await this.lucksIn(blocks);
    const source: LeagueSource = {
      by,
      issued,
      slug,
      factsOf: (pool) => this.games.find(pool)?.facts,
      luckOf: ({ game }) => lucks.get(game) ?? null,
    };
    const { played: league = exportedLeague(blocks, source), ladder } = exportedLadder(blocks, source) ?? {};
    const standings = verdictOf(league, { watched: isWatched(blocks), ...aims, ladder });
    const withoutLuck = luck ? this.whyNoLuck(blocks) : [];
    return { blocks, summary: { ...standings, blocks: league.blocks.length, unfinished, withoutLuck } };
  }

  private lucksIn(blocks: readonly ExportedBlock[]): Promise<Map<string, number[] | null>> {
    const records = blocks
      .flatMap(({ matches }) => matches)
      .flatMap(({ game, count, replayable }) => (replayable ? [{ game, ...count.pool, ...replayable }] : []));
    return lucksOf(records, this.games);
  }

  private whyNoLuck(blocks: readonly ExportedBlock[]): string[] {
    const reasons = blocks
      .flatMap(({ matches }) => matches)
      .flatMap(({ count: { pool }, replayable, inLeague }) => {
        const game = this.games.find(pool);
        if (!game) return `${pool.slug} is not loaded under rules ${pool.rules}. Load it with --game.`;
        if (!game.luck) return `${pool.slug} has no measure of luck.`;
        if (inLeague?.sequential) return `${pool.slug} has games of a sequential test.`;
        return replayable ? [] : `${pool.slug} has games whose moves are sealed or missing.`;
      });
    return [...new Set(reasons)];
  }
}
