// One Bradley-Terry fit over all games. Weighted and paired comparisons do not vary as the model supposes, so its
// likelihood is scaled to a sandwich variance over deals. Mean ± errors was rejected: it fails for a clean sweep.
import { studentt } from 'jstat';
import { fitModel, leadOf, logPosterior, oneAgainst, type Term } from '../fit/bradley-terry';
import { dot } from '../fit/cholesky';
import { average, compareIds, groupBy, sum } from '../fit/counts';
import { ELO_PER_LOGIT, type Estimate, logistic } from '../fit/elo';
import { reachable } from '../fit/graph';
import { ALPHA, errorsFor, leastSpread, SUPPOSED_DEGREES } from '../fit/margins';
import { type Comparison, pairKey } from './comparisons';
import { type Design, designOf, errorsOf, reweighed } from './design';

/** The prior's standard deviation in Elo, which keeps an unbeaten player's rating finite. */
const PRIOR = 500;
const PRECISION = (ELO_PER_LOGIT / PRIOR) ** 2;
/** Where the games bound nothing yet, an interval reaches this far. */
const WIDEST = 2000;
/** Of that reach, which finds an interval's end to a hundredth of a point. */
const HALVINGS = 18;
/** So many degrees of freedom make Student's distribution the normal one. */
const MANY = 1000;

/** How far a player is ahead of others. */
export interface Lead {
  readonly elo: number;
  interval(): Estimate;
  /** Whether it is not 0, which may be wrong with a chance of `alpha`. */
  isShown(alpha: number): boolean;
  /** The log likelihood of a lead, less that of the likeliest. */
  support(elo: number): number;
  /** The likelihood, from 0 to 1, that it is above 0. */
  superiority(): number;
}

export interface OverallFit {
  /** Players joined by comparisons, the largest group first. */
  readonly groups: readonly (readonly string[])[];
  /** Over the mean of `others`. */
  lead(player: string, others: readonly string[]): Lead;
  /** That lead, as a multiple of each player's parameter. */
  contrast(player: string, others: readonly string[]): Float64Array;
  /** Null unless the meetings were chosen by their results. */
  readonly design: Design | null;
}

interface FittedRow extends Pick<Comparison, 'points' | 'weight' | 'matches'> {
  readonly terms: readonly Term[];
  /** The share of the points that the fit expects. */
  readonly chance: number;
}

/** How much a lead varies, as a multiple of what the model supposes, and how many deals it rests on in effect. */
function dispersionOf(
  deals: readonly FittedRow[][],
  influence: Float64Array,
  misfit: number,
): { scale: number; count: number } {
  let [seen, supposed, possible, errors, even, matches] = [0, 0, 0, 0, 0, 0];
  for (const deal of deals) {
    let [surprise, spread] = [0, 0];
    for (const row of deal) {
      const [swing, doubt] = [leadOf(influence, row), row.chance * (1 - row.chance)];
      const pull = swing * row.weight;
      surprise += swing * (row.points - row.weight * row.chance);
      supposed += pull * swing * doubt;
      spread += pull * pull * doubt;
      even += (pull * pull) / 2;
      matches += pull * pull * doubt * row.matches;
    }
    seen += surprise ** 2;
    possible += spread;
    errors += Math.sqrt(spread);
  }
  if (possible === 0) return { scale: 1, count: 1 };
  const count = errors ** 2 / possible;
  // Lopsided deals say little of the spread, since an upset was hardly to be expected in them.
  const least = possible * leastSpread((count * possible) / even, matches / possible);
  const spread = (seen * count) / Math.max(1, count - 1);
  return { scale: (Math.max(spread, least) + misfit) / supposed, count };
}

/** A score test: by how many standard errors the deals are off these parameters, with their spread taken about them. */
function surpriseAt(
  deals: readonly FittedRow[][],
  parameters: Float64Array,
  influence: Float64Array,
  misfit: number,
): number {
  const surprises = deals.map((deal) =>
    sum(
      deal.map(
        (row) => leadOf(influence, row) * (row.points - row.weight * logistic(leadOf(parameters, row))),
      ),
    ),
  );
  return sum(surprises) / Math.sqrt(sum(surprises.map((it) => it ** 2)) + misfit);
}

function groupsOf(pairs: readonly Comparison[]): string[][] {
  const links = groupBy(
    pairs.flatMap(({ first, second }) => [[first, second] as const, [second, first] as const]),
    ([from]) => from,
  );
  const left = new Set([...links.keys()].sort(compareIds));
  const groups: string[][] = [];
  for (const player of left) {
    const group = [...reachable(player, (from) => (links.get(from) ?? []).map(([, to]) => to))];
    for (const member of group) left.delete(member);
    groups.push(group.sort(compareIds));
  }
  return groups.sort((a, b) => b.length - a.length);
}

/** Scales the games to one total weight. */
function evenly(games: readonly (readonly Comparison[][])[]): Comparison[][] {
  const totals = games.map((deals) => sum(deals.flat().map(({ weight }) => weight)));
  const total = average(totals.filter((it) => it > 0));
  return games.flatMap((deals, game) =>
    deals.map((deal) => {
      const scale = total / (totals[game] as number);
      return deal.map((it) => ({ ...it, weight: it.weight * scale, points: it.points * scale }));
    }),
  );
}

/** `games` has each game's comparisons, by deal. */
export function fitOverall(
  games: readonly (readonly Comparison[][])[],
  watched: boolean,
  isAdaptive = false,
): OverallFit {
  const groups = groupsOf([...new Map(games.flat(2).map((row) => [pairKey(row), row])).values()]);
  const places = new Map(groups.flat().map((player, place) => [player, place]));
  const placeOf = (player: string): number => places.get(player) as number;
  const termsOf = ({ first, second }: Comparison): Term[] => oneAgainst(placeOf(first), placeOf(second));
  const precisions = new Float64Array(places.size).fill(PRECISION);
  const design = isAdaptive ? designOf(games, termsOf, precisions) : null;
  const errors = design && errorsOf(design);
  const deals = (design ? reweighed(games, design) : evenly(games)).filter((deal) => deal.length > 0);
  const contests = [...groupBy(deals.flat(), pairKey).values()].map((own) => {
    const weight = sum(own.map((it) => it.weight));
    const won = Math.min(weight, Math.max(0, sum(own.map((it) => it.points))));
    return { terms: termsOf(own[0] as Comparison), won, lost: weight - won };
  });
  const model = { contests, precisions };
  const { parameters, curvature } = fitModel(model);
  const peak = logPosterior(model, parameters);
  const rows = deals.map((deal) =>
    deal.map((it): FittedRow => {
      const [terms, { points, weight, matches }] = [termsOf(it), it];
      return { terms, points, weight, matches, chance: logistic(leadOf(parameters, { terms })) };
    }),
  );

  const contrastOf = (player: string, others: readonly string[]): Float64Array => {
    const contrast = new Float64Array(places.size);
    for (const other of others) contrast[placeOf(other)] = -1 / others.length;
    contrast[placeOf(player)] = (contrast[placeOf(player)] as number) + 1;
    return contrast;
  };

  const lead = (player: string, others: readonly string[]): Lead => {
    const contrast = contrastOf(player, others);
    const misfit = errors?.(contrast).misfit ?? 0;
    const influence = curvature.solve(contrast);
    const elo = ELO_PER_LOGIT * dot(contrast, parameters);
    const reach = ELO_PER_LOGIT * dot(contrast, influence);
    const { scale, count } = dispersionOf(rows, influence, misfit);
    const degrees = count - 1 + SUPPOSED_DEGREES;
    const movedTo = (at: number): Float64Array =>
      parameters.map((value, place) => value + ((influence[place] as number) * (at - elo)) / reach);
    const support = (at: number): number => Math.min(0, logPosterior(model, movedTo(at)) - peak) / scale;
    const least = (alpha?: number): number => -(errorsFor(count, degrees, watched, alpha) ** 2) / 2;
    const end = (sign: number): number => {
      const bar = least();
      let inside = elo;
      // An anchor, measured from itself, has no reach.
      for (let halving = 1; halving <= HALVINGS && reach > 0; halving++) {
        const further = inside + (sign * WIDEST) / 2 ** halving;
        if (support(further) >= bar) inside = further;
      }
      return inside;
    };
    return {
      elo,
      support,
      interval: () => ({ elo, low: end(-1), high: end(1) }),
      // The likelihood is too sure of itself far out in the tail, which is where many comparisons put the bar.
      isShown: (alpha) =>
        support(0) < least(alpha) &&
        (alpha >= ALPHA ||
          Math.abs(surpriseAt(rows, movedTo(0), influence, misfit)) > errorsFor(count, MANY, watched, alpha)),
      superiority: () => studentt.cdf(Math.sign(elo) * Math.sqrt(-2 * support(0)), degrees),
    };
  };
  return { groups, lead, contrast: contrastOf, design };
}
