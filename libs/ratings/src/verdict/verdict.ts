// Who is better. All that shows or acts on a duel's or a league's figures takes them from here.
import type { DuelLead, Interval, Verdict } from '@parlor/protocol';
import { compareIds, groupBy, sum } from '../fit/counts';
import { agreeing } from '../fit/ranks';
import { ELO } from '../wording';
import { type Block, dealsOf, distinctBlocks, matchesOf, type Measure } from './blocks';
import { type Comparison, comparisonsOf, lessLuck, pairKey, winsOf } from './comparisons';
import type { GameResults, Table } from './game-table';
import { withFittedLuck } from './luck';
import { fitOverall } from './overall';
import { type LadderRule, ladderVerdict, placedOn } from './placement';
import { eloLead, type Reading, readingOf } from './reading';
import { gapsOf, gateOf, type GateSettings } from './settling';
import { onlyRepeats, sprt, type SprtSettings } from './sprt';
import { withStakes } from './stakes';

/** One block shows no spread. A game with fewer would still weigh as much as any other. */
export const LEAST_BLOCKS = 2;

export interface Played {
  /** All the games of the league, played yet or not. */
  readonly games: readonly Measure[];
  /** Only finished ones. A game's luck is taken off if all its matches have theirs. */
  readonly blocks: readonly Block[];
  /** Who is ranked, or else everyone. The others, such as house bots that fill seats, are fitted but not shown. */
  readonly players?: readonly string[] | undefined;
  /** Who is held at 1000, in place of the mean. */
  readonly anchor?: string | undefined;
  /** Whether the meetings were chosen by their results. */
  readonly adaptive?: boolean | undefined;
}

export interface Rule {
  /** True unless all that was planned has been played, whatever it showed. */
  readonly watched: boolean;
  /** For two players on one game: a test of the first one's lead. Give the blocks in the order of dealing. */
  readonly sprt?: SprtSettings | null | undefined;
  /** In Elo. Play can stop once each two neighbours are told apart, or shown to be within it. */
  readonly margin?: number | undefined;
  /** Play can stop once this is passed or failed, and then does not stop for a margin. */
  readonly gate?: GateSettings | undefined;
  /** Rates one player against fixed rungs. `margin` is then how closely, and the gate is the ladder's own. */
  readonly ladder?: LadderRule | undefined;
}

interface Game {
  readonly raw: GameResults;
  readonly adjusted: GameResults | null;
  readonly blocks: number;
  readonly repeats: number;
}

function gameOf(declared: Measure, played: readonly Block[]): Game {
  const { measure, blocks } = withStakes(declared, played);
  const distinct = distinctBlocks(blocks);
  const lucky = withFittedLuck(measure, distinct);
  const deals = dealsOf(lucky ?? distinct);
  const raw = { measure, deals, comparisons: comparisonsOf(measure, deals), isAdjusted: false };
  return {
    raw,
    adjusted: lucky && { ...raw, comparisons: lessLuck(raw.comparisons), isAdjusted: true },
    blocks: blocks.length,
    repeats: matchesOf(blocks).length - matchesOf(distinct).length,
  };
}

function whyTooEarly(games: readonly Game[], watched: boolean): Verdict['tooEarly'] {
  const compared = games.flatMap(({ raw }) => raw.comparisons.filter((deal) => deal.length > 0));
  if (compared.length < LEAST_BLOCKS) return 'blocks';
  return watched && games.some(({ blocks }) => blocks < LEAST_BLOCKS) ? 'games' : null;
}

const intervalIn = ({ mean, low, high }: Interval): Interval => ({ mean, low, high });

/** The figures as played, in the order and with the ranks of those that have the luck taken off. */
function beside<Row extends Omit<Interval, 'mean'> & { name: string; rank: number; group?: number }, Figures>(
  raw: readonly Row[],
  adjusted: readonly Row[] | undefined,
  figuresIn: (row: Row) => Figures,
): (Row & { luckAdjusted: Figures | null })[] {
  if (!adjusted) return raw.map((row) => ({ ...row, luckAdjusted: null }));
  const rows = adjusted.map((row) => ({
    ...(raw.find(({ name }) => name === row.name) as Row),
    rank: row.rank,
    luckAdjusted: figuresIn(row),
  }));
  return [...groupBy(rows, ({ group }) => String(group)).values()].flatMap(agreeing);
}

function recordsOf(comparisons: readonly Comparison[]): Verdict['headToHead'] {
  return [...groupBy(comparisons, pairKey).values()]
    .flatMap((own) => {
      const { first, second } = own[0] as Comparison;
      const count = (sign: number): number =>
        own.filter(({ points, weight }) => Math.sign(2 * points - weight) === sign).length;
      const [wins, draws, losses] = [count(1), count(0), count(-1)];
      return [
        { name: first, opponent: second, wins, draws, losses },
        { name: second, opponent: first, wins: losses, draws, losses: wins },
      ];
    })
    .sort((a, b) => compareIds(a.name, b.name) || compareIds(a.opponent, b.opponent));
}

function duelLeads(
  { measure, deals }: GameResults,
  players: readonly string[],
  [raw, adjusted]: readonly [Reading, Reading | null],
  watched: boolean,
): DuelLead[] {
  const isPaid = measure.kind !== 'points';
  const wins = isPaid ? fitOverall([winsOf(measure, deals)], watched) : raw.fit;
  return players.flatMap((name, side) => {
    const opponent = players[1 - side] as string;
    const scoreIn = (reading: Reading | null): DuelLead['luckAdjusted'] => {
      const row = reading?.tables[0]?.headToHead.find((it) => it.name === name);
      return row ? { ...intervalIn(row), unit: measure.unit } : null;
    };
    const [score, luckAdjusted] = [scoreIn(raw), scoreIn(adjusted)];
    if (!score) return [];
    const { elo: mean, ...ends } = eloLead(adjusted ?? raw, name, opponent);
    const byWins = wins.lead(name, [opponent]);
    const estimate = isPaid ? byWins.interval() : eloLead(raw, name, opponent);
    const lead = isPaid ? (luckAdjusted ?? score) : { mean, ...ends, unit: ELO };
    return [
      { name, lead, score, luckAdjusted, difference: { ...estimate, superiority: byWins.superiority() } },
    ];
  });
}

interface Findings extends Pick<Verdict, 'tooEarly' | 'gaps' | 'gate' | 'stop' | 'watched'> {
  readonly games: readonly Game[];
  /** With luck taken off where it is known. */
  readonly judged: Reading;
  readonly read: (resultsOf: (game: Game) => GameResults) => Reading;
  readonly isRanked: (name: string) => boolean;
}

/** The part of a verdict that decides what is played. */
export function findingsOf(played: Played, rule: Rule): Findings {
  const { games: measures, blocks, players, anchor, adaptive = false } = played;
  const bySlug = groupBy(blocks, ({ slug }) => slug);
  const unknown = [...bySlug.keys()].find((slug) => !measures.some((game) => game.slug === slug));
  if (unknown !== undefined) throw new RangeError(`There are blocks of ${unknown}, but no measure for it.`);
  const named = players && new Set(players);
  const isRanked = (name: string): boolean => named?.has(name) ?? true;
  const watched = rule.watched || adaptive || Boolean(rule.sprt ?? rule.margin ?? rule.gate);
  const games = measures.map((measure) => gameOf(measure, bySlug.get(measure.slug) ?? []));
  const read = (resultsOf: (game: Game) => GameResults): Reading =>
    readingOf(games.map(resultsOf), isRanked, { watched, anchor, adaptive });
  const [judged, tooEarly] = [read((game) => game.adjusted ?? game.raw), whyTooEarly(games, watched)];
  const gaps = rule.margin && !tooEarly ? gapsOf(judged, rule.margin) : [];
  const gate = rule.gate ? gateOf(tooEarly ? null : judged, rule.gate) : null;
  const isSettled =
    gaps.length > 0 &&
    gaps.every(({ state }) => state !== 'open') &&
    judged.standings.length >= (players?.length ?? 0);
  const stop = gate ? (gate.outcome === 'undecided' ? null : 'gate') : isSettled ? 'settled' : null;
  return { games, judged, read, isRanked, watched, tooEarly, gaps, gate, stop };
}

/** All that finished blocks show, and whether play can stop. A duel is a league of two players on one game. */
export function verdictOf(played: Played, rule: Rule): Verdict {
  if (rule.ladder) return ladderVerdict(placedOn(rule.ladder, played, rule.margin), played.games);
  const { blocks, players } = played;
  const { games, judged, read, isRanked, watched, tooEarly, gaps, gate, stop } = findingsOf(played, rule);
  const adjusted = games.some((game) => game.adjusted) ? judged : null;
  const raw = adjusted ? read((game) => game.raw) : judged;

  const tables = games.map((game, place) => {
    const [table, less] = [raw.tables[place] as Table, game.adjusted ? adjusted?.tables[place] : undefined];
    const headToHead = table.headToHead.map((row, at) => {
      const other = less?.headToHead[at];
      return { ...row, luckAdjusted: other ? intervalIn(other) : null };
    });
    const standings = beside(table.standings, less?.standings, intervalIn);
    return { ...game.raw.measure, standings, headToHead, repeats: game.repeats };
  });
  const rows = groupBy(
    tables.flatMap(({ standings }) => standings),
    ({ name }) => name,
  );
  const standings = beside(
    raw.standings,
    adjusted?.standings,
    ({ name: _name, group: _group, ...it }) => it,
  ).map((row) => ({ ...row, games: sum((rows.get(row.name) ?? []).map((it) => it.games)) }));

  const two = players ?? raw.standings.map(({ name }) => name);
  const isDuel = games.length === 1 && two.length === 2;
  const leads = isDuel ? duelLeads((games[0] as Game).raw, two, [raw, adjusted], watched) : [];
  const [first, second] = leads;
  const tested = first &&
    second && { ...judged.fit.lead(first.name, [second.name]), ...eloLead(judged, first.name, second.name) };
  const test = rule.sprt ? sprt(rule.sprt, dealsOf(blocks).length, tested) : null;
  const comparisons = games.flatMap((game) => game.raw.comparisons.flat());
  return {
    standings: tooEarly ? [] : standings,
    tooEarly,
    games: tables,
    headToHead: recordsOf(comparisons.filter(({ first, second }) => isRanked(first) && isRanked(second))),
    leads,
    sprt: test,
    gaps,
    gate,
    stop: test && test.verdict !== 'continue' ? 'sprt' : test && onlyRepeats(blocks) ? 'repeats' : stop,
    repeats: sum(games.map(({ repeats }) => repeats)),
    watched,
  };
}
