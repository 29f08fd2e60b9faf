// What the blocks of an export show: beside a pool's rated games, and on their own as a league.
import type { Facts } from '@parlor/game-kit';
import { hashJson } from '@parlor/ledger';
import type { RatedBy, RatingPool } from '@parlor/protocol';
import { type Block, type Measure, measureOf } from '../verdict/blocks';
import { compareIds, groupBy } from '../fit/counts';
import { type LeagueResults } from '../verdict/league';
import { ratingsByBlock } from './by-block';
import type { ExportedBlock, ExportedMatch } from './exported-blocks';
import { payoffRanking } from './payoff-ranking';
import { type Count, type CountRow, poolKey } from './rating-counts';
import { areIssued, type Fitted, idOf, isSelected, type Selection, standings } from './standings';

const idsIn = ({ players }: Count, by: RatedBy): string[] => players.map((player) => idOf(player, by));

/** A block as one game at a long table, since a ranking takes a player's seats there as one observation. */
function asOneGame({ matches }: ExportedBlock): Count {
  const [players, payoffs] = [
    matches.flatMap(({ count }) => count.players),
    matches.flatMap(({ count }) => count.payoffs ?? []),
  ];
  return { ...matches[0].count, players, payoffs: payoffs.length === players.length ? payoffs : undefined };
}

/** As `standings`, with the pool's blocks taken in. It has no first-seat term, since a block has every seating. */
export function standingsByBlock(
  pool: readonly CountRow[],
  all: readonly ExportedBlock[],
  selection: Selection,
): Fitted {
  const { by, payoffs } = selection;
  const blocks = all.filter(({ matches }) =>
    matches.every(
      ({ count }) => poolKey(count.pool) === poolKey(selection) && isSelected(count.players, selection),
    ),
  );
  const rows = blocks.flatMap(({ matches }) => matches.map(({ count }) => ({ count, games: 1 })));
  const fitted = standings([...pool, ...rows], selection, { seat: false });
  const rated = pool.filter(
    ({ count, games }) => count.rated && games > 0 && isSelected(count.players, selection),
  );
  const observed = [
    ...blocks.map(({ commitment, matches }) => ({
      deal: `block ${commitment}`,
      matches: matches.map((match) => ({ ...match, players: idsIn(match.count, by) })),
    })),
    ...rated
      .flatMap(({ count, games }) => Array<Count>(games).fill(count))
      .map((count, deal) => ({ deal, matches: [{ players: idsIn(count, by), result: count }] })),
  ];
  const figures = ratingsByBlock(
    observed.map((block) => ({ ...block, slug: selection.slug })),
    fitted.anchor,
  );
  const ratings = fitted.ratings
    .map((player) => ({ ...player, ...figures.get(player.id) }))
    .sort((a, b) => a.group - b.group || b.rating - a.rating || compareIds(a.id, b.id));
  if (!payoffs || !fitted.payoffs) return { ...fitted, ratings };

  const byId = new Map(fitted.payoffs.ranking.map((player) => [player.id, player]));
  const games = [...rated, ...blocks.map((block) => ({ count: asOneGame(block), games: 1 }))];
  const seated = games.map((row) => ({ ...row, players: idsIn(row.count, by) }));
  const paid = payoffRanking(payoffs, seated, (id) => byId.get(id)?.name ?? id);
  const ranking = paid.ranking.map((player) => ({
    ...player,
    games: byId.get(player.id)?.games ?? player.games,
  }));
  return { ...fitted, ratings, payoffs: { ...paid, ranking } };
}

/** By id. Names that two players share get their ids. */
function namesOf(counts: readonly Count[], by: RatedBy): Map<string, string> {
  const players = counts.flatMap((count) => count.players);
  const names = new Map(
    players.map((it) => [idOf(it, by), by === 'model' && it.bot === null ? it.model : it.name]),
  );
  const alike = groupBy(names.values(), (name) => name);
  return new Map(
    [...names].map(([id, name]) => [id, alike.get(name)?.length === 1 ? name : `${name} (${id})`]),
  );
}

/** Scores compare only under the same rules and options, at a table of the same size. */
const termsOf = ({ pool, players, options = {} }: Count): object => ({
  rules: pool.rules,
  seats: players.length,
  ...options,
});

export interface LeagueSource extends Pick<Selection, 'by' | 'issued'> {
  /** Undefined for a game that is not loaded, whose results then say how they are read. */
  readonly factsOf: (pool: RatingPool) => Facts | undefined;
  readonly luckOf: (match: ExportedMatch) => readonly number[] | null;
}

/** Blocks from any number of duels and leagues, as the results of one league. */
export function exportedLeague(
  all: readonly ExportedBlock[],
  source: LeagueSource,
): Omit<LeagueResults, 'watched'> {
  const { by, issued, factsOf, luckOf } = source;
  const allowed = all.filter(
    ({ matches }) => !issued || matches.every(({ count }) => areIssued(count.players)),
  );
  const names = namesOf(
    allowed.flatMap(({ matches }) => matches.map(({ count }) => count)),
    by,
  );
  const [games, blocks]: [Measure[], Block[]] = [[], []];
  for (const [name, ofGame] of groupBy(allowed, ({ matches }) => matches[0].count.pool.slug)) {
    const kinds = groupBy(ofGame, ({ matches }) => hashJson(termsOf(matches[0].count)));
    for (const own of kinds.values()) {
      const { count } = (own[0] as ExportedBlock).matches[0];
      const slug = kinds.size === 1 ? name : `${name} ${JSON.stringify(termsOf(count))}`;
      const { payoffs } = factsOf(count.pool) ?? { payoffs: count.payoffs && { unit: 'payoff' } };
      const measure = measureOf({ slug, seats: count.players.length, payoffs });
      const isContest = measure.kind === 'points' || measure.kind === 'payoffs';
      games.push(measure);
      for (const { commitment, matches } of own) {
        if (isContest && !isSelected(matches[0].count.players, source)) continue;
        const played = matches.map((match) => {
          const players = idsIn(match.count, by).map((id) => names.get(id) ?? id);
          return { players, result: match.result, start: match.start, play: match.play, luck: luckOf(match) };
        });
        blocks.push({ slug, deal: commitment, matches: played });
      }
    }
  }
  return { games, blocks };
}
