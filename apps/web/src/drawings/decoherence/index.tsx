import type { Move, Observation } from '@parlor/decoherence';
import { moveName } from '@parlor/decoherence/move-name';
import type { Drawing } from '../drawing';
import './cards.css';
import { Guide } from './guide';
import { Table } from './table';
import './table.css';

export const drawing: Drawing<Observation, Move> = {
  board: (position) => <Table {...position} />,
  title: moveName,
  showsPlayers: true,
  guide: <Guide />,
};
