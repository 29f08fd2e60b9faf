import type { Deed, Playthrough, Result, Seat, Trait } from '@parlor/game-kit';
import { materialLead } from './fen';
import { countOf, lengthOf, type OwnMove, ownMovesOf } from './history';
import type { Move } from './move';
import type { State } from './state';

interface Review {
  readonly seat: Seat;
  readonly end: State;
  readonly result: Result;
  readonly turns: readonly OwnMove[];
}

type Definition = readonly [meaning: string, value: (review: Review) => Deed['value']];

const DEEDS: Readonly<Record<string, Definition>> = {
  points: [
    '2 for a win, 1 for a draw by the rules, and otherwise 0.',
    ({ seat, end, result }) => (result.winner === seat ? 2 : Number(end.result?.winner === null)),
  ],
  'won-outright': ['True for a win by checkmate.', ({ seat, end }) => end.result?.winner === seat],
  ending: [
    "How the game ended: checkmate, stalemate, insufficient-material, repetition, fifty-moves, or the arena's own reason, such as resigned or idle.",
    ({ result }) => result.reason,
  ],
  color: ['The side that the seat played: white or black.', ({ seat }) => (seat === 0 ? 'white' : 'black')],
  opening: ['The name of the opening that the seed chose, or null.', ({ end }) => end.opening],
  'game-length': ["The number of the last move, counting an opening's.", ({ end }) => lengthOf(end)],
  'moves-made': ['How many moves the seat made.', ({ turns }) => turns.length],
  captures: ['How many captures the seat made.', ({ turns }) => countOf(turns, /x/)],
  checks: ['How many checks it gave, mate among them.', ({ turns }) => countOf(turns, /[+#]/)],
  promotions: ['How many pawns it promoted.', ({ turns }) => countOf(turns, /=/)],
  'material-lead': [
    "Its material less the opponent's at the end, in pawns.",
    ({ seat, end }) => materialLead(end.fen, seat),
  ],
  'worst-deficit': [
    'The most that it was behind in material, in pawns, on two of its turns running.',
    ({ turns }) => Math.max(0, ...turns.map(({ lead }, at) => -Math.max(lead, turns[at + 1]?.lead ?? 0))),
  ],
  'mates-missed': [
    'On how many turns it had a mate in one, and played something else.',
    ({ turns }) => turns.filter(({ missedMate }) => missedMate).length,
  ],
  'last-move': ['Its last move in SAN, or null if it made none.', ({ turns }) => turns.at(-1)?.san ?? null],
};

export const style: Readonly<Record<string, Trait>> = {
  captures: { label: 'moves that capture', deed: 'captures', of: 'moves-made' },
  checks: { label: 'moves that give check', deed: 'checks', of: 'moves-made' },
};

export const deedMeanings = Object.fromEntries(Object.entries(DEEDS).map(([id, [meaning]]) => [id, meaning]));

export function deeds(playthrough: Playthrough<State, Move>, seat: Seat): Deed[] {
  const review = {
    seat,
    end: playthrough.end,
    result: playthrough.result,
    turns: ownMovesOf(playthrough, seat),
  };
  return Object.entries(DEEDS).map(([id, [, valueOf]]) => {
    const value = valueOf(review);
    return { id, value, persist: typeof value === 'number' && id !== 'moves-made' };
  });
}
