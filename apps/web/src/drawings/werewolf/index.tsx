import type { Move, Observation } from '@parlor/werewolf';
import { quoted } from '../../ui/format';
import type { Drawing } from '../drawing';
import { Guide } from './guide';
import { knowledge } from './knowledge';
import { Village } from './village';
import './village.css';
import { reword } from './words';

function title(move: Move): string {
  switch (move.type) {
    case 'night':
      return `Choose seat ${move.seat}`;
    case 'say':
      return `Say ${quoted(move.text)}`;
    case 'vote':
      return move.seat === null ? 'Abstain' : `Vote for seat ${move.seat}`;
  }
}

export const drawing: Drawing<Observation, Move> = {
  board: (position) => <Village {...position} />,
  title,
  reword,
  hasOneMover: ({ phase }) => phase === 'talk',
  knowledge,
  whyOut: ({ table }, seat) =>
    table[seat]?.alive
      ? undefined
      : 'You are dead and make no more moves, but you still win or lose with your team.',
  showsPlayers: true,
  guide: <Guide />,
};
