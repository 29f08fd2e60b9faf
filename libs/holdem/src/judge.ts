/**
 * Whether a poker move is good mostly depends on what the others would do with each hand, which no seat can see.
 * So this names only what the mover's own cards show. Calling with less equity than the price is not among that:
 * the equity is against random hands, and later bets change the price.
 */
import type { Judge, Valuation } from '@parlor/game-kit';
import type { Card } from './cards';
import type { Move } from './move';
import type { Observation } from './observe';
import { equityAgainst, standingIf } from './odds';
import { BIG_BLIND, STACK, sum } from './stakes';

const inBigBlinds = (chips: number): number => Math.floor((100 * chips) / BIG_BLIND) / 100;
const percent = (share: number): string => `${Math.round(100 * share)}%`;

const inHand = ({ table }: Observation): Observation['table'] =>
  table.filter(({ status }) => status === 'in' || status === 'all-in');

/** Calling to the end wins at least the pot as it is. If all may tie, it wins back its stake and a share of the folded chips. */
function foldedWinner(seen: Observation, hole: readonly Card[], seat: number): Valuation<Move> | null {
  const standing = seen.board.length > 0 && standingIf(({ losesTo }) => losesTo === 0, hole, seen.board);
  if (!standing) return null;
  const left = inHand(seen);
  const folded = seen.pot - sum(left.map(({ stack }) => STACK - stack));
  const least =
    standing.ties === 0 ? seen.pot : STACK - (seen.table[seat]?.stack ?? 0) + folded / left.length;
  return { loss: inBigBlinds(least), kind: 'folded-winner', better: { type: 'call' } };
}

/** Such a hand can at best tie. The bettor is taken to hold a tying hand no more often than chance deals one. */
function calledBeaten(seen: Observation, hole: readonly Card[]): Valuation<Move> | null {
  const standing = seen.street === 'river' && standingIf(({ beats }) => beats === 0, hole, seen.board);
  if (!standing) return null;
  const bet = Math.max(...seen.table.map((it) => it.bet));
  const owed = sum(seen.waiting.map((seat) => bet - (seen.table[seat]?.bet ?? 0)));
  // At best, all who have yet to act call too and lose.
  const most = (standing.ties * (seen.pot + owed)) / 2;
  return most < seen.toCall
    ? { loss: inBigBlinds(seen.toCall - most), kind: 'called-beaten', better: { type: 'fold' } }
    : null;
}

/** The others might all have folded, so no loss can be shown, but nothing could have been lost by a bet. */
function missedValue(seen: Observation, hole: readonly Card[]): Valuation<Move> | null {
  const { street, raise, waiting, board } = seen;
  if (
    street !== 'river' ||
    !raise ||
    waiting.length > 1 ||
    !standingIf(({ beats }) => beats === 1, hole, board)
  )
    return null;
  return { loss: 0, kind: 'missed-value', better: { type: 'raise', to: raise.min } };
}

export const judge: Judge<Move, Observation> = {
  name: 'Parlor card counter',
  version: '1',
  depth: 'counts every hand that an opponent could hold, and names only the mistakes that the cards show',
  unit: 'big blinds',
  serious: 1,
  partial: true,
  kinds: {
    'folded-winner': 'folded a hand that could not lose',
    'called-beaten': 'called with a hand that could not win',
    'missed-value': 'did not raise a sure winner when last to act',
  },
  phases: { preflop: 'before the flop', flop: 'on the flop', turn: 'on the turn', river: 'on the river' },
  value({ observation: seen, seat, random }, { type }) {
    const { hole, board, street: phase, toCall, pot } = seen;
    // Every move has its phase, or a phase's loss would be over fewer decisions than the whole's.
    if (!hole || type === 'raise') return { loss: 0, phase };
    const mistake =
      type === 'fold'
        ? foldedWinner(seen, hole, seat)
        : ((type === 'call' ? calledBeaten(seen, hole) : null) ?? missedValue(seen, hole));
    if (type === 'check') return { loss: 0, ...mistake, phase };
    const rivals = inHand(seen).length - 1;
    const equity = percent(equityAgainst(rivals, hole, board, random));
    const against = rivals === 1 ? 'a random hand' : `${rivals} random hands`;
    const comment = `Equity about ${equity} against ${against}. Calling ${toCall} into ${pot} needs ${percent(toCall / (pot + toCall))}.`;
    return { loss: 0, ...mistake, phase, comment };
  },
};
