// One player's games against fixed rungs, found again in an export.
import { groupBy } from '../fit/counts';
import { type Block, measureOf } from '../verdict/blocks';
import { FILLER } from '../verdict/league-blocks';
import type { LadderRule } from '../verdict/placement';
import type { Played } from '../verdict/verdict';
import { type LeagueSource, measureIn } from './block-standings';
import type { ExportedBlock } from './exported-blocks';
import { areIssued } from './standings';

/** A rung may have the rated player's name, as when a house bot is rated. */
const playerOf = (rung: string | undefined, rated: string): string => `${rated} against ${rung ?? ''}`;

/** Null unless all the blocks are of one league that has a ladder. */
export function exportedLadder(
  all: readonly ExportedBlock[],
  { slug: only, issued, factsOf, luckOf }: LeagueSource,
): { played: Played; ladder: LadderRule } | null {
  const matches = all.flatMap((block) => block.matches);
  const [first] = matches;
  const told = first?.inLeague;
  if (!told?.ladder || matches.some(({ duel }) => duel !== first?.duel)) return null;
  if (issued && !matches.every(({ count }) => areIssued(count.players))) return null;
  const name = first?.count.players[told.sides.indexOf(0)]?.name ?? '';
  const bySlug = groupBy(all, ({ matches: [{ count }] }) => count.pool.slug);
  const firsts = (only === undefined ? told.games : [only]).map((slug) => ({
    slug,
    ...bySlug.get(slug)?.[0]?.matches[0],
  }));
  const measures = firsts.map(({ slug, count }) =>
    count ? measureIn(slug, count, factsOf) : measureOf({ slug, seats: 2 }),
  );
  const games = firsts.flatMap(({ inLeague: { ladder } = {} }) =>
    ladder
      ? { ...ladder, rungs: ladder.rungs.map((it) => ({ ...it, player: playerOf(it.name, name) })) }
      : [],
  );
  const blocks = all.map(({ commitment: deal, matches: own }): Block => ({
    slug: own[0].count.pool.slug,
    deal,
    matches: own.map((match) => {
      const { sides = [], ladder } = match.inLeague ?? {};
      const players = sides.map((side) =>
        side === 0 ? name : side === null ? FILLER : playerOf(ladder?.met, name),
      );
      return { players, result: match.result, luck: luckOf(match) };
    }),
  }));
  return { played: { games: measures, blocks }, ladder: { name, games, gate: told.ladder.gate } };
}
