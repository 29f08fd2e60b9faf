import type { Move, Observation } from '@parlor/holdem';
import { moveName } from '@parlor/holdem/move-name';
import type { Drawing } from '../drawing';
import { Guide } from './guide';
import { Table } from './table';
import './table.css';

export const drawing: Drawing<Observation, Move> = {
  board: (position) => <Table {...position} />,
  // Without its position a call has no price, and a raise may be a bet.
  title: (move, seen) => (seen ? moveName(seen, move) : ''),
  chaptersEnded: ({ lastHand }) => lastHand?.hand ?? 0,
  showsPlayers: true,
  guide: <Guide />,
};
