// The model, in log odds: a side scores with chance logistic(its strength - the other's + the worth of its seat).
// Newton's method rather than the usual MM iteration, which crawls on lopsided results and gives no intervals.
import { Cholesky, dot } from './cholesky';
import { logistic } from './elo';

const MAX_ITERATIONS = 200;
/** A step's squared length, in standard errors: below the first the fit is done, below the second it is safe. */
const CONVERGED = 1e-12;
const NEAR = 0.01;
/** The most that one step may move a pairing's log odds. Further out, the curvature is lost to rounding. */
const MAX_SWING = 4;

/** A parameter's place, and how much of it goes into a side's lead. */
export type Term = readonly [place: number, factor: number];

/** Games between two sides, with a draw as half a point each. No parameter is in two terms. */
export interface Contest {
  readonly terms: readonly Term[];
  readonly won: number;
  readonly lost: number;
}

export interface Model {
  readonly contests: readonly Contest[];
  /** For each parameter, 1 / variance of its normal prior about 0. */
  readonly precisions: Float64Array;
}

export interface Fit {
  readonly parameters: Float64Array;
  /** The factor of the curvature at the fit, which is the inverse of the parameters' covariance. */
  readonly curvature: Cholesky;
}

export const oneAgainst = (first: number, second: number): Term[] => [
  [first, 1],
  [second, -1],
];

export function leadOf(parameters: Float64Array, { terms }: Pick<Contest, 'terms'>): number {
  let lead = 0;
  for (const term of terms) lead += (parameters[term[0]] as number) * term[1];
  return lead;
}

export function logPosterior(model: Model, parameters: Float64Array): number {
  const pulls = parameters.map((value, index) => value * (model.precisions[index] as number));
  let total = -dot(pulls, parameters) / 2;
  for (const contest of model.contests) {
    const lead = leadOf(parameters, contest);
    total += contest.won * Math.log(logistic(lead)) + contest.lost * Math.log(logistic(-lead));
  }
  return total;
}

function add(vector: Float64Array | undefined, index: number, amount: number): void {
  if (vector) vector[index] = (vector[index] as number) + amount;
}

/** `informationOf` gives a contest's games, times the variance of one. */
export function curvatureOf(
  contests: readonly Pick<Contest, 'terms'>[],
  precisions: Float64Array,
  informationOf: (contest: number) => number,
): Cholesky {
  const rows = Array.from(precisions, (precision, index) =>
    new Float64Array(index + 1).fill(precision, index),
  );
  contests.forEach(({ terms }, contest) => {
    const information = informationOf(contest);
    for (const [place, factor] of terms)
      for (const [other, its] of terms)
        if (other <= place) add(rows[place], other, factor * its * information);
  });
  return new Cholesky(rows);
}

function derivatives(model: Model, parameters: Float64Array): { slope: Float64Array; curvature: Cholesky } {
  const { contests, precisions } = model;
  const slope = parameters.map((value, index) => -value * (precisions[index] as number));
  const information = contests.map((contest) => {
    const { terms, won, lost } = contest;
    const lead = leadOf(parameters, contest);
    const [win, loss] = [logistic(lead), logistic(-lead)];
    for (const [place, factor] of terms) add(slope, place, factor * (won * loss - lost * win));
    return (won + lost) * win * loss;
  });
  return { slope, curvature: curvatureOf(contests, precisions, (place) => information[place] as number) };
}

/** The most probable parameters. The caller makes sure that they exist. */
export function fitModel(model: Model): Fit {
  let parameters = new Float64Array(model.precisions.length);
  for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
    const { slope, curvature } = derivatives(model, parameters);
    const step = curvature.solve(slope);
    const length = dot(slope, step);
    if (length < CONVERGED) return { parameters, curvature };
    const from = parameters;
    const current = logPosterior(model, from);
    const swing = model.contests.reduce((most, it) => Math.max(most, Math.abs(leadOf(step, it))), 0);
    // Far from the fit a whole step can overshoot, so it is halved until it gains.
    for (let share = Math.min(1, MAX_SWING / swing); ; share /= 2) {
      parameters = from.map((value, index) => value + share * (step[index] as number));
      if (!(share * length > NEAR) || logPosterior(model, parameters) > current) break;
    }
  }
  throw new Error(`The ratings did not settle in ${MAX_ITERATIONS} steps.`);
}
