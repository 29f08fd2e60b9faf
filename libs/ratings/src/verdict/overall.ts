// One Bradley-Terry fit over all games. Weighted and paired comparisons do not vary as the model supposes, so its
// likelihood is scaled to a sandwich variance over deals. Mean ± errors was rejected: it fails for a clean sweep.
import { type Contest, fitModel, logPosterior } from '../fit/bradley-terry';
import { dot } from '../fit/cholesky';
import { type Comparison, pairKey } from './comparisons';
import { average, compareIds, groupBy, sum } from '../fit/counts';
import { ELO_PER_LOGIT, type Estimate, logistic } from '../fit/elo';
import { reachable } from '../fit/graph';
import { errorsFor, leastSpread, SUPPOSED_DEGREES } from '../fit/margins';
import { bisect } from './pair-likelihood';

/** The prior's standard deviation in Elo, which keeps an unbeaten player's rating finite. */
const PRIOR = 500;
const PRECISION = (ELO_PER_LOGIT / PRIOR) ** 2;
/** Where the games bound nothing yet, an interval reaches this far. */
const WIDEST = 2000;
/** Of that reach, which finds an interval's end to a hundredth of a point. */
const HALVINGS = 18;

export interface OverallFit {
  /** Players joined by comparisons, the largest group first. */
  readonly groups: readonly (readonly string[])[];
  /** How far a player is ahead of the mean of `others`. */
  lead(player: string, others: readonly string[]): Estimate;
}

interface Row extends Contest {
  readonly share: number;
  readonly weight: number;
  readonly matches: number;
}

/** A row, with the share that the fit expects. */
type FittedRow = Row & { readonly chance: number };

const gap = (vector: Float64Array, { first, second }: Row): number =>
  (vector[first] as number) - (vector[second] as number);

/** How much a lead varies, as a multiple of what the model supposes, and how many deals it rests on in effect. */
function dispersionOf(
  deals: readonly FittedRow[][],
  influence: Float64Array,
): { scale: number; count: number } {
  let [seen, supposed, possible, errors, even, matches] = [0, 0, 0, 0, 0, 0];
  for (const deal of deals) {
    let [surprise, spread] = [0, 0];
    for (const row of deal) {
      const [swing, doubt] = [gap(influence, row), row.chance * (1 - row.chance)];
      const pull = swing * row.weight;
      surprise += pull * (row.share - row.chance);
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
  return { scale: Math.max(seen, least) / supposed, count };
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
    deals.map((deal) =>
      deal.map((it) => ({ ...it, weight: (it.weight * total) / (totals[game] as number) })),
    ),
  );
}

/** `games` has each game's comparisons, by deal. */
export function fitOverall(games: readonly (readonly Comparison[][])[], watched: boolean): OverallFit {
  const deals = evenly(games).filter((deal) => deal.length > 0);
  const pairs = [...groupBy(deals.flat(), pairKey).values()].map((own) => {
    const weight = sum(own.map((it) => it.weight));
    const share = Math.min(1, Math.max(0, sum(own.map((it) => it.weight * it.share)) / weight));
    return { ...(own[0] as Comparison), share, weight };
  });
  const groups = groupsOf(pairs);
  const places = new Map(groups.flat().map((player, place) => [player, place]));
  const placeOf = (player: string): number => places.get(player) as number;
  const rowOf = ({ first, second, share, weight, matches }: Comparison): Row => ({
    first: placeOf(first),
    second: placeOf(second),
    firstPoints: weight * share,
    secondPoints: weight * (1 - share),
    seated: false,
    share,
    weight,
    matches,
  });
  const precisions = new Float64Array(places.size).fill(PRECISION);
  const model = { contests: pairs.map(rowOf), precisions, seat: false };
  const { parameters, curvature } = fitModel(model);
  const peak = logPosterior(model, parameters);
  const rows = deals.map((deal) =>
    deal.map(rowOf).map((row) => ({ ...row, chance: logistic(gap(parameters, row)) })),
  );

  const lead = (player: string, others: readonly string[]): Estimate => {
    const contrast = new Float64Array(places.size);
    for (const other of others) contrast[placeOf(other)] = -1 / others.length;
    contrast[placeOf(player)] = (contrast[placeOf(player)] as number) + 1;
    const influence = curvature.solve(contrast);
    const elo = ELO_PER_LOGIT * dot(contrast, parameters);
    const reach = ELO_PER_LOGIT * dot(contrast, influence);
    if (reach === 0) return { elo, low: elo, high: elo };
    const { scale, count } = dispersionOf(rows, influence);
    const allowed = (scale * errorsFor(count, count - 1 + SUPPOSED_DEGREES, watched) ** 2) / 2;
    const fits = (shift: number): boolean => {
      const moved = parameters.map((value, place) => value + ((influence[place] as number) * shift) / reach);
      return peak - logPosterior(model, moved) < allowed;
    };
    const margin = (sign: number): number => sign * bisect(0, WIDEST, (size) => fits(sign * size), HALVINGS);
    return { elo, low: elo + margin(-1), high: elo + margin(1) };
  };
  return { groups, lead };
}
