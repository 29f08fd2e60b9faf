import { type Chapters, listOf, plural } from '@parlor/game-kit';
import type { Observation } from './observe';
import { activeSeat } from './table';

/** What is new on the table. A piece that came and went within the turn has left no trace. */
function made(first: Observation, last: Observation): string {
  const pieces = last.sides.flatMap(({ board }) => board).filter(({ id }) => id >= first.nextId);
  const chains = last.chains.filter(({ id }) => id >= first.nextId);
  const done = [
    ...(pieces.length > 0 ? [`finishes ${plural(pieces.length, 'sentence')}`] : []),
    ...(chains.length > 0 ? [`leaves ${plural(chains.length, 'new chain')} open`] : []),
  ];
  return done.length > 0 ? listOf(done) : 'adds nothing to the table';
}

export const chapters: Chapters<Observation> = {
  title: ({ turn }) => `Turn ${turn}`,
  line(first, last) {
    const seat = activeSeat(first);
    const [own, other] = seat === 0 ? last.sides : [last.sides[1], last.sides[0]];
    return `Seat ${seat} ${made(first, last)}, and has ${own.verve} verve to ${other.verve}.`;
  },
};
