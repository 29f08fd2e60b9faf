import type { AnonymousPlayer, Assist, RatedPlayer } from '@parlor/protocol';
import { ELO, rangeText as rangeIn } from '@parlor/ratings/wording';
import { figure } from '../ui/format';

export const HELP_GIVEN: Readonly<Record<Assist, string>> = {
  hints: 'with hints',
  legal: 'with bare legal moves',
  none: 'with no list of moves',
};

export const recordText = ({
  wins,
  draws,
  losses,
}: Pick<AnonymousPlayer, 'wins' | 'draws' | 'losses'>): string => [wins, draws, losses].map(figure).join('–');

export const rangeText = ({ low, high }: Pick<RatedPlayer, 'low' | 'high'>): string =>
  low === high ? 'anchor' : (rangeIn({ mean: low, low, high }, ELO) ?? '').replaceAll('-', '−');
