import type { Playthrough, Seat } from '@parlor/game-kit';
import { forfeit } from './apply';
import { type Action, type Hand, isOver, isShowdown } from './hand';
import type { Move } from './move';
import { netOf, winnersOf } from './payout';
import { positionsOf } from './positions';
import type { State } from './state';

/** Every hand that was played to its end, in order, with all its cards. */
export function finishedHands({ start, steps, forfeits = [] }: Playthrough<State, Move>): Hand[] {
  const hands = new Map<number, Hand>();
  let [state, moves] = [start, 0];
  const reach = (next: State): void => {
    state = next;
    const last = isOver(state.hand) ? state.hand : state.previous;
    if (last) hands.set(last.number, last);
  };
  // Forfeits can end several hands between two moves, and a state keeps only one.
  const makeForfeits = (): void => {
    for (const { seat } of forfeits.filter(({ afterMoves }) => afterMoves === moves)) {
      const applied = forfeit(state, seat);
      if (applied.ok) reach(applied.state);
    }
  };
  makeForfeits();
  for (const { after } of steps) {
    reach(after);
    moves++;
    makeForfeits();
  }
  return [...hands.values()];
}

/** How one finished hand went for a seat. */
export interface Played {
  readonly hand: Hand;
  readonly net: number;
  readonly tookPot: boolean;
  readonly showedDown: boolean;
  /** It called or raised before the flop. A blind is no choice. */
  readonly entered: boolean;
  readonly raisedPreflop: boolean;
  readonly raises: number;
  readonly calls: number;
  readonly folds: number;
  readonly decisions: number;
  /** The decisions at which it had something to call. */
  readonly betsFaced: number;
}

function facesBet({ actions, number, hole }: Hand, { seat, street, type }: Action, at: number): boolean {
  if (type !== 'raise') return type !== 'check';
  if (street === 'preflop' && seat !== positionsOf(number, hole.length).bigBlind) return true;
  return actions.slice(0, at).some((earlier) => earlier.street === street && earlier.type === 'raise');
}

export function playedBy(playthrough: Playthrough<State, Move>, seat: Seat): Played[] {
  const hands = finishedHands(playthrough);
  const ownIn = ({ actions }: Hand): Action[] => actions.filter((action) => action.seat === seat);
  // A forfeit folds the seat's hand, which was no choice of its own.
  const last = playthrough.end.forfeited.includes(seat) ? hands.flatMap(ownIn).at(-1) : undefined;
  return hands.map((hand) => {
    const chosen = ownIn(hand).filter((action) => action !== last || action.type !== 'fold');
    const paid = chosen.filter(({ to }) => to !== undefined);
    const raises = paid.filter(({ type }) => type === 'raise');
    return {
      hand,
      net: netOf(hand)[seat] ?? 0,
      tookPot: winnersOf(hand).includes(seat),
      showedDown: isShowdown(hand) && !hand.folded[seat],
      entered: paid[0]?.street === 'preflop',
      raisedPreflop: raises[0]?.street === 'preflop',
      raises: raises.length,
      calls: paid.length - raises.length,
      folds: chosen.filter(({ type }) => type === 'fold').length,
      decisions: chosen.length,
      betsFaced: chosen.filter((action) => facesBet(hand, action, hand.actions.indexOf(action))).length,
    };
  });
}
