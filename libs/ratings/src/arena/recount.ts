import { isRecord } from '@parlor/game-kit';
import { resultLineOf } from '@parlor/ledger';
import type { RatingPool, Ratings } from '@parlor/protocol';
import { compareIds } from '../fit/counts';
import { type FitOptions } from './ratings';
import { standingsByBlock } from './block-standings';
import type { ExportedBlock } from './exported-blocks';
import { anonymousPage, type Count, countOf, poolKey, RatingCounts } from './rating-counts';
import { ratingsReply, type Selection, standings } from './standings';

/** The server's tallies, made again from an export's lines. */
export class Recount {
  private readonly tallies = new RatingCounts();
  /** What each game of the chain added, so that a void can take it back. Equal counts share one object. */
  private readonly added = new Map<string, Count>();
  private readonly shared = new Map<string, Count>();
  private readonly seen = new Map<string, RatingPool>();

  /** The pools of all games with opponents, in the order in which they first appear. */
  get pools(): RatingPool[] {
    return [...this.seen.values()];
  }

  read(value: unknown): void {
    const { kind, game } = isRecord(value) ? value : {};
    if (kind === 'redaction') return;
    const id = kind !== undefined && typeof game === 'string' ? game : undefined;
    // A result that comes twice, as in exports that overlap, counts once.
    if (id !== undefined) this.takeBack(id);
    if (kind === 'void') return;

    const line = resultLineOf(value);
    const { slug, rules, assist } = line;
    if (line.players.length > 1) this.seen.set(poolKey(line), { slug, rules, assist });
    const count = countOf(line, line.issued);
    if (!count) return;
    this.tallies.add(count, 1);
    if (id !== undefined) this.added.set(id, this.share(count));
  }

  /** With `blocks`, those of the selected pool are fitted too. */
  ratings(
    selection: Selection,
    limit: number,
    options: Omit<FitOptions, 'anchor'> = {},
    blocks?: readonly ExportedBlock[],
  ): Ratings {
    const key = poolKey(selection);
    const { rated, anonymous, pools } = this.tallies;
    const rows = [...rated.values()].filter(({ count }) => poolKey(count.pool) === key);
    const guests = [...anonymous.values()]
      .filter(({ pool, games }) => pool === key && games > 0)
      .sort((a, b) => b.games - a.games || compareIds(b.key, a.key));
    const fitted = blocks ? standingsByBlock(rows, blocks, selection) : standings(rows, selection, options);
    return ratingsReply(selection, fitted, anonymousPage(guests, limit), [...pools.values()]);
  }

  private takeBack(id: string): void {
    const count = this.added.get(id);
    if (count) this.tallies.add(count, -1);
    this.added.delete(id);
  }

  private share(count: Count): Count {
    const key = JSON.stringify(count);
    const first = this.shared.get(key) ?? count;
    this.shared.set(key, first);
    return first;
  }
}
