import { type Chapters, prose } from '@parlor/game-kit';
import type { Observation, ObservedSeat } from './observe';
import { named } from './roles';

const FATES = { killed: 'is killed', exiled: 'is exiled', forfeited: 'forfeits' };

const fateOf = ({ seat, role, death }: ObservedSeat): string =>
  death && role ? `Seat ${seat}, ${named(role)}, ${FATES[death.cause]}.` : '';

/** How a night or a day passed without its victim. */
function spared({ phase, day }: Observation, { nights, ballots }: Observation): string {
  if (phase === 'night') return nights[day - 1]?.killed === null ? 'Nobody is killed.' : '';
  return ballots[day - 1]?.exiled === null ? 'Nobody is exiled.' : '';
}

export const chapters: Chapters<Observation> = {
  title: ({ day, phase }) => `${phase === 'night' ? 'Night' : 'Day'} ${day}`,
  line(first, last) {
    const dead = last.table.filter(({ seat, alive }) => !alive && first.table[seat]?.alive);
    const end =
      last.winningTeam && (last.winningTeam === 'village' ? 'The village wins.' : 'The werewolves win.');
    return prose(...dead.map(fateOf), spared(first, last), end ?? '') || 'It was not played to its end.';
  },
};
