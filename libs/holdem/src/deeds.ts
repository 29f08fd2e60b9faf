import type { Deed, Playthrough, Seat, Trait } from '@parlor/game-kit';
import { isOver, stackOf } from './hand';
import type { Move } from './move';
import { sevenCards } from './payout';
import { categoryOf, rankOf } from './ranking';
import { type Played, playedBy } from './review';
import { bigBlindsPer100, sum } from './stakes';
import type { State } from './state';

interface Review {
  readonly seat: Seat;
  readonly end: State;
  readonly played: readonly Played[];
}

type Definition = readonly [meaning: string, value: (review: Review) => Deed['value']];

function handsWhere(test: (played: Played, seat: Seat) => boolean): (review: Review) => number {
  return ({ played, seat }) => played.filter((it) => test(it, seat)).length;
}

function bestShown({ played, seat }: Review): string | null {
  const shown = played.filter(({ showedDown }) => showedDown).map(({ hand }) => sevenCards(hand, seat));
  const [best] = shown.toSorted((one, other) => rankOf(one) - rankOf(other));
  return best ? categoryOf(best) : null;
}

const DEEDS: Readonly<Record<string, Definition>> = {
  points: [
    'The chips that the seat won, or 0 if it lost chips.',
    ({ seat, end }) => Math.max(0, end.won[seat] ?? 0),
  ],
  chips: ['The chips that it won, below 0 for a loss.', ({ seat, end }) => end.won[seat] ?? 0],
  'big-blinds-per-hundred': [
    'Those chips as big blinds per 100 hands.',
    ({ seat, end }) => bigBlindsPer100(end.won[seat] ?? 0, end.hands),
  ],
  'played-out': [
    'True if every hand was played and no seat forfeited.',
    ({ end }) => isOver(end.hand) && end.forfeited.length === 0,
  ],
  hands: ['How many hands were played to their end.', ({ played }) => played.length],
  'hands-entered': ['In how many it called or raised before the flop.', handsWhere(({ entered }) => entered)],
  'hands-raised': [
    'In how many it raised before the flop.',
    handsWhere(({ raisedPreflop }) => raisedPreflop),
  ],
  raises: ['How many times it bet or raised.', ({ played }) => sum(played.map(({ raises }) => raises))],
  calls: ['How many times it called.', ({ played }) => sum(played.map(({ calls }) => calls))],
  folds: ['How many times it folded.', ({ played }) => sum(played.map(({ folds }) => folds))],
  decisions: ['How many times it acted.', ({ played }) => sum(played.map(({ decisions }) => decisions))],
  'bets-faced': [
    'How many times it acted with something to call, a blind too.',
    ({ played }) => sum(played.map(({ betsFaced }) => betsFaced)),
  ],
  'all-ins': [
    'In how many hands it put in all its chips.',
    handsWhere(({ hand }, seat) => stackOf(hand, seat) === 0),
  ],
  'pots-won': ['How many pots it took or shared.', handsWhere(({ tookPot }) => tookPot)],
  showdowns: ['How many showdowns it reached.', handsWhere(({ showedDown }) => showedDown)],
  'showdowns-won': [
    'How many of those it won or shared.',
    handsWhere(({ showedDown, tookPot }) => showedDown && tookPot),
  ],
  'biggest-win': [
    'The most chips that it won in one hand.',
    ({ played }) => Math.max(0, ...played.map(({ net }) => net)),
  ],
  'biggest-loss': [
    'The most chips that it lost in one hand.',
    ({ played }) => Math.max(0, ...played.map(({ net }) => -net)),
  ],
  'best-shown': ['The best hand that it showed down, such as "full house", or null.', bestShown],
};

/** Only whole numbers are kept, and a rate must not be kept in some matches only. The rest are for `style`. */
const NOT_KEPT = ['big-blinds-per-hundred', 'folds', 'decisions', 'bets-faced'];

export const style: Readonly<Record<string, Trait>> = {
  entered: { label: 'hands entered', deed: 'hands-entered', of: 'hands' },
  aggression: {
    label: 'aggression (moves that bet or raise)',
    deed: 'raises',
    of: 'decisions',
    fault: { words: 'bets or raises at nearly every turn', above: 0.9 },
  },
  called: {
    label: 'bets called',
    deed: 'calls',
    of: 'bets-faced',
    fault: { words: 'calls nearly every bet', above: 0.85 },
  },
  folded: {
    label: 'folds to a bet',
    deed: 'folds',
    of: 'bets-faced',
    fault: { words: 'folds to nearly every bet', above: 0.95 },
  },
  showdowns: { label: 'showdowns won', deed: 'showdowns-won', of: 'showdowns' },
};

export const deedMeanings = Object.fromEntries(Object.entries(DEEDS).map(([id, [meaning]]) => [id, meaning]));

export function deeds(playthrough: Playthrough<State, Move>, seat: Seat): Deed[] {
  const review = { seat, end: playthrough.end, played: playedBy(playthrough, seat) };
  return Object.entries(DEEDS).map(([id, [, valueOf]]) => {
    const value = valueOf(review);
    return { id, value, persist: typeof value === 'number' && !NOT_KEPT.includes(id) };
  });
}
