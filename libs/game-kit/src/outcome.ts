import type { Facts, Result, Seat, Setup } from './game';

export interface Outcome {
  /** Null in a solo game, which has only a score. */
  readonly verdict: 'won' | 'drew' | 'lost' | null;
  readonly payoff: number;
}

type Ended = Omit<Result, 'reason'>;

function payoffOf({ payoffs, winner }: Ended, seat: Seat): number {
  return payoffs?.[seat] ?? (winner === null ? 0.5 : Number(winner === seat));
}

/**
 * How `seat` did against `other`: 1, 0.5 or 0, or null for team-mates. A sole winner is ahead whatever the
 * payoffs, so that nobody can keep a lead by resigning.
 */
export function scoreAgainst(result: Ended, seat: Seat, other: Seat): number | null {
  const { winner, teams } = result;
  if (seat === other || (teams && teams[seat] === teams[other])) return null;
  if (winner === seat || winner === other) return Number(winner === seat);
  return (Math.sign(payoffOf(result, seat) - payoffOf(result, other)) + 1) / 2;
}

/** How a seat fared at a table of `seats`. It won if it beat every opponent, and lost if any beat it. */
export function outcomeOf(result: Ended, seat: Seat, seats: number): Outcome {
  if (seats === 1) return { verdict: null, payoff: result.payoffs?.[0] ?? result.scores?.[0] ?? 0 };
  const payoff = payoffOf(result, seat);
  const scores = Array.from({ length: seats }, (_, other) => scoreAgainst(result, seat, other));
  if (scores.every((score) => score === null)) return { verdict: payoff > 0 ? 'won' : 'lost', payoff };
  // A seat that forfeited is paid less than its team, and has no share in the team's win.
  const leftOut = scores.some((score, other) => score === null && payoffOf(result, other) > payoff);
  if (scores.includes(0) || (leftOut && !scores.includes(1))) return { verdict: 'lost', payoff };
  return { verdict: scores.includes(0.5) ? 'drew' : 'won', payoff };
}

/** A payoff in the field's usual measure, such as big blinds per 100 hands. Null if the game names none. */
export function payoffRate(
  { payoffs }: Pick<Facts, 'payoffs'>,
  { options }: Pick<Setup, 'options'>,
  payoff: number,
): number | null {
  if (!payoffs?.rate) return null;
  const { factor, per } = payoffs.rate;
  return (payoff * factor) / (per === undefined ? 1 : Number(options[per]));
}

const ORDINALS = ['1st', '2nd', '3rd'];

/** A seat's verdict for a reader. One that was beaten at a table, yet came out level or ahead, is given its place. */
export function faredText(result: Ended, seat: Seat, seats: number): string | null {
  const { verdict, payoff } = outcomeOf(result, seat, seats);
  const { payoffs, teams } = result;
  if (verdict !== 'lost' || seats < 3 || !payoffs || teams || payoff < 0 || payoff === Math.min(...payoffs))
    return verdict;
  const ahead = payoffs.filter((_, other) => scoreAgainst(result, seat, other) === 0).length;
  return `came ${ORDINALS[ahead] ?? `${ahead + 1}th`}`;
}

interface Left {
  readonly players: readonly {
    readonly selfReported?: { readonly gaveUp?: string | undefined } | null | undefined;
  }[];
  readonly moves: readonly { readonly seat: Seat; readonly move: object | null }[];
  readonly forfeits?: readonly { readonly seat: Seat }[] | undefined;
}

/**
 * The places in `moves` at which a seat's attempts ran out. In a game with a way out of its own, such a step is that
 * move, which the arena played and the player never sent.
 */
export function givenUpMoves({ players, moves, forfeits = [] }: Left): Set<number> {
  const places = players.flatMap(({ selfReported }, seat) => {
    const last = selfReported?.gaveUp ? moves.findLastIndex((step) => step.seat === seat) : -1;
    // A forfeit that ends the match may have no step.
    const isOwnMove = moves[last]?.move !== null && forfeits.some((forfeit) => forfeit.seat === seat);
    return last < 0 || isOwnMove ? [] : last;
  });
  return new Set(places);
}
