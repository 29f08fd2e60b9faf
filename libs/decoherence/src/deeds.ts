import type { Deed, Playthrough, Result, Seat, Trait } from '@parlor/game-kit';
import { History, total } from './history';
import type { Move } from './move';
import type { State } from './state';
import { asOwner, foeOf, type Owner, STARTING_VERVE } from './table';

interface Review {
  readonly seat: Owner;
  readonly end: State;
  readonly result: Result;
  readonly history: History;
}

type Definition = readonly [meaning: string, value: (review: Review) => Deed['value']];

const DEEDS: Readonly<Record<string, Definition>> = {
  points: [
    'The verve left to a seat that won, and 0 for one that lost.',
    ({ seat, end, result }) => (result.winner === seat ? end.sides[seat].verve : 0),
  ],
  'won-outright': [
    'True for a win by the rules, and false for a loss or a win by resignation or idleness.',
    ({ seat, end }) => end.result?.winner === seat,
  ],
  ending: ['How the game ended: verve, deck, classical, resigned or idle.', ({ result }) => result.reason],
  turns: ['The turn on which the game ended, counted across both seats.', ({ end }) => end.turn],
  'verve-left': ["The seat's verve at the end.", ({ seat, end }) => end.sides[seat].verve],
  'lowest-verve': [
    'The least verve that the seat ever had.',
    ({ seat, history }) => Math.min(STARTING_VERVE, ...history.of('lost', seat).map(({ left }) => left)),
  ],
  'verve-leaked': [
    'The verve that it lost to the leak.',
    ({ seat, history }) => total(history.losses(seat, 'leak')),
  ],
  'verve-taken': [
    'The verve that its sentences and links took from the opponent.',
    ({ seat, history }) => total(history.losses(foeOf(seat), 'sentence', 'measuring', 'drain')),
  ],
  'hardest-hit': [
    'The most verve that one of its sentences took.',
    ({ seat, history }) => history.hardestHit(seat)?.amount ?? 0,
  ],
  'chains-opened': ['How many chains it opened.', ({ seat, history }) => history.of('opened', seat).length],
  sentences: [
    'How many of its own chains it finished.',
    ({ seat, history }) => history.sentences(seat).length,
  ],
  'verbs-used': [
    'How many of the five verbs those sentences used.',
    ({ seat, history }) => new Set(history.sentences(seat).map(({ verb }) => verb)).size,
  ],
  'nouns-shown': [
    'How many of those sentences showed their noun.',
    ({ seat, history }) => history.sentences(seat).filter(({ noun }) => noun !== null).length,
  ],
  'chains-closed': [
    "How many of the opponent's chains it closed.",
    ({ seat, history }) => history.closings(seat).length,
  ],
  'pieces-measured': [
    "How many of the opponent's pieces it measured.",
    ({ seat, history }) => history.of('measured', foeOf(seat)).length,
  ],
  'links-made': [
    'How many links its sentences made.',
    ({ seat, history }) => history.of('linked', seat).length,
  ],
  'wins-missed': [
    'On how many turns it could see a winning sentence, and did not win.',
    ({ history }) => history.missedWins.length,
  ],
};

export const style: Readonly<Record<string, Trait>> = {
  finished: {
    label: 'own chains finished',
    deed: 'sentences',
    of: 'chains-opened',
    fault: { words: 'hardly ever finishes a chain', below: 0.15 },
  },
  shown: { label: 'sentences that showed their noun', deed: 'nouns-shown', of: 'sentences' },
  closed: { label: "opponent's chains closed", deed: 'chains-closed' },
  leaked: { label: 'verve leaked', deed: 'verve-leaked' },
};

export const deedMeanings = Object.fromEntries(Object.entries(DEEDS).map(([id, [meaning]]) => [id, meaning]));

export function deeds(playthrough: Playthrough<State, Move>, viewer: Seat): Deed[] {
  const seat = asOwner(viewer);
  const review = {
    seat,
    end: playthrough.end,
    result: playthrough.result,
    history: new History(playthrough, seat),
  };
  return Object.entries(DEEDS).map(([id, [, valueOf]]) => {
    const value = valueOf(review);
    return { id, value, persist: typeof value === 'number' && id !== 'chains-opened' };
  });
}
