// What the blocks of an export show: beside a pool's rated games, and on their own as a league.
import { botNameIn, type Facts, payoffRate } from '@parlor/game-kit';
import { hashJson } from '@parlor/ledger';
import type { Interval, PayoffRanking, RatedBy, RatingPool } from '@parlor/protocol';
import { compareIds, groupBy } from '../fit/counts';
import { type Block, dealsOf, distinctBlocks, type Measure, measureOf, sharesDeals } from '../verdict/blocks';
import { comparisonsOf } from '../verdict/comparisons';
import { gameTable } from '../verdict/game-table';
import { FILLER } from '../verdict/league-blocks';
import { fitOverall } from '../verdict/overall';
import { ratingIn } from '../verdict/reading';
import type { Played } from '../verdict/verdict';
import { type ExportedBlock, type ExportedMatch, isWatched } from './exported-blocks';
import { type Count, type CountRow, poolKey } from './rating-counts';
import { areIssued, type Fitted, idOf, isSelected, type Selection, standings, withRanks } from './standings';

const idsIn = ({ players }: Count, by: RatedBy): string[] => players.map((player) => idOf(player, by));

function scaled({ mean, low, high }: Interval, factor: number): PayoffRanking['ranking'][number]['mean'] {
  return {
    value: factor * mean,
    low: low === null ? null : factor * low,
    high: high === null ? null : factor * high,
  };
}

/** As `standings`, with the pool's blocks taken in. It has no first-seat term, since a block has every seating. */
export function standingsByBlock(
  pool: readonly CountRow[],
  all: readonly ExportedBlock[],
  selection: Selection,
): Fitted {
  const { slug, by, payoffs } = selection;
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
  const [measure, watched] = [measureOf({ slug, seats: 2, payoffs }), isWatched(blocks)];
  const deals = dealsOf(distinctBlocks(observed.map((block) => ({ ...block, slug }))));
  const comparisons = comparisonsOf(measure, deals);
  const fit = fitOverall([comparisons], watched);
  const figures = new Map(
    fit.groups.flatMap((group) => group.map((id) => [id, ratingIn(fit, id, group, fitted.anchor)])),
  );
  const ratings = withRanks(fitted.ratings.map((player) => ({ ...player, ...figures.get(player.id) }))).sort(
    (a, b) => a.group - b.group || b.rating - a.rating || compareIds(a.id, b.id),
  );
  if (!fitted.payoffs) return { ...fitted, ratings };

  const byId = new Map(fitted.payoffs.ranking.map((player) => [player.id, player]));
  const [rate, another] = new Set(
    [...rated, ...rows].map(({ count: { options = {} } }) => payoffRate({ payoffs }, { options }, 1)),
  );
  const table = gameTable({ measure, deals, comparisons, isAdjusted: false }, (id) => byId.has(id), watched);
  const ranking = table.standings.map((row) => ({
    ...(byId.get(row.name) as PayoffRanking['ranking'][number]),
    rank: row.rank,
    mean: scaled(row, 1),
    // Matches of different lengths have no one rate.
    rate: rate && another === undefined ? scaled(row, rate) : null,
  }));
  return { ...fitted, ratings, payoffs: { ...fitted.payoffs, ranking } };
}

/** Each game has its own version of a house bot, and a league takes them for one player. */
const leagueIdOf = (player: Count['players'][number], by: RatedBy): string =>
  idOf({ ...player, bot: player.bot?.replace(/@[^@]*$/, '') ?? null }, by);

/** By id. Names that two players share get their ids, and a house bot that has had several gets its own. */
function namesOf(matches: readonly ExportedMatch[], by: RatedBy): Map<string, string> {
  const players = matches.flatMap(({ count, inLeague }) =>
    count.players.filter((_, seat) => inLeague?.sides[seat] !== null),
  );
  const names = new Map<string, string>();
  for (const player of players) {
    const [id, { name, model, bot }] = [leagueIdOf(player, by), player];
    if (bot === null) names.set(id, by === 'model' ? model : name);
    else names.set(id, (names.get(id) ?? name) === name ? name : botNameIn(bot));
  }
  const alike = groupBy(names.values(), (name) => name);
  return new Map(
    [...names].map(([id, name]) => [id, alike.get(name)?.length === 1 ? name : `${name} (${id})`]),
  );
}

/** Scores compare only under the same rules, assist and options, at a table of the same size. */
const termsOf = ({ pool, players, options = {} }: Count): object => ({
  rules: pool.rules,
  seats: players.length,
  ...(pool.assist !== 'hints' && { assist: pool.assist }),
  ...options,
});

export interface LeagueSource extends Pick<Selection, 'by' | 'issued'> {
  /** Set if only one game was asked for. */
  readonly slug?: string | undefined;
  /** Undefined for a game that is not loaded, whose results then say how they are read. */
  readonly factsOf: (pool: RatingPool) => Facts | undefined;
  readonly luckOf: (match: ExportedMatch) => readonly number[] | null;
}

export function measureIn(slug: string, count: Count, factsOf: LeagueSource['factsOf']): Measure {
  const { payoffs } = factsOf(count.pool) ?? { payoffs: count.payoffs && { unit: 'payoff' } };
  return measureOf({ slug, seats: count.players.length, payoffs });
}

/** Blocks from any number of duels and leagues, as the results of one league. */
export function exportedLeague(all: readonly ExportedBlock[], source: LeagueSource): Played {
  const { by, issued, factsOf, luckOf } = source;
  const allowed = all.filter(
    ({ matches }) => !issued || matches.every(({ count }) => areIssued(count.players)),
  );
  const names = namesOf(
    allowed.flatMap(({ matches }) => matches),
    by,
  );
  const [games, blocks]: [Measure[], Block[]] = [[], []];
  for (const [name, ofGame] of groupBy(allowed, ({ matches }) => matches[0].count.pool.slug)) {
    const kinds = groupBy(ofGame, ({ matches }) => hashJson(termsOf(matches[0].count)));
    for (const own of kinds.values()) {
      const { count } = (own[0] as ExportedBlock).matches[0];
      const slug = kinds.size === 1 ? name : `${name} ${JSON.stringify(termsOf(count))}`;
      const measure = measureIn(slug, count, factsOf);
      games.push(measure);
      for (const { commitment, matches } of own) {
        if (!sharesDeals(measure) && !isSelected(matches[0].count.players, source)) continue;
        const played = matches.map((match) => {
          const players = match.count.players.map((player, seat) =>
            match.inLeague?.sides[seat] === null ? FILLER : (names.get(leagueIdOf(player, by)) as string),
          );
          return { players, result: match.result, start: match.start, play: match.play, luck: luckOf(match) };
        });
        blocks.push({ slug, deal: commitment, matches: played });
      }
    }
  }
  const planned = new Set(allowed.flatMap(({ matches }) => matches[0].inLeague?.games ?? []));
  for (const { matches } of allowed) planned.delete(matches[0].count.pool.slug);
  const unplayed = source.slug === undefined ? [...planned].map((slug) => measureOf({ slug, seats: 2 })) : [];
  const players = new Set(blocks.flatMap(({ matches }) => matches.flatMap((match) => match.players)));
  players.delete(FILLER);
  const matches = allowed.flatMap((block) => block.matches);
  const anchors = new Set(
    matches
      .flatMap(({ count, inLeague }) =>
        count.players.filter((_, seat) => inLeague && inLeague.sides[seat] === inLeague.anchor),
      )
      .map((player) => names.get(leagueIdOf(player, by))),
  );
  return {
    games: [...games, ...unplayed],
    blocks,
    players: [...players],
    anchor: anchors.size === 1 ? [...anchors][0] : undefined,
    adaptive: matches.some(({ inLeague }) => inLeague?.adaptive),
  };
}
