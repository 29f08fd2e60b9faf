import { isRecord } from '@parlor/game-kit';
import { VOIDED } from '@parlor/protocol';
import { poolKey, type Selection } from '@parlor/ratings';
import { counted } from '../output';

const REASONS_KEPT = 1000;

/** Null for a game that is rated. A line that was written by hand has no `unratedReason`. */
function reasonOf({ unratedReason, voided, duel, rated, players }: Record<string, unknown>): string | null {
  if (typeof unratedReason === 'string') return unratedReason;
  if (voided) return VOIDED;
  if (duel) return 'It is a game of a duel.';
  if (Array.isArray(players) && players.length < 2) return 'A solo game has no opponent.';
  return rated === false ? 'Its `rated` is false.' : null;
}

/** Why the games of a source are not rated, for when none is. */
export class UnratedGames {
  private readonly counts = new Map<
    string,
    { readonly pool: string; readonly reason: string | null; games: number }
  >();

  hasDuels = false;

  /** Only for a line that Recount has taken. */
  read(line: unknown): void {
    if (!isRecord(line) || !('players' in line)) return;
    this.hasDuels ||= Boolean(line.duel);
    const { slug, rules, assist = 'hints' } = line as Partial<Selection>;
    const [pool, reason] = [poolKey({ slug: String(slug), rules: String(rules), assist }), reasonOf(line)];
    const key = JSON.stringify([pool, reason]);
    const count = this.counts.get(key) ?? { pool, reason, games: 0 };
    count.games++;
    if (this.counts.size < REASONS_KEPT) this.counts.set(key, count);
  }

  explain(selection: Selection): string {
    const all = [...this.counts.values()];
    if (all.length === 0) return 'No game is rated, since the source holds none.';
    const chosen = all.filter(({ pool }) => pool === poolKey(selection));
    const alike = `One ${selection.by === 'model' ? 'model' : 'player'} held every seat`;
    const leftOut = selection.issued ? `${alike}, or --issued leaves it out.` : `${alike}.`;
    const elsewhere = 'It is of another game, rules or assist: see --slug, --rules and --assist.';
    const reasons = new Map<string, number>();
    for (const { reason, games } of chosen.length > 0 ? chosen : all) {
      const why = reason ?? (chosen.length > 0 ? leftOut : elsewhere);
      reasons.set(why, games + (reasons.get(why) ?? 0));
    }
    const lines = [...reasons]
      .sort(([, a], [, b]) => b - a)
      .map(([why, games]) => `  ${counted(games, 'game')}: ${why}`);
    return ['No game is rated:', ...lines].join('\n');
  }
}
