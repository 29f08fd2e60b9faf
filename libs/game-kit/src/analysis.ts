import type { Decision, GameModule, Playthrough, Seat, Step } from './game';
import { type AnyJudge, judgeOf } from './judge';
import { keyOf } from './move-key';
import { Random } from './random';
import { deriveSeed } from './seed';
import type { Valuation } from './valuation';

const COSTLIEST_SHOWN = 3;
/** A step in the curve of this much, beyond what the move lost, would puzzle a reader. */
const JUMP = 0.25;
/** A chance this small is a lost game, and a smaller fall than this explains none. */
const SLIGHT = 0.05;

export interface CurvePoint {
  /** The move's number, from 1. */
  readonly move: number;
  readonly seat: Seat;
  /** Seat 0's chance of winning after the move, as the mover could judge it. */
  readonly chance: number;
}

/** A move and a better one. The chances are the mover's own. */
export interface CostlyMove {
  readonly move: number;
  readonly played: object;
  readonly better: object;
  readonly chanceAfterPlayed: number;
  readonly chanceAfterBetter: number;
  readonly playedHint: string;
  readonly betterHint: string;
}

/** A move that lost a serious amount, or that the judge has a name for. */
export interface Mistake {
  readonly serious: boolean;
  /** One of the judge's `kinds`. */
  readonly kind: string | null;
  readonly played: object;
  readonly better: object;
  readonly playedHint: string;
  readonly betterHint: string;
}

/** What a judge made of one move, as plain JSON. */
export interface Judgement {
  /** The move's number, from 1. Forfeits are not counted. */
  readonly move: number;
  readonly seat: Seat;
  /** In the judge's unit. Null where it could show nothing. */
  readonly loss: number | null;
  /** As in the curve. Null unless the match has two seats and the judge gives chances. */
  readonly chance: number | null;
  /** The mistake with its chances, where the judge gives them, unless it cost next to nothing. */
  readonly costly: CostlyMove | null;
  readonly mistake?: Mistake;
  readonly phase?: string;
  readonly comment?: string;
}

export interface Analysis {
  readonly curve: readonly CurvePoint[];
  /** By seat, the costliest first. */
  readonly costliest: readonly (readonly CostlyMove[])[];
}

export interface JudgingOptions {
  /** The number of the first move to judge. */
  readonly from?: number;
  /** In place of the game's own. */
  readonly judge?: AnyJudge;
}

/** All that judging needs of a match. With `steps: replay(...)`, it is replayed just once. */
export type JudgedMatch = Pick<Playthrough, 'steps' | 'setup'>;

/** Each step with the moves that followed it, up to `most`. */
export function* withSequels(steps: Iterable<Step>, most = 0): Generator<[Step, object[]]> {
  const held: Step[] = [];
  const next = (): [Step, object[]] => [held.shift() as Step, held.map(({ move }) => move)];
  for (const step of steps) if (held.push(step) > most) yield next();
  while (held.length > 0) yield next();
}

/** What the mover had before it. An open move need not be among the examples, so it is added. */
export function decisionAt(
  game: GameModule,
  { seat, move, before }: Step,
  random: Random,
): Decision<object, object> {
  const listed = game.legal(before, seat);
  const legal = listed.map(keyOf).includes(keyOf(move)) ? listed : [...listed, move];
  return { seat, observation: game.observe(before, seat), legal, random };
}

function judgementOf(
  game: GameModule,
  { seat, move: played, before }: Step,
  { loss, better, kind, phase, chance, betterChance, comment }: Valuation,
  { move, seats, serious }: { move: number; seats: number; serious: boolean },
): Judgement {
  const isSeatZeros = seat === 0 || game.facts.payoffs?.cooperative;
  const plain = {
    move,
    seat,
    loss,
    chance: chance === undefined || seats !== 2 ? null : isSeatZeros ? chance : 1 - chance,
    costly: null,
    ...(phase !== undefined && { phase }),
    ...(comment !== undefined && { comment }),
  };
  if (!better || (!serious && kind === undefined)) return plain;
  const hint = (it: object): string => game.hint(game.observe(before, seat), it, seat);
  const moves = { played, better, playedHint: hint(played), betterHint: hint(better) };
  const costly =
    chance !== undefined && betterChance !== undefined && (serious || betterChance - chance >= SLIGHT)
      ? { move, ...moves, chanceAfterPlayed: chance, chanceAfterBetter: betterChance }
      : null;
  return { ...plain, costly, mistake: { serious, kind: kind ?? null, ...moves } };
}

/**
 * Gives one judgement for each move, or none if there is no judge. No judgement depends on another, so a worker
 * may stop anywhere and later go on `from` that move's number.
 */
export async function* judgeMoves(
  game: GameModule,
  match: JudgedMatch,
  seed: string,
  { from = 1, judge = judgeOf(game) }: JudgingOptions = {},
): AsyncGenerator<Judgement> {
  if (!judge) return;
  const seats = match.setup?.seats ?? game.facts.seats;
  // A Random shows its seed, and the match's own would give the deal away.
  const ownSeed = deriveSeed(seed, 'analysis');
  let move = 0;
  for (const [step, sequel] of withSequels(match.steps, judge.hindsight)) {
    if (++move < from) continue;
    const decision = decisionAt(game, step, new Random(ownSeed, String(move)));
    const valuation = await judge.value(decision, step.move, sequel);
    yield valuation
      ? judgementOf(game, step, valuation, { move, seats, serious: valuation.loss >= judge.serious })
      : { move, seat: step.seat, loss: null, chance: null, costly: null };
  }
}

/** The win-chance curve and each seat's costliest moves, from a match's judgements in order. */
export function analysisOf(judgements: readonly Judgement[], seats = 2): Analysis {
  const cost = (it: CostlyMove): number => it.chanceAfterBetter - it.chanceAfterPlayed;
  const curve = judgements.flatMap(({ move, seat, chance }) =>
    chance === null ? [] : [{ move, seat, chance }],
  );
  const last = curve.at(-1)?.chance ?? 0.5;
  function costliestOf(player: Seat): CostlyMove[] {
    const own = judgements.filter(({ seat, costly }) => seat === player && costly);
    // What a release stored has no `mistake`.
    const serious = own.filter(({ mistake }) => mistake?.serious ?? true);
    // A game can be lost by small steps, and the largest is then the move to look at.
    const slipped = serious.length === 0 && (player === 0 ? last : 1 - last) <= SLIGHT;
    return (slipped ? own : serious)
      .flatMap(({ costly }) => costly ?? [])
      .sort((a, b) => cost(b) - cost(a))
      .slice(0, slipped ? 1 : COSTLIEST_SHOWN);
  }
  return { curve, costliest: Array.from({ length: seats }, (_, player) => costliestOf(player)) };
}

/**
 * A sentence for a move at which the curve jumps by much more than the move lost. The point before it was judged
 * from what was seen then, often by the other seat, so a bad draw or a weak hand shows only here.
 */
export function jumpAt({ chance, loss }: Judgement, previous: Judgement | undefined): string | undefined {
  const was = previous?.chance ?? null;
  if (chance === null || was === null || Math.abs(was - chance) - (loss ?? 0) / 100 < JUMP) return undefined;
  const [from, to] = [was, chance].map((it) => `${Math.round(100 * it)}%`);
  return `Seat 0's chance goes from ${from} to ${to} here, less through this move than through what was not seen a move earlier.`;
}

/** Every judgement of a match. */
export async function judgeMatch(...match: Parameters<typeof judgeMoves>): Promise<Judgement[]> {
  const judgements: Judgement[] = [];
  for await (const judgement of judgeMoves(...match)) judgements.push(judgement);
  return judgements;
}
