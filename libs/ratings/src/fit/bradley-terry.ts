// The model, in log odds: the first seat scores with chance logistic(its strength - the other's + seat term).
// Newton's method rather than the usual MM iteration, which crawls on lopsided results and gives no intervals.
import { Cholesky, dot } from './cholesky';
import { logistic } from './elo';

const MAX_ITERATIONS = 200;
/** A step's squared length, in standard errors: below the first the fit is done, below the second it is safe. */
const CONVERGED = 1e-12;
const NEAR = 0.01;
/** The most that one step may move a pairing's log odds. Further out, the curvature is lost to rounding. */
const MAX_SWING = 4;

/** A pairing, with players by their place among the parameters and a draw as half a point each. */
export interface Contest {
  readonly first: number;
  readonly second: number;
  readonly firstPoints: number;
  readonly secondPoints: number;
  /** Whether `first` had the first of two seats. */
  readonly seated: boolean;
}

export interface Model {
  readonly contests: readonly Contest[];
  /** For each parameter, 1 / variance of its normal prior about 0. */
  readonly precisions: Float64Array;
  /** Whether there is a first-seat term, as the last parameter. */
  readonly seat: boolean;
}

export interface Fit {
  readonly parameters: Float64Array;
  /** The factor of the curvature at the fit, which is the inverse of the parameters' covariance. */
  readonly curvature: Cholesky;
}

function leadOf({ seat }: Model, parameters: Float64Array, { first, second, seated }: Contest): number {
  const edge = seat && seated ? (parameters[parameters.length - 1] as number) : 0;
  return (parameters[first] as number) - (parameters[second] as number) + edge;
}

export function logPosterior(model: Model, parameters: Float64Array): number {
  const pulls = parameters.map((value, index) => value * (model.precisions[index] as number));
  let total = -dot(pulls, parameters) / 2;
  for (const contest of model.contests) {
    const lead = leadOf(model, parameters, contest);
    total +=
      contest.firstPoints * Math.log(logistic(lead)) + contest.secondPoints * Math.log(logistic(-lead));
  }
  return total;
}

function add(vector: Float64Array | undefined, index: number, amount: number): void {
  if (vector) vector[index] = (vector[index] as number) + amount;
}

function derivatives(model: Model, parameters: Float64Array): { slope: Float64Array; curvature: Cholesky } {
  const { contests, precisions, seat } = model;
  const slope = parameters.map((value, index) => -value * (precisions[index] as number));
  const rows = Array.from(precisions, (precision, index) =>
    new Float64Array(index + 1).fill(precision, index),
  );
  const last = rows.length - 1;
  for (const contest of contests) {
    const { first, second, firstPoints, secondPoints } = contest;
    const lead = leadOf(model, parameters, contest);
    const [win, loss] = [logistic(lead), logistic(-lead)];
    const surprise = firstPoints * loss - secondPoints * win;
    const weight = (firstPoints + secondPoints) * win * loss;
    add(slope, first, surprise);
    add(slope, second, -surprise);
    add(rows[first], first, weight);
    add(rows[second], second, weight);
    add(rows[Math.max(first, second)], Math.min(first, second), -weight);
    if (seat && contest.seated) {
      add(slope, last, surprise);
      add(rows[last], last, weight);
      add(rows[last], first, weight);
      add(rows[last], second, -weight);
    }
  }
  return { slope, curvature: new Cholesky(rows) };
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
    const swing = model.contests.reduce((most, it) => Math.max(most, Math.abs(leadOf(model, step, it))), 0);
    // Far from the fit a whole step can overshoot, so it is halved until it gains.
    for (let share = Math.min(1, MAX_SWING / swing); ; share /= 2) {
      parameters = from.map((value, index) => value + share * (step[index] as number));
      if (!(share * length > NEAR) || logPosterior(model, parameters) > current) break;
    }
  }
  throw new Error(`The ratings did not settle in ${MAX_ITERATIONS} steps.`);
}
