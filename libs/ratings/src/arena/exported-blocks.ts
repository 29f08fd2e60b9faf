// The blocks of duels and leagues, found again in an export: their games share a `duel`, and a `commitment` or,
// if each has a deal of its own, an `entropy`.
import { isRecord } from '@parlor/game-kit';
import { fingerprintOf, type Replayable, LineError, resultLineOf } from '@parlor/ledger';
import { InLeague, MatchRecord } from '@parlor/protocol';
import { type BlockMatch } from '../verdict/blocks';
import { groupBy } from '../fit/counts';
import type { Count } from './rating-counts';
import { idOf } from './standings';

const Play = MatchRecord.pick({ seed: true, deal: true, moves: true, result: true });

export interface ExportedMatch extends Pick<BlockMatch, 'start' | 'play' | 'result'> {
  readonly game: string;
  readonly duel: string;
  readonly count: Count;
  /** Only if it was asked for, and the record is open. */
  readonly replayable: Replayable | undefined;
  /** Absent where the export does not say. */
  readonly inLeague: InLeague | undefined;
}

export interface ExportedBlock {
  /** The same for blocks on one deal, even in different duels. */
  readonly commitment: string;
  readonly matches: readonly [ExportedMatch, ...ExportedMatch[]];
}

interface Found extends ExportedMatch {
  readonly commitment: string;
}

const idsOf = ({ count }: ExportedMatch): string[] => count.players.map((player) => idOf(player, 'agent'));

/** Players who play alone share a deal, but each has a block of its own. */
function blockKey(match: Found): string {
  const ids = new Set(idsOf(match));
  return JSON.stringify([match.duel, match.commitment, ids.size === 1 ? [...ids] : null]);
}

/** Whether each player has had each seat as often as any other seat. */
function isWhole(matches: readonly ExportedMatch[]): boolean {
  const lineups = matches.map(idsOf);
  const bySeat = (lineups[0] ?? []).map((_, seat) => JSON.stringify(lineups.map((ids) => ids[seat]).sort()));
  return new Set(bySeat).size === 1;
}

/** Unless the export says that play ran to its planned end, it may have been stopped for what it showed. */
export const isWatched = (blocks: readonly ExportedBlock[]): boolean =>
  [
    ...groupBy(
      blocks.flatMap(({ matches }) => matches),
      ({ duel }) => duel,
    ).values(),
  ].some((own) => own.every(({ inLeague }) => inLeague?.watched !== false));

export class ExportedBlocks {
  private readonly found = new Map<string, Found>();
  private unnamed = 0;

  constructor(private readonly keepsMoves: boolean) {}

  /** Takes any line of an export. It throws a LineError for one that cannot be counted. */
  read(value: unknown): void {
    if (!isRecord(value) || value.kind === 'redaction') return;
    const game = typeof value.game === 'string' ? value.game : `number ${++this.unnamed}`;
    if (value.kind === 'void' || value.voided) this.found.delete(game);
    if (value.kind === 'void' || value.voided || !value.duel) return;
    const { slug, rules, assist, duel, issued, result, options, forfeits, ...line } = resultLineOf(value);
    const commitment = typeof value.entropy === 'string' ? `${duel} ${value.entropy}` : value.commitment;
    if (duel === null || typeof commitment !== 'string')
      throw new LineError('A game of a duel needs `commitment`, a text that the games on one deal share.');
    const players = line.players.map((player, seat) => ({ ...player, issued: issued[seat] ?? false }));
    const { data: played } = Play.safeParse(value);
    const { data: inLeague } = InLeague.safeParse(value.inLeague);
    const moves =
      played?.moves.map(({ seat, move, forfeit }) => ({ seat, move, ...(forfeit && { forfeit }) })) ?? [];
    this.found.set(game, {
      game,
      duel,
      commitment,
      result,
      inLeague,
      count: { pool: { slug, rules, assist }, rated: true, players, ...result, options, forfeits },
      ...(played && fingerprintOf(played)),
      replayable:
        played && this.keepsMoves && !inLeague?.sequential
          ? { seed: played.seed, result: played.result, options, players, moves }
          : undefined,
    });
  }

  /** The whole blocks, and how many games are in others. */
  finish(): { blocks: ExportedBlock[]; unfinished: number } {
    const whole = [...groupBy(this.found.values(), blockKey).values()].filter(
      (own) => isWhole(own) && own.every(({ inLeague }) => inLeague?.counted !== false),
    ) as [Found, ...Found[]][];
    return {
      blocks: whole.map((matches) => ({ commitment: matches[0].commitment, matches })),
      unfinished: this.found.size - whole.flat().length,
    };
  }
}
