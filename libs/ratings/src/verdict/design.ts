// The weights that undo an adaptive schedule. Its ratings are to be those of a round robin, in which every game and
// every pair weighs the same. Within a pair, the games are always weighed so. Between pairs that was rejected, since
// one deal of a foregone meeting would count as much as hundreds of a close one. A pair counts by its precision
// instead, and less as the results show that one rating a player does not explain them, as in a circle.
import { curvatureOf, type Fit, fitModel, leadOf, type Model, type Term } from '../fit/bradley-terry';
import { dot } from '../fit/cholesky';
import { average, groupBy, sum } from '../fit/counts';
import { logistic } from '../fit/elo';
import { type Comparison, pairKey } from './comparisons';

/** A block of two independent games has half the variance of one. Each game is supposed so for a few blocks. */
const USUAL_NOISE = 0.5;
const SUPPOSED_BLOCKS = 6;
const LEAST_NOISE = 0.05;
/** The misfits that are tried. The second is a spread of 16 Elo, and the last makes all pairs weigh about the same. */
const MISFITS = Array.from({ length: 12 }, (_, step) => (step > 0 ? 0.001 * 2 ** step : 0));
/** By how many standard deviations the results must be off the fit, before any misfit is allowed for. */
const EVIDENT = 1;
/** With so many deals of each game, a pair's own spread is known apart from the differences between its games. */
const ENOUGH = 5;
/** Luck is scaled by a pair's usual lead, which a few deals can put near 0. This bounds the share that results. */
const FURTHEST = 1;

/** One pair's results in one game. */
export interface Cell {
  readonly game: number;
  /** Its part of its pair's weight. */
  readonly part: number;
  readonly deals: number;
  readonly weight: number;
  readonly share: number;
  /** About `share`, over its deals. */
  readonly squares: number;
}

export interface Pair extends Pick<Comparison, 'first' | 'second'> {
  readonly terms: readonly Term[];
  readonly cells: readonly Cell[];
  /** Its weight in a round robin: 1 if it has met in every game. */
  readonly ideal: number;
  readonly isWhole: boolean;
  readonly share: number;
}

export interface Design {
  readonly pairs: readonly Pair[];
  readonly precisions: Float64Array;
  /** By game: the variance of a block's share, as a part of a single game's. */
  readonly noise: readonly number[];
  /** The variance of a pair's true share about the fit, in the same unit. */
  readonly misfit: number;
  /** By pair: the variance of a single game, at the fit. */
  readonly doubts: readonly number[];
}

type Weighed = Pick<Design, 'pairs' | 'noise' | 'misfit'>;
type Games = readonly (readonly Comparison[][])[];
export type DealsIn = (cell: Cell) => number;

const within = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));
const at = (values: readonly number[], place: number): number => values[place] as number;

function pairsOf(games: Games, termsOf: (row: Comparison) => Term[]): Pair[] {
  const cells = games.flatMap((deals, game) =>
    [...groupBy(deals.flat(), pairKey).values()].map((rows, _, all) => {
      const weight = sum(rows.map((it) => it.weight));
      const share = sum(rows.map((it) => it.points)) / weight;
      const squares = sum(rows.map((it) => (((it.points - it.weight * share) * rows.length) / weight) ** 2));
      const figures = { game, deals: rows.length, weight, share, squares };
      return { row: rows[0] as Comparison, ideal: 1 / all.length, figures };
    }),
  );
  const played = groupBy(cells, ({ figures }) => String(figures.game));
  const whole = sum([...played.values()].map(({ length }) => 1 / length));
  return [...groupBy(cells, ({ row }) => pairKey(row)).values()].map((own) => {
    const [{ row }, ideal] = [own[0] as (typeof own)[number], sum(own.map((it) => it.ideal))];
    const parts = own.map((it) => ({ ...it.figures, part: it.ideal / ideal }));
    return {
      ...{ first: row.first, second: row.second, terms: termsOf(row), cells: parts },
      ideal: ideal / whole,
      isWhole: own.length === played.size,
      share: sum(parts.map((cell) => cell.part * bounded(cell))),
    };
  });
}

const bounded = ({ share, deals }: Cell): number =>
  deals < ENOUGH ? within(share, 0.5 - FURTHEST, 0.5 + FURTHEST) : share;

const varianceOf = ({ cells }: Pair, noise: readonly number[], dealsIn: DealsIn): number =>
  sum(cells.map((cell) => (cell.part ** 2 * at(noise, cell.game)) / dealsIn(cell)));

/** By pair, in single games. A pair that lacks a game gains no weight by playing, or its own games would. */
function weightsOf({ pairs, noise, misfit }: Weighed, dealsIn: DealsIn = (cell) => cell.deals): number[] {
  const variances = pairs.map((pair) => varianceOf(pair, noise, dealsIn));
  const multiples = pairs.map(({ ideal }, place) => 1 / (ideal * at(variances, place) + misfit));
  const whole = multiples.filter((_, place) => pairs[place]?.isWhole).sort((a, b) => a - b);
  const usual = whole[Math.floor((whole.length - 1) / 2)] ?? average(multiples);
  const weights = pairs.map(({ ideal, isWhole }, place) => ideal * (isWhole ? at(multiples, place) : usual));
  // A misfit moves weight between pairs. Were it to lower the total, the prior would gain.
  const scale = sum(variances.map((it) => 1 / it)) / sum(weights);
  return weights.map((weight) => weight * scale);
}

function fitted(design: Weighed, precisions: Float64Array): Fit & { chances: number[]; weights: number[] } {
  const weights = weightsOf(design);
  const contests = design.pairs.map(({ terms, share }, place) => {
    const won = at(weights, place) * within(share, 0, 1);
    return { terms, won, lost: at(weights, place) - won };
  });
  const fit = fitModel({ contests, precisions } satisfies Model);
  return { ...fit, weights, chances: design.pairs.map((pair) => logistic(leadOf(fit.parameters, pair))) };
}

const surprisal = (share: number, chance: number): number =>
  share > 0 ? share * Math.log(share / chance) : 0;

/** By how many standard deviations the deviance is above what this misfit would leave. */
function excessOf(design: Weighed, precisions: Float64Array): number {
  const { curvature, chances, weights } = fitted(design, precisions);
  let [deviance, expected] = [0, 0];
  for (const [place, pair] of design.pairs.entries()) {
    if (!pair.isWhole) continue;
    const [chance, share] = [at(chances, place), within(pair.share, 0, 1)];
    const games = 1 / (varianceOf(pair, design.noise, (cell) => cell.deals) + design.misfit);
    const lead = new Float64Array(precisions.length);
    for (const [player, factor] of pair.terms) lead[player] = factor;
    const [reach, doubt] = [curvature.whiten(lead), chance * (1 - chance)];
    deviance += 2 * games * (surprisal(share, chance) + surprisal(1 - share, 1 - chance));
    // A pair in which no upset was to be expected adds less than a degree of freedom.
    expected +=
      (1 - at(weights, place) * doubt * dot(reach, reach)) * Math.min(1, Math.sqrt(2 * games * doubt));
  }
  return (deviance - expected) / Math.sqrt(2 * Math.max(1, expected));
}

export function designOf(
  games: Games,
  termsOf: (row: Comparison) => Term[],
  precisions: Float64Array,
): Design {
  const pairs = pairsOf(games, termsOf);
  const doubtsAt = (design: Weighed): number[] =>
    fitted(design, precisions).chances.map((it) => it * (1 - it));
  const rough = doubtsAt({ pairs, noise: games.map(() => USUAL_NOISE), misfit: 0 });
  const cells = pairs.flatMap((pair, place) =>
    pair.cells.map((cell) => ({ ...cell, doubt: at(rough, place) })),
  );
  const noise = games.map((_, game) => {
    const own = cells.filter((cell) => cell.game === game && cell.share === bounded(cell));
    const seen = sum(own.map(({ squares }) => squares)) + (USUAL_NOISE * SUPPOSED_BLOCKS) / 4;
    const possible = sum(own.map(({ deals, doubt }) => (deals - 1) * doubt)) + SUPPOSED_BLOCKS / 4;
    return Math.max(LEAST_NOISE, seen / possible);
  });
  const explains = (misfit: number, tried: number): boolean =>
    excessOf({ pairs, noise, misfit }, precisions) <= (tried === 0 ? EVIDENT : 0);
  const misfit = MISFITS.find(explains) ?? at(MISFITS, MISFITS.length - 1);
  return { pairs, precisions, noise, misfit, doubts: doubtsAt({ pairs, noise, misfit }) };
}

/** All games' comparisons by deal, with the design's weights. */
export function reweighed(games: Games, design: Design): Comparison[][] {
  const weights = weightsOf(design);
  const pairs = new Map(
    design.pairs.map((pair, place) => [pairKey(pair), { pair, weight: at(weights, place) }]),
  );
  return games.flatMap((deals, game) =>
    deals.map((deal) =>
      deal.map((row) => {
        const { pair, weight } = pairs.get(pairKey(row)) as { pair: Pair; weight: number };
        const cell = pair.cells.find((it) => it.game === game) as Cell;
        const scale = (weight * cell.part) / cell.weight;
        const [centre, stretch] = pair.cells.every((it) => it.deals >= ENOUGH)
          ? [pair.share, Math.sqrt(cell.deals / (cell.deals - 1))]
          : [bounded(cell), Number(bounded(cell) === cell.share)];
        const points = row.weight * centre + stretch * (row.points - row.weight * cell.share);
        return { ...row, weight: scale * row.weight, points: scale * points };
      }),
    ),
  );
}

/** How far a lead may be from a round robin's, as variances in log odds. */
export interface Errors {
  readonly sampling: number;
  readonly misfit: number;
  /** By pair: what `sampling` would gain for each unit of variance in its share. */
  readonly pulls: readonly number[];
}

/** With the deals that were played, or with others. */
export function errorsOf(
  design: Design,
  dealsIn: DealsIn = (cell) => cell.deals,
): (contrast: Float64Array) => Errors {
  const { pairs, precisions, noise, doubts } = design;
  const leverage = (weights: readonly number[]): ((contrast: Float64Array) => number[]) => {
    const curvature = curvatureOf(pairs, precisions, (place) => at(weights, place) * at(doubts, place));
    return (contrast) => {
      const influence = curvature.solve(contrast);
      return pairs.map((pair, place) => at(weights, place) * leadOf(influence, pair));
    };
  };
  const weights = weightsOf(design, dealsIn);
  const scale = sum(weights) / sum(pairs.map(({ ideal }) => ideal));
  const [actual, wanted] = [leverage(weights), leverage(pairs.map(({ ideal }) => ideal * scale))];
  const variances = pairs.map((pair) => varianceOf(pair, noise, dealsIn));
  return (contrast) => {
    const [has, should] = [actual(contrast), wanted(contrast)];
    const pulls = has.map((it, place) => it ** 2 * at(doubts, place));
    const off = pairs.map(
      ({ ideal }, place) => ((at(has, place) - at(should, place)) ** 2 * at(doubts, place)) / ideal,
    );
    return {
      pulls,
      sampling: sum(pulls.map((it, place) => it * at(variances, place))),
      misfit: design.misfit * sum(off),
    };
  };
}
