import type { Move, Observation } from '@parlor/waggleporch';
import { moveName } from '@parlor/waggleporch/move-name';
import { counted } from '../../ui/format';
import type { Drawing } from '../drawing';
import { Guide } from './guide';
import { Porch } from './porch';
import './porch.css';

function warning({ type }: Move, { pets }: Observation): string | undefined {
  const left = pets.reduce((sum, { queue }) => sum + queue.length, 0);
  const forgone =
    left > 0 ? `You give up today’s ${counted(left, 'request')} and the day’s bonus.` : undefined;
  if (type === 'bank') return `This ends the visit for good. ${forgone ?? ''}`;
  return type === 'next-day' ? forgone : undefined;
}

export const drawing: Drawing<Observation, Move> = {
  board: (position) => <Porch {...position} />,
  title: moveName,
  warning,
  guide: <Guide />,
};
