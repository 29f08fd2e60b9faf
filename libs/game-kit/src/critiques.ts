import type { Cite, GameModule, Playthrough } from './game';
import { listOf } from './english';
import { type RecordedMove, replayRecord } from './replay';
import { seatsUpTo } from './setup';

/** Words of a critique, from `start` up to `end`, that name a move by its place in the record. */
export interface CritiqueLink {
  readonly start: number;
  readonly end: number;
  readonly move: number;
}

export interface Critique {
  readonly critique: string;
  readonly critiqueLinks: readonly CritiqueLink[];
}

type Test = Parameters<Cite>[1];

/** Cited words travel through a game's own sentences between these private-use characters. */
const CITED = /\uE000(\d+)\uE001([^\uE000-\uE002]*)\uE002/g;
const marked = (place: number, words: string): string => `\uE000${place}\uE001${words}\uE002`;

/** For a critique that is asked for as text alone. */
export const unlinked = (words: string): string => words;

/** "turn 4" as one link, or "turns 4 and 6" with a link for each. */
export function citeEach(
  noun: string,
  numbers: readonly number[],
  link: (words: string, number: number) => string,
): string {
  const [only] = numbers;
  if (only !== undefined && numbers.length === 1) return link(`${noun} ${only}`, only);
  return `${noun}s ${listOf(numbers.map((number) => link(String(number), number)))}`;
}

/** The place in the record of the first step that passes each test. Forfeits have places, but no numbers. */
function placesOf(
  game: GameModule,
  { start, setup }: Playthrough,
  moves: readonly RecordedMove[],
  tests: readonly Test[],
): Map<number, number> {
  const places = new Map<number, number>();
  if (tests.length === 0) return places;
  let [place, number] = [0, 0];
  for (const { move, before, after } of replayRecord(game, start, moves, setup?.seats)) {
    const step = { before, after, number: move ? ++number : 0 };
    place++;
    for (const [index, isIt] of tests.entries())
      if (!places.has(index) && isIt(step)) places.set(index, place);
    if (places.size === tests.length) break;
  }
  return places;
}

function withLinks(text: string, places: ReadonlyMap<number, number>): Critique {
  const critiqueLinks: CritiqueLink[] = [];
  let removed = 0;
  const critique = text.replace(CITED, (whole, index: string, words: string, at: number) => {
    const [start, move] = [at - removed, places.get(Number(index))];
    if (move !== undefined) critiqueLinks.push({ start, end: start + words.length, move });
    removed += whole.length - words.length;
    return words;
  });
  return { critique, critiqueLinks };
}

/** By seat, what the game says of its play. Empty if it says nothing. `moves` is the record that `match` plays. */
export function critiquesOf(
  game: GameModule,
  match: Playthrough,
  moves: readonly RecordedMove[],
): Critique[] {
  if (!game.critique) return [];
  const tests: Test[] = [];
  const cite: Cite = (words, isIt) => marked(tests.push(isIt) - 1, words);
  const seats = seatsUpTo(match.setup?.seats ?? game.facts.seats);
  const texts = seats.map((seat) => game.critique?.(match, seat, cite) ?? '');
  const places = placesOf(game, match, moves, tests);
  return texts.map((text) => withLinks(text, places));
}
